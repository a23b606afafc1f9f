<skin format="1">
  <scene name="play">
    <entity name="backdrop">
      <show unless="ascii"/>
      <sprite name="sky" fit="cover"/>
      <entity name="cameras"><place y="62" height="56"/><show unless="terminal"/><particles count="9" size="22" ms="1500" color="#ffe8d0"/></entity>
    </entity>
    <!-- The loudspeakers' cones move with the bass. -->
    <entity name="amps" before="song-backdrop">
      <show unless="terminal"/>
      <show unless="practising"/>
      <entity name="left-amp"><place anchor="bottom" x="-530" y="-132" width="132" height="150"/><use scene="amp"/></entity>
      <entity name="right-amp"><place anchor="bottom" x="530" y="-132" width="132" height="150"/><use scene="amp"/></entity>
    </entity>

    <entity name="playfield">
      <place anchor="bottom" width="100%-560"/>
      <sheet height="32%"/>
      <inset when="lyrics" top="72"/>
      <playfield lane-width="108" line="116" far-width="0.36" fade="0.3"
        colors="#35d94a #ff3340 #ffd81f #2f8dff #ff8a1f #b45cff #20e0d0 #ff6ec0 #b4f03c #d8dcf0"/>

      <entity name="fretboard"><show unless="terminal"/><surface sprite="fretboard" margin="10"/></entity>
      <entity name="plain-fretboard"><show when="terminal"/><rect color="night"/></entity>
      <entity name="starlight"><on-lanes/><show when="star-power.active" unless="terminal"/><rect color="#1c78c8" opacity="0.3" blend="add"/></entity>
      <entity name="frets">
        <beat-lines beat="#c8b8a860" bar="#0000" thickness="4" number-color="#0000"/>
        <beat-lines beat="#0000" bar="#f0e8e0c8" thickness="9" number-gap="34"/>
      </entity>
      <entity name="lanes"><lanes divider="#0000" string="#e8d8c870" string-width="3" beam="0.3" opacity="0.8"/></entity>
      <entity name="rails">
        <on-lanes/>
        <show unless="terminal"/>
        <entity name="left-binding"><place anchor="left" x="-20" width="12"/><sprite name="binding" fit="stretch"/></entity>
        <entity name="right-binding"><place anchor="right" x="20" width="12"/><sprite name="binding" fit="stretch"/></entity>
        <entity name="blazing"><show when="mood" is="blazing" unless="star-power.active"/><tint color="#ff7818" opacity="0.6"/><use scene="rail-lights"/></entity>
        <entity name="starred"><show when="star-power.active"/><tint color="star-power"/><use scene="rail-lights"/></entity>
        <entity name="missed"><animate on="missed" ms="450" opacity="1 0"/><tint color="#ff2030"/><use scene="rail-lights"/></entity>
      </entity>
      <entity name="line"><on-line height="10"/><show unless="terminal"/><rect color="#f0e8e0" opacity="0.35"/></entity>

      <entity name="judgement">
        <place anchor="center" y="-64" width="400"/>
        <animate on="judged" ms="520" opacity="1 1 0"/>
        <animate on="judged" ms="120" scale="1.25 1" ease="out"/>
        <entity name="judgement-word"><text font="digits" size="28" outline="2" outline-color="night" message="judgement.{judgement}" color="{judgement}"/></entity>
        <entity name="timing"><place y="26"/><text font="digits" size="17" outline="2" outline-color="night" message="timing.{timing}" color="timing-{timing}"/></entity>
      </entity>
      <entity name="keys"><keys upright="true" label-color="dim" label-y="46" outline="3" outline-color="night"/></entity>
      <entity name="notes"><notes upright="true" light-tail="true" glow="1.5" missed="#50484880"/></entity>
      <entity name="cover"><cover color="night" edge="stage-edge"/></entity>
      <entity name="bursts"><bursts upright="true" ms="320" scale="1.3" hold-scale="1.1" sparks="10" throw="170"/></entity>

      <entity name="combo">
        <place anchor="right" x="64" y="-16" width="112" height="112"/>
        <show when="combo" above="4"/>
        <entity name="dial"><show unless="terminal"/><sprite name="dial"/></entity>
        <entity name="dial-fire">
          <place width="146" height="146"/>
          <show when="mood" is="blazing" unless="terminal"/>
          <animate beats="1" opacity="1 0.45" ease="out"/>
          <sprite name="ring" color="accent" blend="add"/>
        </entity>
        <entity name="combo-count">
          <place/>
          <animate on="hit" scale="1.18 1" ms="130" ease="out"/>
          <text font="digits" size="40" value="{combo}" color="ink"/>
        </entity>
        <entity name="milestone"><place width="260" height="260"/><use scene="milestone"/></entity>
      </entity>
      <entity name="wrong">
        <place anchor="center" y="-64" width="400"/>
        <animate on="wrong" ms="650" opacity="1 1 1 0"/>
        <text font="digits" size="26" outline="3" outline-color="night" message="piano.wrong" color="miss"/>
      </entity>
      <entity name="countdown">
        <place anchor="center" y="-30" width="150" height="150"/>
        <show when="countdown" unless="covered"/>
        <sprite name="dial"/>
        <text font="digits" size="88" value="{countdown}" color="ink"/>
      </entity>
      <entity name="lyrics"><place anchor="top" y="-72" width="530" height="72"/><show when="lyrics"/><use scene="lyrics"/></entity>
      <entity name="meter"><place anchor="bottom" y="-10" width="240" height="14"/><use scene="error-meter"/></entity>
    </entity>
    <entity name="hints">
      <beside side="left"/>
      <place anchor="bottom-left" x="20" y="-22" width="100%-90" height="28"/>
      <show unless="practising"/>
      <hints color="dim" key-color="ink" size="16" gap="12"/>
    </entity>
  </scene>

  <scene name="rail-lights">
    <entity name="left-light"><place anchor="left" x="-46" width="64"/><sprite name="rail-light" fit="stretch" blend="add"/></entity>
    <entity name="right-light"><place anchor="right" x="46" width="64"/><sprite name="rail-light" fit="stretch" blend="add"/></entity>
  </scene>

  <scene name="amp">
    <entity name="cabinet"><sprite name="amp"/></entity>
    <entity name="cone">
      <place y="12" width="92" height="92"/>
      <transform value="loudness.bass" scale="0.96 1.1"/>
      <sprite name="cone"/>
    </entity>
    <entity name="pilot-light">
      <place anchor="top-left" x="6" y="2" width="30" height="30"/>
      <transform value="loudness.drums" opacity="0.25 1"/>
      <sprite name="glow" color="#ff4020" blend="add"/>
      <sprite name="glow" color="#ff8040" blend="add"/>
    </entity>
  </scene>
</skin>
