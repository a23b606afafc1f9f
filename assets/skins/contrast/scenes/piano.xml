<skin format="1">
  <!-- The hands differ in brightness. -->
  <color name="right-hand" value="#ffd800"/>
  <color name="left-hand" value="#62b0ff"/>
  <color name="given" value="#666666"/>
  <color name="wrong" value="miss"/>
  <color name="melody" value="ink"/>

  <scene name="keyboard">
    <entity name="piano-stage"><rect color="night"/></entity>
    <entity name="piano-lanes"><piano-lanes opacity="0"/><beat-lines beat="#00000000" bar="#666" thickness="2" size="24" number-color="ink"/></entity>
    <entity name="piano-pedal"><piano-pedal size="22" color="ink"/></entity>
    <entity name="piano-notes"><piano-notes size="21" shortest="21" name-color="night" black="#fff"/></entity>
    <entity name="piano-keys"><piano-keys white-color="ink" black-color="#222" beyond="#999" white-label="night" black-label="ink" name-color="night" size="19"/></entity>
    <entity name="felt"><on-line height="4"/><show unless="terminal"/><rect color="accent"/></entity>
  </scene>

  <scene name="piano-field">
    <entity name="bursts" remove="true"/>
    <entity name="judgement">
      <place anchor="top-left" x="24" y="16" width="250" height="84"/>
      <show unless="auto"/>
      <show unless="sheet.alone"/>
      <animate on="judged" ms="3000" opacity="1 1 1 1 1 0"/>
      <sprite name="panel"/>
      <entity name="judgement-sign"><place anchor="left" x="16" width="52"/><sprite name="sign-{judgement}" color="{judgement}"/></entity>
      <entity name="judgement-word"><place anchor="top-left" x="82" y="10"/><text font="heading" size="34" message="judgement.{judgement}" color="{judgement}"/></entity>
      <entity name="timing"><place anchor="top-left" x="82" y="48"/><text font="heading" size="24" message="timing.{timing}" color="timing-{timing}"/></entity>
    </entity>
    <entity name="wrong">
      <place anchor="top-right" x="-24" y="16" width="250" height="60"/>
      <show unless="sheet.alone"/>
      <animate on="wrong" ms="1500" opacity="1 1 1 0"/>
      <sprite name="panel"/>
      <entity name="wrong-word"><place width="100%-24"/><text font="heading" size="28" message="piano.wrong" color="wrong"/></entity>
    </entity>
  </scene>

  <scene name="piano-notice">
    <entity name="notice-card" keep-children="true">
      <place anchor="top-right" x="-4" y="2" width="720" height="76"/>
      <show unless="terminal"/>
      <rect color="night"/>
      <sprite name="outline"/>
    </entity>
  </scene>

  <scene name="piano">
    <entity name="piano-combo"><place anchor="top" y="6"/><show when="combo"/><text font="heading" size="42" value="×{combo}" color="ink"/></entity>
  </scene>
</skin>
