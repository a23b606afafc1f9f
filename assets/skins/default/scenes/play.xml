<skin format="1">
  <scene name="play">
    <entity name="backdrop"><use scene="backdrop"/></entity>

    <entity name="playfield">
      <place width="100%-500"/>
      <sheet height="32%"/>
      <inset when="lyrics" top="72"/>
      <playfield lane-width="96" line="132" outer="outer" inner="inner" middle="middle"/>
      <entity name="stage-light">
        <place anchor="bottom" y="110" width="100%+420" height="480"/>
        <show unless="ascii"/>
        <animate on="beat" ms="220" opacity="0.55 0.37 0.3"/>
        <sprite name="glow" color="#7a5cff" blend="add"/>
      </entity>
      <entity name="stage"><sprite name="stage"/></entity>
      <entity name="lanes"><lanes/><beat-lines/></entity>
      <entity name="rails">
        <animate on="bar" ms="700" opacity="1 0.6" ease="out"/>
        <entity name="rail-left"><place anchor="left" x="-13" width="24" height="100%"/><sprite name="rail" color="#9d8cff" blend="add"/></entity>
        <entity name="rail-right"><place anchor="right" x="13" width="24" height="100%"/><sprite name="rail" color="#9d8cff" blend="add"/></entity>
      </entity>
      <entity name="combo">
        <place anchor="center" y="-120"/>
        <text font="digits" size="72" value="{combo}" color="ink" opacity="0.5"/>
        <show when="combo"/>
        <animate on="hit" scale="1.2 1" ms="140" ease="out"/>
      </entity>
      <entity name="keys"><keys label-color="dim" label-y="48"/></entity>
      <entity name="notes"><notes/></entity>
      <entity name="cover"><cover color="night" edge="#9d8cff"/></entity>
      <entity name="bursts"><bursts/></entity>
      <entity name="judgement">
        <place anchor="center" y="36" width="400"/>
        <animate on="judged" ms="650" opacity="1 1 1 0"/>
        <animate on="judged" ms="130" scale="1.25 1" ease="out"/>
        <entity name="judgement-glow"><place width="300" height="90"/><sprite name="glow" color="{judgement}" opacity="0.3" blend="add"/></entity>
        <entity name="judgement-word"><text font="digits" size="36" message="judgement.{judgement}" color="{judgement}"/></entity>
        <entity name="timing"><place y="32"/><text font="digits" size="18" message="timing.{timing}" color="timing-{timing}"/></entity>
      </entity>
      <entity name="wrong">
        <place anchor="center" y="36" width="400"/>
        <animate on="wrong" ms="650" opacity="1 1 1 0"/>
        <text font="digits" size="28" outline="3" outline-color="night" message="piano.wrong" color="miss"/>
      </entity>
      <entity name="countdown">
        <place anchor="center" y="-30" width="170" height="170"/>
        <show when="countdown" unless="covered"/>
        <sprite name="glow" color="night"/>
        <sprite name="ring" color="accent"/>
        <text font="digits" size="96" value="{countdown}" color="ink"/>
      </entity>
      <entity name="lyrics"><place anchor="top" y="-72" width="530" height="72"/><show when="lyrics"/><use scene="lyrics"/></entity>
      <entity name="meter">
        <place anchor="bottom" y="-24" width="240" height="18"/>
        <entity name="meter-ok"><place width="100%" height="4"/><rect color="ok" opacity="0.45"/></entity>
        <entity name="meter-good"><place width="66.7%" height="4"/><rect color="good" opacity="0.6"/></entity>
        <entity name="meter-great"><place width="37.5%" height="4"/><rect color="great"/></entity>
        <entity name="meter-perfect"><place width="16.7%" height="4"/><rect color="accent"/></entity>
        <entity name="meter-ticks"><graph of="errors" style="ticks" min="-120" max="120" color="ink"/></entity>
      </entity>
    </entity>

    <entity name="progress">
      <place anchor="top" width="100%" height="4"/>
      <show unless="practising"/>
      <rect color="faint"/>
      <gauge value="progress" color="accent"/>
    </entity>
    <entity name="song">
      <place anchor="top-left" x="32" y="28" width="50%-270" height="120"/>
      <inset when="sheet.shown" right="100%-206"/>
      <entity name="title"><text font="heading" size="32" value="{title}" color="ink"/></entity>
      <entity name="chart"><place anchor="top-left" y="38"/><text size="19" message="play.chart" color="dim"/></entity>
      <entity name="clock"><place anchor="top-left" y="64"/><text size="19" message="play.clock" color="dim"/></entity>
      <entity name="speed"><place anchor="top-left" y="90"/><show when="off-speed" unless="practising"/><text size="19" message="play.speed" color="warning"/></entity>
    </entity>
    <entity name="totals">
      <place anchor="top-right" x="-32" y="24" width="230" height="120"/>
      <entity name="score"><text font="digits" size="44" value="{score:grouped}" color="ink"/></entity>
      <entity name="accuracy"><place anchor="top-right" y="48"/><text font="digits" size="26" value="{accuracy:percent2}" color="accent"/></entity>
      <entity name="auto"><place anchor="top-right" y="84"/><show when="auto"/><text font="digits" size="17" message="play.auto" color="warning"/></entity>
      <entity name="wait"><place anchor="top-right" y="84"/><show when="wait"/><text font="digits" size="17" message="play.wait" color="warning"/></entity>
      <entity name="pace"><place anchor="top-right" y="84"/><show when="racing"/><text size="19" message="play.pace" color="dim"/></entity>
    </entity>
    <entity name="retry"><place anchor="bottom-left" x="32" y="-124" width="220" height="56"/><use scene="retry"/></entity>
    <entity name="scroll">
      <place anchor="bottom-left" x="32" y="-60"/>
      <animate on="scrolled" ms="1600" opacity="1 1 1 0"/>
      <text font="heading" size="20" message="play.scroll" color="accent"/>
    </entity>
    <entity name="silent">
      <place anchor="bottom-right" x="-32" y="-24"/>
      <show when="silent"/>
      <text size="18" message="play.silent" color="warning"/>
    </entity>
    <entity name="foreground">
      <show unless="covered"/>
      <entity name="hints">
        <place anchor="bottom-left" x="32" y="-22" width="50%-270" height="28"/>
        <show unless="practising"/>
        <hints color="dim" key-color="ink" size="16" gap="16"/>
      </entity>
      <entity name="notice"><use scene="notice"/></entity>
    </entity>
  </scene>

  <!-- The line that is being sung and the next, in whatever box uses it. -->
  <scene name="lyrics">
    <entity name="lyrics-band"><rect color="night"/></entity>
    <entity name="lyrics-line"><place anchor="top" y="6" width="100%-16" height="30"/><lyrics size="28" sung-color="accent" singing-color="warning" unsung-color="ink"/></entity>
    <entity name="lyrics-next"><place anchor="top" y="41" width="100%-16"/><text size="21" value="{lyrics.next}" color="dim"/></entity>
  </scene>
</skin>
