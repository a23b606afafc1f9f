<skin format="1">
  <scene name="results">
    <entity name="backdrop"><use scene="backdrop"/></entity>
    <entity name="heading"><use scene="song-heading"/></entity>
    <entity name="rating"><place anchor="top-right" x="-56" y="94"/><text font="heading" size="22" message="setup.rating" color="warning"/></entity>
    <entity name="speed"><place anchor="top-right" x="-172" y="94"/><show when="off-speed"/><text font="heading" size="22" message="play.speed" color="warning"/></entity>

    <entity name="summary">
      <place anchor="top-left" x="56" y="128" width="22%+20" height="428"/>
      <sprite name="panel"/>
      <entity name="grade">
        <place anchor="top" y="10" width="130" height="130"/>
        <entity name="grade-badge">
          <place width="100%" height="100%"/>
          <animate on="enter" ms="500" scale="1.6 1" opacity="0 1" ease="out"/>
          <sprite name="glow" color="grade-{grade}" opacity="0.35" blend="add"/>
          <sprite name="ring" color="grade-{grade}"/>
          <text font="digits" size="72" value="{grade}" color="grade-{grade}"/>
          <particles count="12" size="22" ms="2200" y="-30" color="grade-{grade}"/>
        </entity>
      </entity>
      <entity name="score"><place anchor="top" y="140"/><text font="digits" size="46" value="{score:grouped}" color="ink"/></entity>
      <entity name="accuracy"><place anchor="top" y="188"/><text font="digits" size="28" value="{accuracy:percent2}" color="accent"/></entity>
      <entity name="max-combo"><place anchor="top" y="224"/><text size="20" message="results.combo" color="dim"/></entity>
      <entity name="full-combo">
        <place anchor="top" y="251"/>
        <show when="full-combo" unless="auto"/>
        <text font="digits" size="20" message="results.full-combo" color="warning"/>
      </entity>
      <entity name="wrong"><place anchor="top" y="251"/><show when="count.wrong" unless="auto"/><text size="20" message="piano.wrong-count" color="miss"/></entity>
      <entity name="auto"><place anchor="top" y="251"/><show when="auto"/><text font="digits" size="20" message="play.auto" color="warning"/></entity>
      <entity name="progress"><place anchor="bottom" y="-84" width="100%-40" height="60"/><show when="progress"/><use scene="progress-graph"/></entity>
      <entity name="skill">
        <place anchor="bottom" y="-53"/>
        <show when="skill.gain"/>
        <animate on="enter" ms="1300" opacity="0 0 1" y="8 8 0" ease="out"/>
        <text font="heading" size="22" message="results.skill" color="warning"/>
      </entity>
      <entity name="standing">
        <place anchor="bottom" y="-10" width="100%-24" height="38"/>
        <show when="standing" is="unranked behind"/>
        <sprite name="plate" color="faint" opacity="0.6"/>
        <entity name="standing-words"><place width="100%-16" height="60"/><text size="19" wrap="true" spacing="1" message="results.standing.{standing}" color="dim"/></entity>
      </entity>
      <entity name="new-best">
        <place anchor="bottom" y="-10" width="100%-24" height="38"/>
        <show when="standing" is="first beaten"/>
        <animate on="enter" ms="900" opacity="0 0 1" ease="out"/>
        <sprite name="plate" color="great" opacity="0.14"/>
        <entity name="new-best-words"><place width="100%-16" height="60"/><text font="heading" size="21" wrap="true" spacing="1" message="results.standing.{standing}" color="great"/></entity>
      </entity>
    </entity>

    <entity name="counts">
      <place anchor="top-left" x="22%+88" y="128" width="52%-176" height="68"/>
      <sprite name="panel"/>
      <entity name="count-perfect">
        <place anchor="left" x="2%" width="25%"/>
        <entity name="count-perfect-name"><place y="-14"/><text font="digits" size="15" message="judgement.perfect" color="perfect"/></entity>
        <entity name="count-perfect-value"><place y="11"/><text font="digits" size="24" value="{count.perfect}" color="ink"/></entity>
      </entity>
      <entity name="count-great">
        <place anchor="left" x="26%" width="20%"/>
        <entity name="count-great-name"><place y="-14"/><text font="digits" size="15" message="judgement.great" color="great"/></entity>
        <entity name="count-great-value"><place y="11"/><text font="digits" size="24" value="{count.great}" color="ink"/></entity>
      </entity>
      <entity name="count-good">
        <place anchor="left" x="46%" width="19%"/>
        <entity name="count-good-name"><place y="-14"/><text font="digits" size="15" message="judgement.good" color="good"/></entity>
        <entity name="count-good-value"><place y="11"/><text font="digits" size="24" value="{count.good}" color="ink"/></entity>
      </entity>
      <entity name="count-ok">
        <place anchor="left" x="64%" width="16%"/>
        <entity name="count-ok-name"><place y="-14"/><text font="digits" size="15" message="judgement.ok" color="ok"/></entity>
        <entity name="count-ok-value"><place y="11"/><text font="digits" size="24" value="{count.ok}" color="ink"/></entity>
      </entity>
      <entity name="count-miss">
        <place anchor="left" x="79%" width="19%"/>
        <entity name="count-miss-name"><place y="-14"/><text font="digits" size="15" message="judgement.miss" color="miss"/></entity>
        <entity name="count-miss-value"><place y="11"/><text font="digits" size="24" value="{count.miss}" color="ink"/></entity>
      </entity>
    </entity>

    <entity name="along">
      <place anchor="top-left" x="22%+88" y="206" width="52%-176" height="150"/>
      <sprite name="panel"/>
      <entity name="along-heading"><place anchor="top-left" x="24" y="14" width="50%-24"/><text font="heading" size="21" message="results.along" color="ink"/></entity>
      <entity name="mistake"><place anchor="top-right" x="-24" y="16" width="60%-24"/><show when="mistakes"/><text size="18" message="results.mistake.{mistake.kind}" color="dim"/></entity>
      <entity name="along-graph"><place anchor="bottom-right" x="-24" y="-20" width="100%-96" height="100%-72"/><use scene="along-graph"/></entity>
    </entity>

    <entity name="weakest">
      <place anchor="top-left" x="22%+88" y="366" width="52%-176" height="190"/>
      <use scene="weakest"/>
    </entity>

    <entity name="timing">
      <place anchor="top-right" x="-56" y="128" width="26%+20" height="428"/>
      <sprite name="panel"/>
      <entity name="timing-heading"><place anchor="top-left" x="20" y="18"/><text font="heading" size="21" message="results.timing" color="ink"/></entity>
      <entity name="timing-figures"><place anchor="top-right" x="-20" y="20"/><text size="18" message="results.spread" color="dim"/></entity>
      <entity name="histogram">
        <place anchor="top" y="92" width="100%-40" height="72"/>
        <graph of="histogram" color="accent" thickness="3"/>
        <entity name="histogram-axis"><place anchor="bottom" y="2" height="1"/><rect color="faint"/></entity>
        <entity name="histogram-zero"><place anchor="bottom" y="10" width="2" height="8"/><rect color="ink"/></entity>
        <entity name="histogram-early"><place anchor="bottom-left" y="28"/><text font="digits" size="15" message="timing.early" color="timing-early"/></entity>
        <entity name="histogram-late"><place anchor="bottom-right" y="28"/><text font="digits" size="15" message="timing.late" color="timing-late"/></entity>
      </entity>
      <entity name="released-early"><place anchor="top-left" x="20" y="46"/><show when="count.released-early"/><text size="17" message="results.released-early" color="timing-early"/></entity>
      <entity name="released-late"><place anchor="top-left" x="20" y="67"/><show when="count.released-late"/><text size="17" message="results.released-late" color="timing-late"/></entity>
      <entity name="timings"><place anchor="bottom" y="-6" width="100%-24" height="216"/><use scene="timings"/></entity>
    </entity>

    <entity name="mines"><place anchor="top-right" x="-56" y="62"/><show when="mines"/><text size="22" message="results.mines" color="dim"/></entity>
    <entity name="solos"><place anchor="top-right" x="-56" y="30" width="40%"/><show when="solos"/><text size="22" message="results.solos" color="dim"/></entity>
    <entity name="actions"><place anchor="top" y="568" width="100%-112" height="56"/><use scene="actions"/></entity>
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
    <entity name="along-mistakes"><use scene="mistakes"/></entity>
  </scene>

  <!-- The accuracy of the latest plays, in whatever box uses it. -->
  <scene name="progress-graph">
    <entity name="progress-heading"><place anchor="top-left" width="100%-90"/><text font="heading" size="18" message="results.progress" color="ink"/></entity>
    <entity name="progress-count"><place anchor="top-right"/><text size="17" message="results.plays" color="dim"/></entity>
    <entity name="progress-graph">
      <place anchor="bottom-right" width="100%-44" height="100%-28"/>
      <entity name="progress-top"><place anchor="top" height="1"/><rect color="faint"/></entity>
      <entity name="progress-bottom"><place anchor="bottom" height="1"/><rect color="faint"/></entity>
      <entity name="progress-100"><place anchor="top-left" x="-44" y="-6"/><show unless="terminal"/><text size="15" value="100%" color="dim"/></entity>
      <entity name="progress-floor"><place anchor="bottom-left" x="-44" y="6"/><show unless="terminal"/><text size="15" value="{progress.floor:percent}" color="dim"/></entity>
      <entity name="progress-bars"><graph of="progress" color="great" opacity="0.2" thickness="4"/></entity>
      <entity name="progress-line"><graph of="progress" style="line" color="great" thickness="2.5"/></entity>
    </entity>
  </scene>

  <!-- The mistakes, to lay over the accuracy along the song. A click watches the replay from the nearest. -->
  <scene name="mistakes">
    <entity name="mistake-marks">
      <show when="mistakes"/>
      <button key="mistakes"/>
      <entity name="mistakes-slight"><place anchor="bottom" height="12%"/><marks of="mistakes.slight" color="good"/></entity>
      <entity name="mistakes-costly"><place anchor="bottom" height="36%"/><marks of="mistakes.costly" thickness="3" color="miss"/></entity>
      <entity name="mistake-picked"><marks of="mistake" color="ink"/></entity>
      <entity name="mistakes-focus"><place width="100%+16" height="100%+16"/><show when="on-graph"/><sprite name="outline" color="accent"/></entity>
    </entity>
  </scene>

  <!-- Each hand's timing above its lanes'. Few lanes have taller rows. -->
  <scene name="timings">
    <entity name="timings-few"><show when="timings" below="7"/><list of="timings" row="68" columns="2"/><entity name="timings-few-row"><use scene="timing-row"/></entity></entity>
    <entity name="timings-some"><show when="timings" equals="7 8 9 10"/><list of="timings" row="43" columns="2"/><entity name="timings-some-row"><use scene="timing-row"/></entity></entity>
    <entity name="timings-many"><show when="timings" above="10"/><list of="timings" row="36" columns="2"/><entity name="timings-many-row"><use scene="timing-row"/></entity></entity>
  </scene>

  <scene name="timing-row">
    <entity name="timing-cell">
      <place width="100%-14" height="32"/>
      <entity name="timing-name"><place anchor="top-left"/><text size="16" value="{timings.label}" color="dim"/></entity>
      <entity name="timing-mean-alone"><place anchor="top-right"/><show when="terminal"/><text value="{timings.mean:signed}" color="timing-{timings.side}"/></entity>
      <entity name="timing-value"><place anchor="top-right"/><show unless="terminal"/><text size="16" message="results.row-timing" color="timing-{timings.side}"/></entity>
      <entity name="timing-bar">
        <place anchor="bottom" height="10"/>
        <show when="timings.hits" unless="terminal"/>
        <entity name="timing-rail"><place height="2"/><rect color="faint"/></entity>
        <entity name="timing-spread"><place height="6"/><between from="timings.from" to="timings.to"/><rect color="accent" opacity="0.45"/></entity>
        <entity name="timing-zero"><place width="1"/><rect color="dim"/></entity>
        <entity name="timing-mean"><between from="timings.at" to="timings.at"/><entity name="timing-mark"><place width="4"/><rect color="timing-{timings.side}"/></entity></entity>
      </entity>
    </entity>
  </scene>

  <!-- What can be done next. -->
  <scene name="actions">
    <entity name="action-row">
      <list of="actions" row="56" gap="8" columns="7"/>
      <entity name="action-panel"><sprite name="panel"/></entity>
      <entity name="action-hover"><show hover="true"/><sprite name="plate" color="faint" opacity="0.5"/></entity>
      <entity name="action-selection">
        <show when="actions.selected" unless="on-graph"/>
        <animate on="actions.moved" ms="140" opacity="0.3 1" ease="out"/>
        <sprite name="plate" color="accent" opacity="0.16"/>
        <sprite name="outline" color="accent"/>
      </entity>
      <entity name="action-words">
        <place width="100%-12"/>
        <show unless="terminal"/>
        <entity name="action-alone"><place width="100%" height="28"/><show unless="actions.explained"/><hints of="actions.hint" size="18" color="ink" key-color="dim"/></entity>
        <entity name="action-label"><place y="-9" width="100%" height="26"/><show when="actions.explained"/><hints of="actions.hint" size="17" color="ink" key-color="dim"/></entity>
        <entity name="action-detail"><place y="15" width="100%"/><show when="actions.explained"/><text size="16" value="{actions.detail}" color="dim"/></entity>
      </entity>
      <entity name="action-name"><place width="100%"/><show when="terminal"/><text value="{actions.label}" color="ink"/></entity>
      <entity name="action-button"><button key="action"/></entity>
    </entity>
  </scene>
</skin>
