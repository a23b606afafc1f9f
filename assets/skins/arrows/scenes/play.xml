<skin format="1">
  <scene name="play">
    <entity name="backdrop"><show unless="ascii"/><sprite name="sky" fit="cover"/></entity>
    <!-- It keeps the floor's lines from running through the hints. -->
    <entity name="floor-shade" before="song-backdrop"><place anchor="bottom" height="150"/><show unless="terminal"/><sprite name="fade-up" fit="stretch" color="night"/></entity>
    <!-- It dances on the beat, as well as the player plays. -->
    <entity name="dancer" before="playfield">
      <place anchor="bottom-right" x="-30" y="-26" width="221" height="260"/>
      <show unless="terminal"/>
      <show unless="practising"/>
      <transform value="dim" opacity="1 1 1 0"/>
      <entity name="spotlight">
        <place anchor="bottom" y="22" width="260" height="70"/>
        <transform value="loudness.bass" opacity="0.3 1"/>
        <sprite name="glow" color="accent" blend="add"/>
      </entity>
      <entity name="robot"><sprite name="dancer-{mood}" beats="2" react="missed:dancer-stumble milestone:dancer-cheer section.begun:dancer-cheer"/></entity>
    </entity>

    <entity name="playfield" merge="true">
      <place width="100%-520"/>
      <playfield lane-width="104" line="122"/>
      <entity name="stage-light" remove="true"/>
      <entity name="stage"><place width="100%+20"/><rect color="night" opacity="0.84"/></entity>
      <entity name="lanes"><lanes divider="#0000" color="accent" opacity="0.35" beam="0.45"/><beat-lines beat="#0000" bar="#ffffff24"/></entity>
      <entity name="rails" keep-children="true"><place width="100%+20"/></entity>
      <entity name="keys">
        <keys label-color="dim" label-y="70" size="20"/>
        <entity name="key-pulse"><animate beats="1" opacity="0.7 0 0"/><keys blend="add" label-color="#0000"/></entity>
      </entity>
      <entity name="notes"><notes light-tail="true" glow="1.2" body="tile" body-over="hold" missed="#60607880"/></entity>
      <entity name="bursts"><bursts color="#a0f0ff" opacity="0.8" ms="240" scale="1.35 1.85" hold-scale="1.4" sparks="8" throw="130"/></entity>
      <entity name="combo">
        <place anchor="center" y="-110"/>
        <show when="combo" above="3"/>
        <animate on="hit" scale="1.2 1" ms="130" ease="out"/>
        <entity name="combo-count"><show when="mood" is="resting hitting missing"/><text font="digits" size="64" opacity="0.75" value="{combo}" color="ink"/></entity>
        <entity name="blazing-count"><show when="mood" is="blazing"/><text font="digits" size="64" opacity="0.75" value="{combo}" color="warning"/></entity>
        <entity name="milestone"><place width="340" height="220"/><use scene="milestone"/></entity>
      </entity>
      <entity name="judgement">
        <place anchor="center" y="-52" width="400"/>
        <animate on="judged" ms="600" opacity="1 1 1 0"/>
        <animate on="judged" ms="130" scale="1.3 1" ease="out"/>
        <entity name="judgement-word"><text font="digits" size="36" outline="3" outline-color="night" message="judgement.{judgement}" color="{judgement}"/></entity>
        <entity name="timing"><place y="32"/><text font="digits" size="18" outline="2" outline-color="night" message="timing.{timing}" color="timing-{timing}"/></entity>
      </entity>
      <entity name="meter"><place anchor="bottom" y="-10" width="240" height="14"/><use scene="error-meter"/></entity>
    </entity>
  </scene>
</skin>
