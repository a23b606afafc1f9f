<skin format="1">
  <scene name="setup">
    <entity name="backdrop"><use scene="backdrop"/></entity>
    <entity name="heading"><use scene="song-heading"/></entity>
    <entity name="menu">
      <place anchor="top-left" x="56" y="168" width="52%-56" height="100%-248"/>
      <animate on="enter" ms="300" x="-30 0" opacity="0 1" ease="out"/>
      <use scene="menu"/>
    </entity>
    <entity name="details">
      <place anchor="top-right" x="-56" y="408" width="48%-88" height="190"/>
      <sprite name="panel"/>
      <entity name="details-notes">
        <place anchor="top-left" x="24" y="20" width="100%-48"/>
        <text font="heading" size="30" message="setup.notes" color="ink"/>
      </entity>
      <entity name="details-facts">
        <place anchor="top-left" x="24" y="56" width="100%-48"/>
        <text size="19" message="setup.facts" color="dim"/>
      </entity>
      <entity name="details-density">
        <place anchor="bottom" y="-24" width="100%-48" height="68"/>
        <graph of="density" color="accent" opacity="0.8"/>
      </entity>
    </entity>
    <entity name="footer"><use scene="footer"/></entity>
  </scene>
</skin>
