<skin format="1">
  <scene name="setup">
    <entity name="backdrop"><use scene="backdrop"/></entity>
    <entity name="heading"><use scene="song-heading"/></entity>
    <entity name="menu">
      <place anchor="top-left" x="56" y="132" width="52%-56" height="100%-192"/>
      <animate on="enter" ms="300" x="-30 0" opacity="0 1" ease="out"/>
      <use scene="menu"/>
    </entity>
    <entity name="art">
      <place anchor="top-right" x="-56" y="124" width="184" height="184"/>
      <show when="art" unless="ascii"/>
      <picture of="art"/>
    </entity>
    <entity name="details">
      <place anchor="top-right" x="-56" y="324" width="48%-88" height="270"/>
      <sprite name="panel"/>
      <entity name="details-notes">
        <place anchor="top-left" x="24" y="20" width="100%-190"/>
        <text font="heading" size="30" message="setup.notes" color="ink"/>
      </entity>
      <entity name="details-facts">
        <place anchor="top-left" x="24" y="56" width="100%-48"/>
        <text size="19" message="setup.facts" color="dim"/>
      </entity>
      <entity name="details-rating">
        <place anchor="top-right" x="-24" y="20"/>
        <text font="heading" size="30" message="setup.rating" color="warning"/>
      </entity>
      <entity name="details-best">
        <place anchor="top" y="98" width="100%-48" height="30"/>
        <entity name="best-name"><place anchor="left"/><text size="20" message="setup.best" color="dim"/></entity>
        <entity name="best-none"><place anchor="right"/><show unless="best"/><text size="20" message="setup.no-best" color="dim"/></entity>
        <entity name="best-score"><place anchor="right" x="-52"/><show when="best"/><text font="digits" size="22" value="{best.score:grouped}" color="ink"/></entity>
        <entity name="best-grade"><place anchor="right"/><show when="best"/><text font="digits" size="24" value="{best.grade}" color="grade-{best.grade}"/></entity>
      </entity>
      <entity name="details-mastery">
        <place anchor="top" y="130" width="100%-48" height="30"/>
        <entity name="mastery-name"><place anchor="left"/><text size="20" message="setup.mastery" color="dim"/></entity>
        <entity name="mastery-bar"><place anchor="right" x="-76" width="100%-210" height="6"/><rect color="faint"/><gauge value="mastery" color="great"/></entity>
        <entity name="mastery-share"><place anchor="right"/><text font="digits" size="22" value="{mastery:percent}" color="ink"/></entity>
      </entity>
      <entity name="details-density">
        <place anchor="bottom" y="-24" width="100%-48" height="68"/>
        <graph of="density" color="accent" opacity="0.8"/>
      </entity>
    </entity>
    <entity name="remark">
      <place anchor="top-right" x="-80" y="608" width="48%-136"/>
      <text size="19" value="{rating.remark}" color="warning"/>
    </entity>
    <entity name="footer"><use scene="footer"/></entity>
  </scene>
</skin>
