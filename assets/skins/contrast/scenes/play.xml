<skin format="1">
  <!-- Only notes are in the lanes. The judgement and the combo stand beside them, and nothing bursts or pulses. -->
  <scene name="play">
    <entity name="playfield">
      <place width="100%-520"/>
      <sheet height="32%"/>
      <inset when="lyrics" top="72"/>
      <playfield lane-width="112" line="120" outer="outer" inner="inner" middle="middle"/>
      <entity name="lanes"><lanes fill="night" divider="#666" lines="2"/><beat-lines beat="#00000000" bar="#666" thickness="2" size="24" number-color="ink" number-gap="14"/></entity>
      <entity name="rail-left"><place anchor="left" x="-4" width="4"/><rect color="ink"/></entity>
      <entity name="rail-right"><place anchor="right" x="4" width="4"/><rect color="ink"/></entity>
      <entity name="line"><on-line height="4"/><rect color="ink"/></entity>
      <entity name="keys"><keys size="30" label-color="ink" label-y="56"/></entity>
      <entity name="notes"><notes glow="0" missed="#666"/></entity>
      <entity name="cover"><cover color="night" edge="ink"/></entity>
      <entity name="judgement">
        <place anchor="left" x="-224" y="-60" width="200" height="150"/>
        <animate on="judged" ms="3000" opacity="1 1 1 1 1 0"/>
        <entity name="judgement-sign"><place anchor="top" width="64"/><sprite name="sign-{judgement}" color="{judgement}"/></entity>
        <entity name="judgement-word"><place anchor="top" y="72"/><text font="heading" size="40" message="judgement.{judgement}" color="{judgement}"/></entity>
        <entity name="timing"><place anchor="top" y="118"/><text font="heading" size="28" message="timing.{timing}" color="timing-{timing}"/></entity>
      </entity>
      <entity name="wrong">
        <place anchor="left" x="-224" y="-60" width="200"/>
        <animate on="wrong" ms="3000" opacity="1 1 1 1 1 0"/>
        <text font="heading" size="28" message="piano.wrong" color="miss"/>
      </entity>
      <entity name="combo">
        <place anchor="right" x="224" y="-60" width="200"/>
        <show when="combo"/>
        <entity name="combo-count"><place/><text font="heading" size="72" value="×{combo}" color="ink"/></entity>
      </entity>
      <entity name="countdown">
        <place y="-30" width="150" height="150"/>
        <show when="countdown" unless="covered"/>
        <sprite name="panel"/>
        <text font="heading" size="104" value="{countdown}" color="accent"/>
      </entity>
      <entity name="meter">
        <place anchor="bottom" y="-10" width="300" height="22"/>
        <entity name="meter-ok"><place height="2"/><rect color="rule"/></entity>
        <entity name="meter-great"><place width="37.5%" height="6"/><rect color="rule"/></entity>
        <entity name="meter-perfect"><place width="16.7%" height="12"/><rect color="rule"/></entity>
        <entity name="meter-ticks"><graph of="errors" style="ticks" min="-120" max="120" thickness="3" color="accent"/></entity>
      </entity>
    </entity>
    <entity name="progress">
      <place anchor="bottom-right" x="-32" y="-64" width="200" height="24"/>
      <show unless="practising"/>
      <sprite name="keycap"/>
      <entity name="progress-bar"><place width="100%-10" height="100%-10"/><gauge value="progress" color="ink"/></entity>
    </entity>
    <entity name="song">
      <place anchor="top-left" x="24" y="24" width="50%-260" height="130"/>
      <inset when="sheet.shown" right="100%-224"/>
      <entity name="title"><text font="heading" size="34" value="{title}" color="ink"/></entity>
      <entity name="chart"><place anchor="top-left" y="42"/><text size="24" message="play.chart" color="ink"/></entity>
      <entity name="clock"><place anchor="top-left" y="72"/><text size="24" message="play.clock" color="ink"/></entity>
      <entity name="speed"><place anchor="top-left" y="102"/><show when="off-speed" unless="practising"/><text size="24" message="play.speed" color="accent"/></entity>
    </entity>
    <entity name="score"><text font="heading" size="48" value="{score:grouped}" color="ink"/></entity>
    <entity name="accuracy"><place anchor="top-right" y="48"/><text font="heading" size="32" value="{accuracy:percent2}" color="accent"/></entity>
    <entity name="phrases"><place anchor="bottom-left" x="24" y="-170" width="200" height="140"/><show unless="practising"/><use scene="phrases"/></entity>
    <!-- In practice the loop and the coach have that place, so each meter goes under one of them. -->
    <entity name="practice-phrases"><place anchor="bottom" y="-12" width="100%-48" height="76"/><show when="practising" unless="terminal"/><use scene="phrases"/></entity>
    <entity name="notice-card" keep-children="true">
      <place anchor="top-right" x="-10" y="400" width="232" height="224"/>
      <show unless="terminal"/>
      <rect color="night"/>
      <sprite name="outline"/>
    </entity>
  </scene>

  <!-- A song's picture is kept dark enough for text to have its full contrast. -->
  <scene name="song-backdrop">
    <entity name="song-picture"><show unless="ascii"/><transform value="background.opacity" opacity="0 1"/><picture of="background" color="#303030"/></entity>
  </scene>

  <scene name="phrases">
    <entity name="star-power" keep-children="true"><place anchor="top-left" width="200" height="56"/><show when="star-power"/><sprite name="panel"/></entity>
    <entity name="solo"><place anchor="bottom-right" width="200" height="76"/><show when="solo"/><use scene="solo"/></entity>
    <entity name="solo-result" keep-children="true">
      <place anchor="bottom-right" width="200" height="76"/>
      <show unless="solo"/>
      <animate on="solo.ended" ms="3000" opacity="1 1 1 1 0"/>
      <use scene="solo"/>
    </entity>
    <entity name="star-power-gained" remove="true"/>
    <entity name="star-power-active"><show when="star-power.active"/><gauge value="star-power.meter" color="ink"/></entity>
  </scene>
</skin>
