<skin format="1">
  <scene name="results">
    <entity name="backdrop"><use scene="backdrop"/></entity>
    <entity name="heading"><use scene="song-heading"/></entity>
    <entity name="rating"><place anchor="top-right" x="-56" y="94"/><text font="heading" size="22" message="setup.rating" color="warning"/></entity>
    <entity name="speed"><place anchor="top-right" x="-156" y="94"/><show when="off-speed"/><text font="heading" size="22" message="play.speed" color="warning"/></entity>

    <entity name="summary">
      <place anchor="top-left" x="56" y="132" width="30%" height="484"/>
      <sprite name="panel"/>
      <entity name="grade">
        <place anchor="top" y="22" width="220" height="220"/>
        <entity name="grade-badge">
          <place width="100%" height="100%"/>
          <animate on="enter" ms="500" scale="1.6 1" opacity="0 1" ease="out"/>
          <sprite name="glow" color="grade-{grade}" opacity="0.35" blend="add"/>
          <sprite name="ring" color="grade-{grade}"/>
          <text font="digits" size="116" value="{grade}" color="grade-{grade}"/>
          <particles count="12" size="22" ms="2200" y="-30" color="grade-{grade}"/>
        </entity>
      </entity>
      <entity name="score"><place anchor="top" y="256"/><text font="digits" size="52" value="{score:grouped}" color="ink"/></entity>
      <entity name="accuracy"><place anchor="top" y="316"/><text font="digits" size="30" value="{accuracy:percent2}" color="accent"/></entity>
      <entity name="max-combo"><place anchor="top" y="364"/><text size="21" message="results.combo" color="dim"/></entity>
      <entity name="full-combo">
        <place anchor="top" y="394"/>
        <show when="full-combo" unless="auto"/>
        <text font="digits" size="20" message="results.full-combo" color="warning"/>
      </entity>
      <entity name="wrong"><place anchor="top" y="394"/><show when="count.wrong" unless="auto"/><text size="21" message="piano.wrong-count" color="miss"/></entity>
      <entity name="auto"><place anchor="top" y="394"/><show when="auto"/><text font="digits" size="20" message="play.auto" color="warning"/></entity>
      <entity name="standing">
        <place anchor="bottom" y="-16" width="100%-32" height="46"/>
        <show when="standing" is="unranked behind"/>
        <sprite name="plate" color="faint" opacity="0.6"/>
        <entity name="standing-words"><place width="100%-16"/><text size="19" message="results.standing.{standing}" color="dim"/></entity>
      </entity>
      <entity name="new-best">
        <place anchor="bottom" y="-16" width="100%-32" height="46"/>
        <show when="standing" is="first beaten"/>
        <animate on="enter" ms="900" opacity="0 0 1" ease="out"/>
        <sprite name="plate" color="great" opacity="0.14"/>
        <entity name="new-best-words"><place width="100%-16"/><text font="heading" size="21" message="results.standing.{standing}" color="great"/></entity>
      </entity>
    </entity>

    <entity name="counts">
      <place anchor="top-left" x="30%+72" y="132" width="22%" height="200"/>
      <sprite name="panel"/>
      <entity name="count-perfect">
        <place anchor="top" y="22" width="100%-48" height="28"/>
        <entity name="count-perfect-name"><place anchor="left"/><text font="digits" size="20" message="judgement.perfect" color="perfect"/></entity>
        <entity name="count-perfect-value"><place anchor="right"/><text font="digits" size="22" value="{count.perfect}" color="ink"/></entity>
      </entity>
      <entity name="count-great">
        <place anchor="top" y="54" width="100%-48" height="28"/>
        <entity name="count-great-name"><place anchor="left"/><text font="digits" size="20" message="judgement.great" color="great"/></entity>
        <entity name="count-great-value"><place anchor="right"/><text font="digits" size="22" value="{count.great}" color="ink"/></entity>
      </entity>
      <entity name="count-good">
        <place anchor="top" y="86" width="100%-48" height="28"/>
        <entity name="count-good-name"><place anchor="left"/><text font="digits" size="20" message="judgement.good" color="good"/></entity>
        <entity name="count-good-value"><place anchor="right"/><text font="digits" size="22" value="{count.good}" color="ink"/></entity>
      </entity>
      <entity name="count-ok">
        <place anchor="top" y="118" width="100%-48" height="28"/>
        <entity name="count-ok-name"><place anchor="left"/><text font="digits" size="20" message="judgement.ok" color="ok"/></entity>
        <entity name="count-ok-value"><place anchor="right"/><text font="digits" size="22" value="{count.ok}" color="ink"/></entity>
      </entity>
      <entity name="count-miss">
        <place anchor="top" y="150" width="100%-48" height="28"/>
        <entity name="count-miss-name"><place anchor="left"/><text font="digits" size="20" message="judgement.miss" color="miss"/></entity>
        <entity name="count-miss-value"><place anchor="right"/><text font="digits" size="22" value="{count.miss}" color="ink"/></entity>
      </entity>
    </entity>

    <entity name="timing">
      <place anchor="top-right" x="-56" y="132" width="48%-144" height="200"/>
      <sprite name="panel"/>
      <entity name="timing-heading"><place anchor="top-left" x="24" y="18"/><text font="heading" size="21" message="results.timing" color="ink"/></entity>
      <entity name="timing-figures"><place anchor="top-right" x="-24" y="20"/><text size="18" message="results.spread" color="dim"/></entity>
      <entity name="released-early"><place anchor="top-left" x="24" y="46"/><show when="count.released-early"/><text size="18" message="results.released-early" color="timing-early"/></entity>
      <entity name="released-late"><place anchor="top-right" x="-24" y="46"/><show when="count.released-late"/><text size="18" message="results.released-late" color="timing-late"/></entity>
      <entity name="histogram">
        <place anchor="bottom" y="-44" width="100%-48" height="84"/>
        <graph of="histogram" color="accent" thickness="3"/>
        <entity name="histogram-axis"><place anchor="bottom" y="2" height="1"/><rect color="faint"/></entity>
        <entity name="histogram-zero"><place anchor="bottom" y="10" width="2" height="8"/><rect color="ink"/></entity>
        <entity name="histogram-early"><place anchor="bottom-left" y="28"/><text font="digits" size="15" message="timing.early" color="timing-early"/></entity>
        <entity name="histogram-late"><place anchor="bottom-right" y="28"/><text font="digits" size="15" message="timing.late" color="timing-late"/></entity>
      </entity>
    </entity>

    <entity name="along">
      <place anchor="top-left" x="30%+72" y="348" width="70%-444" height="268"/>
      <sprite name="panel"/>
      <entity name="along-heading"><place anchor="top-left" x="24" y="18" width="100%-48"/><text font="heading" size="21" message="results.along" color="ink"/></entity>
      <entity name="along-graph"><place anchor="top-right" x="-24" y="54" width="100%-96" height="72"/><show when="progress"/><use scene="along-graph"/></entity>
      <entity name="along-tall"><place anchor="top-right" x="-24" y="62" width="100%-96" height="176"/><show unless="progress"/><use scene="along-graph"/></entity>
      <entity name="progress">
        <place anchor="bottom" y="-18" width="100%-48" height="102"/>
        <show when="progress"/>
        <entity name="progress-heading"><place anchor="top-left" width="100%-90"/><text font="heading" size="21" message="results.progress" color="ink"/></entity>
        <entity name="progress-count"><place anchor="top-right" y="2"/><text size="18" message="results.plays" color="dim"/></entity>
        <entity name="progress-graph">
          <place anchor="bottom-right" width="100%-48" height="64"/>
          <entity name="progress-top"><place anchor="top" height="1"/><rect color="faint"/></entity>
          <entity name="progress-bottom"><place anchor="bottom" height="1"/><rect color="faint"/></entity>
          <entity name="progress-100"><place anchor="top-left" x="-48" y="-8"/><text size="16" value="100%" color="dim"/></entity>
          <entity name="progress-floor"><place anchor="bottom-left" x="-48" y="8"/><text size="16" value="{progress.floor:percent}" color="dim"/></entity>
          <entity name="progress-bars"><graph of="progress" color="great" opacity="0.2" thickness="4"/></entity>
          <entity name="progress-line"><graph of="progress" style="line" color="great" thickness="2.5"/></entity>
        </entity>
      </entity>
    </entity>

    <entity name="weakest">
      <place anchor="top-right" x="-56" y="348" width="300" height="268"/>
      <use scene="weakest"/>
    </entity>
    <entity name="footer"><use scene="footer"/></entity>
    <entity name="offer"><place anchor="bottom" y="-65" width="100%-112" height="26"/><use scene="offer"/></entity>
  </scene>

  <!-- Accuracy along the song, in whatever box uses it. -->
  <scene name="along-graph">
    <entity name="along-top"><place anchor="top" height="1"/><rect color="faint"/></entity>
    <entity name="along-half"><place height="1"/><rect color="faint"/></entity>
    <entity name="along-bottom"><place anchor="bottom" height="1"/><rect color="faint"/></entity>
    <entity name="along-100"><place anchor="top-left" x="-48" y="-8"/><text size="16" value="100%" color="dim"/></entity>
    <entity name="along-0"><place anchor="bottom-left" x="-48" y="8"/><text size="16" value="0%" color="dim"/></entity>
    <entity name="along-bars"><graph of="along" color="inner" opacity="0.2" thickness="4"/></entity>
    <entity name="along-line"><graph of="along" style="line" color="inner" thickness="2.5"/></entity>
  </scene>
</skin>
