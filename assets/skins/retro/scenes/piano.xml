<skin format="1">
  <color name="right-hand" value="outer"/>
  <color name="left-hand" value="inner"/>
  <color name="given" value="#5d5096"/>
  <color name="wrong" value="ok"/>

  <scene name="keyboard">
    <entity name="piano-stage"><rect color="night" opacity="0.8"/></entity>
    <entity name="piano-lanes"><piano-lanes opacity="0.8"/><beat-lines beat="deep" bar="faint" thickness="1" font="body" size="16" number-color="ink" number-gap="4"/></entity>
    <entity name="piano-pedal"><piano-pedal font="body" size="16" color="great" thickness="2" hook="6" margin="4"/></entity>
    <entity name="piano-notes"><piano-notes font="body" size="16" gap="1" shortest="12" name-color="night" black="#d2ccee" badge="" badge-color="night"/></entity>
    <entity name="piano-keys"><piano-keys white-color="ink" black-color="faint" beyond="#7a70a8" white-label="deep" black-label="ink" name-color="faint" size="11"/></entity>
    <entity name="felt"><on-line height="2"/><show unless="terminal"/><rect color="inner"/></entity>
  </scene>

  <scene name="piano-field">
    <entity name="bursts"><bursts ms="240" scale="1.5" sparks="4" throw="40"/></entity>
    <entity name="judgement">
      <place y="-16" width="200"/>
      <show unless="auto"/>
      <show unless="sheet.alone"/>
      <animate on="judged" ms="600" opacity="1 1 1 1 1 0"/>
      <entity name="judgement-word"><text font="digits" size="16" outline="1" outline-color="night" message="judgement.{judgement}" color="{judgement}"/></entity>
      <entity name="timing"><place y="16"/><text size="16" outline="1" outline-color="night" message="timing.{timing}" color="timing-{timing}"/></entity>
    </entity>
    <entity name="wrong">
      <place y="-36" width="200"/>
      <show unless="sheet.alone"/>
      <animate on="wrong" ms="800" opacity="1 1 1 0"/>
      <text font="digits" size="16" outline="1" outline-color="night" message="piano.wrong" color="wrong"/>
    </entity>
    <entity name="countdown">
      <place y="-20" width="56" height="56"/>
      <show when="countdown" unless="covered"/>
      <show unless="sheet.alone"/>
      <sprite name="window"/>
      <text font="digits" size="48" value="{countdown}" color="warning"/>
    </entity>
  </scene>

  <scene name="piano-notice">
    <entity name="notice" keep-children="true">
      <place anchor="top" width="100%-8" height="40"/>
      <animate on="notice.given" ms="7000" opacity="1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 0"/>
      <sprite name="window"/>
    </entity>
  </scene>

  <scene name="piano">
    <entity name="title"><text font="heading" size="16" value="{title}" color="ink"/></entity>
    <entity name="chart"><place anchor="top-left" y="18"/><text size="11" message="piano.chart" color="dim"/></entity>
    <entity name="piano-combo"><place anchor="top" y="5"/><show when="combo"/><animate on="hit" ms="100" y="-2 0"/><text font="digits" size="16" value="{combo}" color="ink"/></entity>
    <entity name="score"><text font="digits" size="16" value="{score:grouped}" color="warning"/></entity>
    <entity name="accuracy"><place anchor="top-right" y="17"/><text size="16" value="{accuracy:percent2}" color="accent"/></entity>
  </scene>

  <scene name="piano-practice">
    <entity name="loop-bars"><text font="heading" size="16" value="{hands}  ·  {loop.title}" color="ink"/></entity>
    <entity name="coach-stage"><text font="heading" size="16" message="coach.{coach}" color="ink"/></entity>
  </scene>

  <scene name="piano-setup">
    <entity name="reach-heading"><place anchor="top-left" x="12" y="8" width="100%-24"/><text font="heading" size="16" message="piano.ask.{asking}" color="ink"/></entity>
    <entity name="all-in-reach"><show unless="out-of-reach"/><text size="16" wrap="true" message="piano.all-in-reach" color="great"/></entity>
  </scene>

  <scene name="free-play">
    <entity name="invitation-about"><place y="12" width="100%"/><text size="16" message="free-play.about" color="dim"/></entity>
    <entity name="question-leaving"><place y="13" width="100%-12"/><show when="confirming" is="leaving"/><text size="16" message="free-play.confirm.leaving" color="warning"/></entity>
    <entity name="question-new-take"><place y="13" width="100%-12"/><show when="confirming" is="new-take"/><text size="16" message="free-play.confirm.new-take" color="warning"/></entity>
  </scene>
</skin>
