<skin format="1">
  <!-- The play scene, between a timeline and a row of keys. -->
  <scene name="practice">
    <entity name="night"><rect color="night"/></entity>
    <entity name="play">
      <place anchor="top" y="60" width="100%" height="100%-104"/>
      <clip/>
      <use scene="play"/>
    </entity>

    <entity name="timeline">
      <place anchor="top" width="100%-64" height="60"/>
      <show unless="covered"/>
      <use scene="timeline"/>
    </entity>

    <entity name="loop-panel">
      <place anchor="bottom-left" x="24" y="-140" width="226" height="164"/>
      <show unless="terminal"/>
      <sprite name="panel"/>
      <entity name="loop-bars"><place anchor="top-left" x="18" y="16" width="100%-36"/><text font="heading" size="26" value="{loop.title}" color="ink"/></entity>
      <entity name="loop-place">
        <place anchor="top-left" x="18" y="48" width="100%-36"/>
        <entity name="this-bar"><show unless="leading-in"/><text size="18" message="practice.this-bar" color="dim"/></entity>
        <entity name="leading-in"><show when="leading-in"/><text size="18" message="practice.leading-in" color="warning"/></entity>
      </entity>
      <entity name="loop-speed"><place anchor="top-left" x="18" y="78"/><text font="digits" size="40" value="{speed:percent}" color="accent"/></entity>
      <entity name="loop-speed-name"><place anchor="top-right" x="-18" y="94"/><text size="18" message="practice.speed" color="dim"/></entity>
      <entity name="loop-mastered"><place anchor="bottom-left" x="18" y="-16" width="100%-36"/><text size="18" message="practice.mastered" color="dim"/></entity>
    </entity>

    <entity name="coach-panel">
      <place anchor="bottom-right" x="-24" y="-140" width="226" height="164"/>
      <show unless="terminal"/>
      <sprite name="panel"/>
      <entity name="coach-flash"><animate on="passed" ms="1400" opacity="1 1 0"/><sprite name="outline" color="accent"/></entity>
      <entity name="coach-stage"><place anchor="top-left" x="18" y="16" width="100%-36"/><text font="heading" size="26" message="coach.{coach}" color="ink"/></entity>
      <entity name="coach-advice"><place anchor="top-left" x="18" y="48" width="100%-36"/><text size="18" message="advice.{coach}" color="dim"/></entity>
      <entity name="last-name"><place anchor="top-right" x="-18" y="94"/><text size="18" message="practice.last" color="dim"/></entity>
      <entity name="no-pass"><place anchor="top-left" x="18" y="98" width="36" height="4"/><show unless="passes"/><rect color="faint"/></entity>
      <entity name="last-pass">
        <show when="passes"/>
        <entity name="last-accuracy"><place anchor="top-left" x="18" y="78"/><text font="digits" size="40" value="{last.accuracy:percent}" color="ink"/></entity>
        <entity name="verdict"><place anchor="bottom-left" x="18" y="-16" width="100%-36"/><text size="18" message="verdict.{verdict}" color="warning"/></entity>
      </entity>
    </entity>
    <entity name="remark-panel">
      <place anchor="bottom-right" x="-24" y="-312" width="226" height="92"/>
      <show when="remarked" unless="terminal"/>
      <sprite name="panel"/>
      <entity name="remark"><place anchor="left" x="18" width="100%-36" height="100%-20"/><text size="18" wrap="true" value="{remark}" color="ink"/></entity>
    </entity>
    <entity name="plain-panels"><show when="terminal"/><use scene="practice-lines"/></entity>
    <entity name="metronome">
      <place anchor="top-right" x="-32" y="192"/>
      <show when="metronome"/>
      <text font="digits" size="17" message="practice.metronome" color="warning"/>
    </entity>

    <entity name="hint-rows"><place anchor="bottom" width="100%" height="60"/><show when="terminal" unless="covered"/><rect color="night"/></entity>
    <entity name="practice-hints">
      <place anchor="bottom" y="-8" width="100%-48" height="28"/>
      <show unless="covered"/>
      <hints color="dim" key-color="ink" size="16" gap="16"/>
    </entity>
  </scene>

  <!-- The two panels as a terminal has room for them: a line to each row of characters. -->
  <scene name="practice-lines">
    <entity name="loop-lines">
      <place anchor="bottom-left" y="-180" width="255" height="180"/>
      <rect color="night"/>
      <entity name="line-bars"><place anchor="top-left" x="15" width="100%-15"/><text value="{loop.title}" color="ink"/></entity>
      <entity name="line-speed"><place anchor="top-left" x="15" y="30" width="100%-15"/><text message="practice.at-speed" color="accent"/></entity>
      <entity name="line-place">
        <place anchor="top-left" x="15" y="60" width="100%-15" height="60"/>
        <entity name="line-this-bar"><show unless="leading-in"/><text wrap="true" message="practice.this-bar" color="dim"/></entity>
        <entity name="line-leading-in"><show when="leading-in"/><text wrap="true" message="practice.leading-in" color="warning"/></entity>
      </entity>
      <entity name="line-mastered"><place anchor="top-left" x="15" y="120" width="100%-15" height="60"/><text wrap="true" message="practice.mastered" color="dim"/></entity>
    </entity>
    <entity name="remark-lines">
      <place anchor="bottom-right" y="-360" width="255" height="120"/>
      <show when="remarked"/>
      <rect color="night"/>
      <entity name="line-remark"><place anchor="top-left" x="15" width="100%-15" height="120"/><text wrap="true" value="{remark}" color="ink"/></entity>
    </entity>
    <entity name="coach-lines">
      <place anchor="bottom-right" y="-180" width="255" height="180"/>
      <rect color="night"/>
      <entity name="line-stage"><place anchor="top-left" x="15" width="100%-15"/><text message="coach.{coach}" color="ink"/></entity>
      <entity name="line-advice"><place anchor="top-left" x="15" y="30" width="100%-15" height="60"/><text wrap="true" message="advice.{coach}" color="dim"/></entity>
      <entity name="line-last"><place anchor="top-left" x="15" y="90" width="100%-15"/><show when="passes"/><text message="practice.last-accuracy" color="ink"/></entity>
      <entity name="line-verdict"><place anchor="top-left" x="15" y="120" width="100%-15" height="60"/><text wrap="true" message="verdict.{verdict}" color="warning"/></entity>
    </entity>
  </scene>

  <!-- The song from end to end, with its mastery and the loop, in whatever box uses it. -->
  <scene name="timeline">
    <entity name="timeline-button"><button key="timeline"/></entity>
    <entity name="strip">
      <place width="100%" height="22"/>
      <entity name="strip-line"><place height="2"/><rect color="faint"/></entity>
      <entity name="heat"><heat of="mastery" min="0.45" none="#343a6e" low="miss" high="good" full="great"/></entity>
      <entity name="sections"><place anchor="top" y="-11" height="8"/><marks of="sections" color="dim"/></entity>
      <entity name="given">
        <show when="coach.passage"/>
        <between from="coach.from" to="coach.to"/>
        <entity name="given-line"><place y="20" height="3"/><rect color="warning"/></entity>
      </entity>
      <entity name="loop">
        <between from="loop.from" to="loop.to"/>
        <entity name="loop-frame"><place width="100%+8" height="34"/><sprite name="outline" color="accent"/></entity>
      </entity>
      <entity name="playhead">
        <between from="playhead" to="playhead"/>
        <entity name="playhead-edge"><place width="6" height="40"/><rect color="night"/></entity>
        <entity name="playhead-line"><place width="2" height="40"/><rect color="ink"/></entity>
      </entity>
    </entity>
  </scene>

  <!-- The passages that went worst in a play, in whatever box uses it. -->
  <scene name="weakest">
    <entity name="weak-panel"><sprite name="panel"/></entity>
    <entity name="weak-heading"><place anchor="top-left" x="24" y="18" width="100%-48"/><text font="heading" size="21" message="weak.heading" color="ink"/></entity>
    <entity name="weak-none"><place y="14" width="100%-48"/><show unless="weak"/><text size="19" message="weak.none" color="dim"/></entity>
    <entity name="weak-rows">
      <place anchor="top" y="54" width="100%-32" height="100%-60"/>
      <list of="weak" row="40" gap="4"/>
      <entity name="weak-row"><button key="tab"/></entity>
      <entity name="weak-hover"><show hover="true"/><sprite name="plate" color="faint" opacity="0.5"/></entity>
      <entity name="weak-key">
        <place anchor="left" x="8" width="27" height="27"/>
        <sprite name="keycap"/>
        <entity name="weak-key-name"><place/><text size="17" value="{weak.key}" color="ink"/></entity>
      </entity>
      <entity name="weak-bars"><place anchor="left" x="46" width="100%-110"/><text size="20" message="weak.row" color="ink"/></entity>
      <entity name="weak-accuracy"><place anchor="right" x="-8"/><text font="digits" size="20" value="{weak.accuracy:percent}" color="ok"/></entity>
    </entity>
  </scene>
</skin>
