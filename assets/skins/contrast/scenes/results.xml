<skin format="1">
  <!-- Read from the top down: the score, the judgements with their signs, and then the graphs. -->
  <scene name="results">
    <entity name="heading">
      <place anchor="top-left" y="-16" width="56%"/>
      <use scene="song-heading"/>
    </entity>
    <entity name="rating" remove="true"/>
    <entity name="speed" remove="true"/>
    <entity name="summary">
      <place anchor="top" y="20" width="100%-112" height="150"/>
      <entity name="grade">
        <place anchor="right" width="150" height="150"/>
        <sprite name="panel"/>
        <entity name="grade-letter"><place/><text font="heading" size="112" value="{grade}" color="grade-{grade}"/></entity>
      </entity>
      <entity name="score"><place anchor="top-right" x="-174"/><text font="heading" size="60" value="{score:grouped}" color="ink"/></entity>
      <entity name="accuracy"><place anchor="top-right" x="-174" y="62"/><text font="heading" size="36" value="{accuracy:percent2}" color="accent"/></entity>
      <entity name="max-combo"><place anchor="bottom-right" x="-174" y="-6"/><text size="24" message="results.combo" color="ink"/></entity>
      <entity name="full-combo"><place anchor="bottom-left" y="-36"/><show when="full-combo" unless="auto"/><text font="heading" size="24" message="results.full-combo" color="accent"/></entity>
      <entity name="wrong"><place anchor="bottom-left" y="-36"/><show when="count.wrong" unless="auto"/><text font="heading" size="24" message="piano.wrong-count" color="miss"/></entity>
      <entity name="summary-rating"><place anchor="bottom-left" x="460" y="-36"/><text font="heading" size="24" message="setup.rating" color="accent"/></entity>
      <entity name="summary-speed"><place anchor="bottom-left" x="280" y="-36"/><show when="off-speed"/><text font="heading" size="24" message="play.speed" color="accent"/></entity>
      <entity name="auto"><place anchor="bottom-left" y="-36"/><show when="auto"/><text font="heading" size="24" message="play.auto" color="accent"/></entity>
      <entity name="standing"><place anchor="bottom-left" y="-6" width="50%"/><text font="heading" size="26" message="results.standing.{standing}" color="accent"/></entity>
      <entity name="skill"><place anchor="bottom-left" x="280" y="-6"/><show when="skill.gain"/><text font="heading" size="26" message="results.skill" color="ink"/></entity>
    </entity>
    <entity name="counts">
      <place anchor="top" y="178" width="100%-112" height="76"/>
      <sprite name="panel"/>
      <entity name="count-perfect">
        <place anchor="left" x="0%" width="20%"/>
        <entity name="count-perfect-sign"><place anchor="left" x="16" width="44"/><sprite name="sign-perfect" color="perfect"/></entity>
        <entity name="count-perfect-name"><place anchor="left" x="70" y="-17"/><text font="heading" size="21" message="judgement.perfect" color="perfect"/></entity>
        <entity name="count-perfect-value"><place anchor="left" x="70" y="13"/><text font="heading" size="34" value="{count.perfect}" color="ink"/></entity>
      </entity>
      <entity name="count-great">
        <place anchor="left" x="20%" width="20%"/>
        <entity name="count-great-sign"><place anchor="left" x="16" width="44"/><sprite name="sign-great" color="great"/></entity>
        <entity name="count-great-name"><place anchor="left" x="70" y="-17"/><text font="heading" size="21" message="judgement.great" color="great"/></entity>
        <entity name="count-great-value"><place anchor="left" x="70" y="13"/><text font="heading" size="34" value="{count.great}" color="ink"/></entity>
      </entity>
      <entity name="count-good">
        <place anchor="left" x="40%" width="20%"/>
        <entity name="count-good-sign"><place anchor="left" x="16" width="44"/><sprite name="sign-good" color="good"/></entity>
        <entity name="count-good-name"><place anchor="left" x="70" y="-17"/><text font="heading" size="21" message="judgement.good" color="good"/></entity>
        <entity name="count-good-value"><place anchor="left" x="70" y="13"/><text font="heading" size="34" value="{count.good}" color="ink"/></entity>
      </entity>
      <entity name="count-ok">
        <place anchor="left" x="60%" width="20%"/>
        <entity name="count-ok-sign"><place anchor="left" x="16" width="44"/><sprite name="sign-ok" color="ok"/></entity>
        <entity name="count-ok-name"><place anchor="left" x="70" y="-17"/><text font="heading" size="21" message="judgement.ok" color="ok"/></entity>
        <entity name="count-ok-value"><place anchor="left" x="70" y="13"/><text font="heading" size="34" value="{count.ok}" color="ink"/></entity>
      </entity>
      <entity name="count-miss">
        <place anchor="left" x="80%" width="20%"/>
        <entity name="count-miss-sign"><place anchor="left" x="16" width="44"/><sprite name="sign-miss" color="miss"/></entity>
        <entity name="count-miss-name"><place anchor="left" x="70" y="-17"/><text font="heading" size="21" message="judgement.miss" color="miss"/></entity>
        <entity name="count-miss-value"><place anchor="left" x="70" y="13"/><text font="heading" size="34" value="{count.miss}" color="ink"/></entity>
      </entity>
    </entity>
    <entity name="timing" keep-children="true">
      <place anchor="top-left" x="56" y="264" width="34%-30" height="100%-422"/>
      <sprite name="panel"/>
      <entity name="timing-figures"><place anchor="top-right" x="-20" y="18"/><text size="22" message="results.spread" color="ink"/></entity>
      <entity name="histogram" keep-children="true">
        <place anchor="top" y="50" width="100%-40" height="100%-244"/>
        <graph of="histogram" color="ink" thickness="2"/>
      </entity>
      <entity name="released-early" remove="true"/>
      <entity name="released-late" remove="true"/>
      <entity name="timings">
        <place anchor="bottom" y="-8" width="100%-20" height="156"/>
        <entity name="timings-few"><show when="timings" below="9"/><list of="timings" row="39" columns="2"/><entity name="timings-few-row"><use scene="timing-row"/></entity></entity>
        <entity name="timings-many">
          <show when="timings" above="8"/>
          <list of="timings" row="26" columns="2"/>
          <entity name="timings-many-name"><place anchor="left" x="8"/><text size="18" value="{timings.label}" color="ink"/></entity>
          <entity name="timings-many-value"><place anchor="right" x="-8"/><text size="18" message="results.row-timing" color="timing-{timings.side}"/></entity>
        </entity>
      </entity>
    </entity>
    <entity name="along" keep-children="true">
      <place anchor="top-left" x="34%+36" y="264" width="66%-402" height="100%-422"/>
      <sprite name="panel"/>
      <entity name="along-heading"><place anchor="top-left" x="24" y="18" width="100%-48"/><text font="heading" size="21" message="results.along" color="ink"/></entity>
      <entity name="mistake"><place anchor="top-left" x="24" y="44" width="100%-48"/><show when="mistakes"/><text size="20" message="results.mistake.{mistake.kind}" color="ink"/></entity>
      <entity name="along-graph"><place anchor="top-right" x="-24" y="82" width="100%-96" height="100%-194"/><use scene="along-graph"/></entity>
    </entity>
    <entity name="latest-plays" new="true"><place anchor="bottom-left" x="34%+60" y="-176" width="66%-450" height="72"/><show when="progress"/><use scene="progress-graph"/></entity>
    <entity name="weakest">
      <place anchor="top-right" x="-56" y="264" width="300" height="100%-422"/>
      <use scene="weakest"/>
    </entity>
    <entity name="early-releases" new="true"><place anchor="top-right" x="-80" y="450" width="252"/><show when="count.released-early"/><text size="20" message="results.released-early" color="timing-early"/></entity>
    <entity name="late-releases" new="true"><place anchor="top-right" x="-80" y="476" width="252"/><show when="count.released-late"/><text size="20" message="results.released-late" color="timing-late"/></entity>
    <entity name="mines"><place anchor="top-right" x="-80" y="502" width="252"/><show when="mines"/><text size="20" message="results.mines" color="ink"/></entity>
    <entity name="solos"><place anchor="top-right" x="-80" y="528" width="252"/><show when="solos"/><text size="20" message="results.solos" color="ink"/></entity>
    <entity name="actions"><place anchor="bottom" y="-94" width="100%-112" height="56"/><use scene="actions"/></entity>
    <entity name="offer"><place anchor="bottom" y="-65" width="100%-112" height="26"/><use scene="offer"/></entity>
  </scene>
</skin>
