<skin format="1">
  <!-- A high-score screen: the grade and the score across the top, over two rows of windows. -->
  <scene name="results" inherit="false">
    <entity name="backdrop"><use scene="backdrop"/></entity>
    <entity name="summary">
      <place anchor="top" y="8" width="100%-32" height="92"/>
      <sprite name="window"/>
      <entity name="grade">
        <place anchor="left" x="6" width="104" height="80"/>
        <animate on="enter" ms="500" y="-60 0 -8 0"/>
        <entity name="grade-letter"><place y="3"/><text font="digits" size="80" shadow="0 5" shadow-color="night" value="{grade}" color="grade-{grade}"/></entity>
        <particles count="10" size="3" ms="1600" y="-14" color="grade-{grade}"/>
      </entity>
      <entity name="about">
        <place anchor="left" x="116" width="100%-290" height="100%-18"/>
        <entity name="title"><place anchor="top-left"/><text font="heading" size="16" value="{title}" color="ink"/></entity>
        <entity name="chart"><place anchor="top-left" y="18"/><text size="16" message="chart" color="dim"/></entity>
        <entity name="max-combo"><place anchor="top-left" y="36"/><text size="16" message="results.combo" color="dim"/></entity>
        <entity name="rating"><place anchor="top-right" y="18"/><text size="16" message="setup.rating" color="warning"/></entity>
        <entity name="speed"><place anchor="top-right" y="36"/><show when="off-speed"/><text size="16" message="play.speed" color="warning"/></entity>
        <entity name="standing"><place anchor="bottom-left" width="100%+160"/><show when="standing" is="unranked behind"/><text size="16" message="results.standing.{standing}" color="dim"/></entity>
        <entity name="new-best"><place anchor="bottom-left" width="100%+160"/><show when="standing" is="first beaten"/><text font="heading" size="16" message="results.standing.{standing}" color="great"/></entity>
      </entity>
      <entity name="score"><place anchor="top-right" x="-12" y="7"/><text font="digits" size="32" value="{score:grouped}" color="warning"/></entity>
      <entity name="accuracy"><place anchor="top-right" x="-12" y="38"/><text font="digits" size="16" value="{accuracy:percent2}" color="accent"/></entity>
      <entity name="full-combo"><place anchor="top-right" x="-12" y="54"/><show when="full-combo" unless="auto"/><text font="digits" size="16" message="results.full-combo" color="inner"/></entity>
      <entity name="wrong"><place anchor="top-right" x="-12" y="54"/><show when="count.wrong" unless="auto"/><text size="16" message="piano.wrong-count" color="miss"/></entity>
      <entity name="auto"><place anchor="top-right" x="-12" y="54"/><show when="auto"/><text font="digits" size="16" message="play.auto" color="inner"/></entity>
    </entity>

    <entity name="counts">
      <place anchor="top-left" x="16" y="104" width="36%-16" height="100"/>
      <sprite name="window"/>
      <entity name="count-perfect">
        <place anchor="top" y="8" width="100%-20" height="16"/>
        <entity name="count-perfect-name"><place anchor="left"/><text font="digits" size="16" message="judgement.perfect" color="perfect"/></entity>
        <entity name="count-perfect-value"><place anchor="right"/><text font="digits" size="16" value="{count.perfect}" color="ink"/></entity>
      </entity>
      <entity name="count-great">
        <place anchor="top" y="25" width="100%-20" height="16"/>
        <entity name="count-great-name"><place anchor="left"/><text font="digits" size="16" message="judgement.great" color="great"/></entity>
        <entity name="count-great-value"><place anchor="right"/><text font="digits" size="16" value="{count.great}" color="ink"/></entity>
      </entity>
      <entity name="count-good">
        <place anchor="top" y="42" width="100%-20" height="16"/>
        <entity name="count-good-name"><place anchor="left"/><text font="digits" size="16" message="judgement.good" color="good"/></entity>
        <entity name="count-good-value"><place anchor="right"/><text font="digits" size="16" value="{count.good}" color="ink"/></entity>
      </entity>
      <entity name="count-ok">
        <place anchor="top" y="59" width="100%-20" height="16"/>
        <entity name="count-ok-name"><place anchor="left"/><text font="digits" size="16" message="judgement.ok" color="ok"/></entity>
        <entity name="count-ok-value"><place anchor="right"/><text font="digits" size="16" value="{count.ok}" color="ink"/></entity>
      </entity>
      <entity name="count-miss">
        <place anchor="top" y="76" width="100%-20" height="16"/>
        <entity name="count-miss-name"><place anchor="left"/><text font="digits" size="16" message="judgement.miss" color="miss"/></entity>
        <entity name="count-miss-value"><place anchor="right"/><text font="digits" size="16" value="{count.miss}" color="ink"/></entity>
      </entity>
    </entity>
    <entity name="timing">
      <place anchor="top-right" x="-16" y="104" width="64%-20" height="100"/>
      <sprite name="window"/>
      <entity name="timing-heading"><place anchor="top-left" x="10" y="7"/><text font="heading" size="16" message="results.timing" color="ink"/></entity>
      <entity name="timing-figures"><place anchor="top-right" x="-10" y="7"/><text size="16" message="results.spread" color="dim"/></entity>
      <entity name="released-early"><place anchor="top-left" x="10" y="23"/><show when="count.released-early"/><text size="16" message="results.released-early" color="timing-early"/></entity>
      <entity name="released-late"><place anchor="top-right" x="-10" y="23"/><show when="count.released-late"/><text size="16" message="results.released-late" color="timing-late"/></entity>
      <entity name="histogram">
        <place anchor="bottom" y="-24" width="100%-20" height="36"/>
        <graph of="histogram" color="accent" thickness="1"/>
        <entity name="histogram-axis"><place anchor="bottom" y="1" height="1"/><rect color="faint"/></entity>
        <entity name="histogram-zero"><place anchor="bottom" y="5" width="1" height="4"/><rect color="ink"/></entity>
        <entity name="histogram-early"><place anchor="bottom-left" y="19"/><text size="16" message="timing.early" color="timing-early"/></entity>
        <entity name="histogram-late"><place anchor="bottom-right" y="19"/><text size="16" message="timing.late" color="timing-late"/></entity>
      </entity>
    </entity>

    <entity name="weakest">
      <place anchor="top-left" x="16" y="208" width="36%-16" height="100%-254"/>
      <use scene="weakest"/>
    </entity>
    <entity name="along">
      <place anchor="top-right" x="-16" y="208" width="64%-20" height="100%-254"/>
      <sprite name="window"/>
      <entity name="along-song">
        <place anchor="top" y="6" width="100%-20" height="50%-11"/>
        <entity name="along-heading"><place anchor="top-left"/><text font="heading" size="16" message="results.along" color="ink"/></entity>
        <entity name="along-bars"><place anchor="bottom" height="100%-18"/><rect color="night"/><graph of="along" color="inner" thickness="1"/></entity>
      </entity>
      <entity name="progress">
        <place anchor="bottom" y="-8" width="100%-20" height="50%-8"/>
        <show when="progress"/>
        <entity name="progress-heading"><place anchor="top-left" width="100%-60"/><text font="heading" size="16" message="results.progress" color="ink"/></entity>
        <entity name="progress-count"><place anchor="top-right"/><text size="16" message="results.plays" color="dim"/></entity>
        <entity name="progress-floor"><place anchor="bottom-left"/><text size="11" value="{progress.floor:percent}" color="dim"/></entity>
        <entity name="progress-bars"><place anchor="bottom-right" width="100%-22" height="100%-18"/><rect color="night"/><graph of="progress" color="great" thickness="1"/></entity>
      </entity>
    </entity>
    <entity name="offer-shade"><place anchor="bottom" height="44"/><rect color="night"/></entity>
    <entity name="footer"><use scene="footer"/></entity>
    <entity name="offer"><place anchor="bottom" y="-26" width="100%-36" height="16"/><use scene="offer"/></entity>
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
</skin>
