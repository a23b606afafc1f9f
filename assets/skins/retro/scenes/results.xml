<skin format="1">
  <!-- A high-score screen: the grade and the score across the top, over two rows of windows. -->
  <scene name="results" inherit="false">
    <entity name="backdrop"><use scene="backdrop"/></entity>
    <entity name="summary">
      <place anchor="top" y="4" width="100%-32" height="86"/>
      <sprite name="window"/>
      <entity name="grade">
        <place anchor="left" x="6" width="104" height="76"/>
        <animate on="enter" ms="500" y="-60 0 -8 0"/>
        <entity name="grade-letter"><place y="3"/><text font="digits" size="80" shadow="0 5" shadow-color="night" value="{grade}" color="grade-{grade}"/></entity>
        <particles count="10" size="3" ms="1600" y="-14" color="grade-{grade}"/>
      </entity>
      <entity name="about">
        <place anchor="left" x="116" width="100%-290" height="100%-14"/>
        <entity name="title"><place anchor="top-left" width="100%"/><text font="heading" size="16" value="{title}" color="ink"/></entity>
        <entity name="chart"><place anchor="top-left" y="18" width="100%-44"/><text size="16" message="chart" color="dim"/></entity>
        <entity name="max-combo"><place anchor="top-left" y="36"/><text size="16" message="results.combo" color="dim"/></entity>
        <entity name="rating"><place anchor="top-right" y="18"/><text size="16" message="setup.rating" color="warning"/></entity>
        <entity name="speed"><place anchor="top-right" y="36"/><show when="off-speed"/><text size="16" message="play.speed" color="warning"/></entity>
        <entity name="standing"><place anchor="bottom-left" width="100%+160"/><show when="standing" is="unranked behind"/><text size="16" message="results.standing.{standing}" color="dim"/></entity>
        <entity name="skill"><place anchor="bottom-right"/><show when="skill.gain"/><text font="heading" size="16" message="results.skill" color="warning"/></entity>
        <entity name="new-best"><place anchor="bottom-left" width="100%+160"/><show when="standing" is="first beaten"/><text font="heading" size="16" message="results.standing.{standing}" color="great"/></entity>
      </entity>
      <entity name="score"><place anchor="top-right" x="-12" y="5"/><text font="digits" size="32" value="{score:grouped}" color="warning"/></entity>
      <entity name="accuracy"><place anchor="top-right" x="-12" y="35"/><text font="digits" size="16" value="{accuracy:percent2}" color="accent"/></entity>
      <entity name="full-combo"><place anchor="top-right" x="-12" y="51"/><show when="full-combo" unless="auto"/><text font="digits" size="16" message="results.full-combo" color="inner"/></entity>
      <entity name="wrong"><place anchor="top-right" x="-12" y="51"/><show when="count.wrong" unless="auto"/><text size="16" message="piano.wrong-count" color="miss"/></entity>
      <entity name="mines"><place anchor="top-right" x="-12" y="66"/><show when="mines"/><text size="16" message="results.mines" color="dim"/></entity>
      <entity name="solos"><place anchor="top-right" x="-12" y="66" width="150"/><show when="solos" unless="mines"/><text size="16" message="results.solos" color="dim"/></entity>
      <entity name="auto"><place anchor="top-right" x="-12" y="51"/><show when="auto"/><text font="digits" size="16" message="play.auto" color="inner"/></entity>
    </entity>

    <entity name="counts">
      <place anchor="top-left" x="16" y="93" width="24%-16" height="98"/>
      <sprite name="window"/>
      <entity name="count-perfect">
        <place anchor="top" y="7" width="100%-16" height="16"/>
        <entity name="count-perfect-name"><place anchor="left"/><text font="digits" size="16" message="judgement.perfect" color="perfect"/></entity>
        <entity name="count-perfect-value"><place anchor="right"/><text font="digits" size="16" value="{count.perfect}" color="ink"/></entity>
      </entity>
      <entity name="count-great">
        <place anchor="top" y="24" width="100%-16" height="16"/>
        <entity name="count-great-name"><place anchor="left"/><text font="digits" size="16" message="judgement.great" color="great"/></entity>
        <entity name="count-great-value"><place anchor="right"/><text font="digits" size="16" value="{count.great}" color="ink"/></entity>
      </entity>
      <entity name="count-good">
        <place anchor="top" y="41" width="100%-16" height="16"/>
        <entity name="count-good-name"><place anchor="left"/><text font="digits" size="16" message="judgement.good" color="good"/></entity>
        <entity name="count-good-value"><place anchor="right"/><text font="digits" size="16" value="{count.good}" color="ink"/></entity>
      </entity>
      <entity name="count-ok">
        <place anchor="top" y="58" width="100%-16" height="16"/>
        <entity name="count-ok-name"><place anchor="left"/><text font="digits" size="16" message="judgement.ok" color="ok"/></entity>
        <entity name="count-ok-value"><place anchor="right"/><text font="digits" size="16" value="{count.ok}" color="ink"/></entity>
      </entity>
      <entity name="count-miss">
        <place anchor="top" y="75" width="100%-16" height="16"/>
        <entity name="count-miss-name"><place anchor="left"/><text font="digits" size="16" message="judgement.miss" color="miss"/></entity>
        <entity name="count-miss-value"><place anchor="right"/><text font="digits" size="16" value="{count.miss}" color="ink"/></entity>
      </entity>
    </entity>
    <entity name="timing">
      <place anchor="top-right" x="-16" y="93" width="36%-16" height="100%-161"/>
      <sprite name="window"/>
      <entity name="timing-heading"><place anchor="top-left" x="10" y="6"/><text font="heading" size="16" message="results.timing" color="ink"/></entity>
      <entity name="timing-figures"><place anchor="top-right" x="-10" y="6"/><text size="16" message="results.spread" color="dim"/></entity>
      <entity name="histogram">
        <place anchor="top" y="24" width="100%-20" height="100%-144"/>
        <graph of="histogram" color="accent" thickness="1"/>
        <entity name="histogram-axis"><place anchor="bottom" y="1" height="1"/><rect color="faint"/></entity>
        <entity name="histogram-zero"><place anchor="bottom" y="5" width="1" height="4"/><rect color="ink"/></entity>
        <entity name="histogram-early"><place anchor="bottom-left" y="18"/><text size="16" message="timing.early" color="timing-early"/></entity>
        <entity name="histogram-late"><place anchor="bottom-right" y="18"/><text size="16" message="timing.late" color="timing-late"/></entity>
      </entity>
      <entity name="released-early"><place anchor="top-left" x="10" y="22"/><show when="count.released-early"/><text size="16" outline="1" outline-color="night" message="results.released-early" color="timing-early"/></entity>
      <entity name="released-late"><place anchor="top-left" x="10" y="36"/><show when="count.released-late"/><text size="16" outline="1" outline-color="night" message="results.released-late" color="timing-late"/></entity>
      <entity name="timings"><place anchor="bottom" y="-6" width="100%-10" height="96"/><use scene="timings"/></entity>
    </entity>

    <entity name="weakest">
      <place anchor="top-left" x="24%+3" y="93" width="40%-6" height="98"/>
      <use scene="weakest"/>
    </entity>
    <entity name="along">
      <place anchor="top-left" x="16" y="194" width="64%-19" height="100%-262"/>
      <sprite name="window"/>
      <entity name="along-song">
        <place anchor="top" y="5" width="100%-20" height="58%-6"/>
        <entity name="along-heading"><place anchor="top-left"/><text font="heading" size="16" message="results.along" color="ink"/></entity>
        <entity name="mistake"><place anchor="top-right"/><show when="mistakes"/><text size="16" message="results.mistake.{mistake.kind}" color="dim"/></entity>
        <entity name="along-bars"><place anchor="bottom" height="100%-19"/><rect color="night"/><graph of="along" color="faint" thickness="1"/><use scene="mistakes"/></entity>
      </entity>
      <entity name="progress">
        <place anchor="bottom" y="-7" width="100%-20" height="42%-10"/>
        <show when="progress"/>
        <entity name="progress-heading"><place anchor="top-left" width="80"/><text font="heading" size="16" message="results.progress" color="ink"/></entity>
        <entity name="progress-count"><place anchor="top-left" y="15"/><text size="16" message="results.plays" color="dim"/></entity>
        <entity name="progress-floor"><place anchor="bottom-left" x="76"/><text size="11" value="{progress.floor:percent}" color="dim"/></entity>
        <entity name="progress-bars"><place anchor="bottom-right" width="100%-98"/><rect color="night"/><graph of="progress" color="great" thickness="1"/></entity>
      </entity>
    </entity>
    <entity name="offer-shade"><place anchor="bottom" height="40"/><rect color="night"/></entity>
    <entity name="actions"><place anchor="bottom" y="-42" width="100%-32" height="23"/><use scene="actions"/></entity>
    <entity name="footer"><use scene="footer"/></entity>
    <entity name="offer"><place anchor="bottom" y="-23" width="100%-36" height="16"/><use scene="offer"/></entity>
  </scene>

  <scene name="weakest" inherit="false">
    <entity name="weak-panel"><sprite name="window"/></entity>
    <entity name="weak-heading"><place anchor="top-left" x="10" y="6" width="100%-20"/><text font="heading" size="16" message="weak.heading" color="ink"/></entity>
    <entity name="weak-none"><place y="8" width="100%-20" height="100%-30"/><show unless="weak"/><text size="16" wrap="true" message="weak.none" color="dim"/></entity>
    <entity name="weak-rows">
      <place anchor="top" y="25" width="100%-14" height="100%-30"/>
      <list of="weak" row="18"/>
      <entity name="weak-row"><button key="tab"/></entity>
      <entity name="weak-hover"><show hover="true"/><sprite name="plate"/></entity>
      <entity name="weak-key"><place anchor="left" x="3" width="14" height="14"/><sprite name="keycap"/><entity name="weak-key-name"><place/><text size="11" value="{weak.key}" color="ink"/></entity></entity>
      <entity name="weak-bars"><place anchor="left" x="22" width="100%-56"/><text size="16" message="weak.row" color="ink"/></entity>
      <entity name="weak-accuracy"><place anchor="right" x="-3"/><text size="16" value="{weak.accuracy:percent}" color="ok"/></entity>
    </entity>
  </scene>

  <scene name="mistakes">
    <entity name="mistakes-slight"><place anchor="bottom" height="4"/><marks of="mistakes.slight" thickness="1" color="good"/></entity>
    <entity name="mistakes-costly"><place anchor="bottom" height="12"/><marks of="mistakes.costly" color="miss"/></entity>
    <entity name="mistake-picked"><marks of="mistake" thickness="1" color="ink"/></entity>
    <entity name="mistakes-focus"><place width="100%+8" height="100%+6"/><show when="on-graph"/><sprite name="outline"/></entity>
  </scene>

  <scene name="timings" inherit="false">
    <entity name="timings-few"><show when="timings" below="7"/><list of="timings" row="32" columns="2"/><entity name="timings-few-row"><use scene="timing-row"/></entity></entity>
    <entity name="timings-many">
      <show when="timings" above="6"/>
      <list of="timings" row="16" columns="2"/>
      <entity name="timings-many-name"><place anchor="left" x="5"/><text size="16" value="{timings.label}" color="dim"/></entity>
      <entity name="timings-many-value"><place anchor="right" x="-5"/><text size="16" message="results.row-timing" color="timing-{timings.side}"/></entity>
    </entity>
  </scene>

  <scene name="timing-row" inherit="false">
    <entity name="timing-cell">
      <place width="100%-10" height="22"/>
      <entity name="timing-name"><place anchor="top-left"/><text size="16" value="{timings.label}" color="dim"/></entity>
      <entity name="timing-value"><place anchor="top-right"/><text size="16" message="results.row-timing" color="timing-{timings.side}"/></entity>
      <entity name="timing-bar">
        <place anchor="bottom" height="4"/>
        <show when="timings.hits" unless="terminal"/>
        <rect color="night"/>
        <entity name="timing-spread"><between from="timings.from" to="timings.to"/><rect color="faint"/></entity>
        <entity name="timing-zero"><place width="1" height="6"/><rect color="dim"/></entity>
        <entity name="timing-mean"><between from="timings.at" to="timings.at"/><entity name="timing-mark"><place width="2"/><rect color="timing-{timings.side}"/></entity></entity>
      </entity>
    </entity>
  </scene>

  <scene name="actions" inherit="false">
    <entity name="action-window"><sprite name="window"/></entity>
    <entity name="action-row">
      <place width="100%-8" height="17"/>
      <list of="actions" row="17" columns="7"/>
      <entity name="action-hover"><show hover="true"/><sprite name="plate" opacity="0.5"/></entity>
      <entity name="action-selection"><show when="actions.selected" unless="on-graph"/><use scene="cursor"/></entity>
      <entity name="action-name"><place x="4" width="100%-8"/><text size="16" value="{actions.label}" color="ink"/></entity>
      <entity name="action-button"><button key="action"/></entity>
    </entity>
  </scene>
</skin>
