<skin format="1">
  <scene name="play">
    <entity name="backdrop"><use scene="backdrop"/></entity>
    <entity name="song-backdrop"><use scene="song-backdrop"/></entity>

    <entity name="playfield">
      <place width="100%-500"/>
      <sheet height="32%"/>
      <inset when="lyrics" top="72"/>
      <playfield lane-width="96" line="132" outer="outer" inner="inner" middle="middle"/>
      <!-- It pulses only beside the lanes, because all that lies over it would be drawn again at each step. -->
      <entity name="stage-light">
        <on-lanes/>
        <place anchor="bottom" y="110" height="480"/>
        <show unless="ascii"/>
        <transform value="dim" opacity="1 0"/>
        <animate on="beat" ms="220" opacity="0.55 0.37 0.3"/>
        <entity name="left-light">
          <place anchor="left" x="-150" width="150"/>
          <clip/>
          <entity name="left-glow"><place anchor="left" width="400" height="100%"/><sprite name="glow" color="stage-glow" blend="add"/></entity>
        </entity>
        <entity name="right-light">
          <place anchor="right" x="150" width="150"/>
          <clip/>
          <entity name="right-glow"><place anchor="right" width="400" height="100%"/><sprite name="glow" color="stage-glow" blend="add"/></entity>
        </entity>
      </entity>
      <entity name="stage"><on-lanes/><sprite name="stage"/></entity>
      <entity name="lanes"><lanes/><beat-lines/></entity>
      <entity name="rails">
        <on-lanes/>
        <animate on="bar" ms="700" opacity="1 0.6" ease="out"/>
        <entity name="rail-left"><place anchor="left" x="-13" width="24" height="100%"/><sprite name="rail" color="stage-edge" blend="add"/></entity>
        <entity name="rail-right"><place anchor="right" x="13" width="24" height="100%"/><sprite name="rail" color="stage-edge" blend="add"/></entity>
        <entity name="rails-missed">
          <animate on="missed" ms="450" opacity="1 0"/>
          <entity name="missed-left"><place anchor="left" x="-29" width="56" height="100%"/><sprite name="rail" color="miss"/></entity>
          <entity name="missed-right"><place anchor="right" x="29" width="56" height="100%"/><sprite name="rail" color="miss"/></entity>
        </entity>
        <entity name="rails-starred">
          <show when="star-power.active"/>
          <entity name="starred-left"><place anchor="left" x="-41" width="80" height="100%"/><sprite name="rail" color="star-power" blend="add"/></entity>
          <entity name="starred-right"><place anchor="right" x="41" width="80" height="100%"/><sprite name="rail" color="star-power" blend="add"/></entity>
        </entity>
      </entity>
      <entity name="combo">
        <place anchor="center" y="-120"/>
        <text font="digits" size="72" value="{combo}" color="ink" opacity="0.5"/>
        <show when="combo"/>
        <animate on="hit" scale="1.2 1" ms="140" ease="out"/>
        <entity name="milestone"><place width="340" height="220"/><use scene="milestone"/></entity>
      </entity>
      <entity name="keys"><keys label-color="dim" label-y="48"/></entity>
      <entity name="notes"><notes light-tail="true"/></entity>
      <entity name="cover"><cover color="night" edge="stage-edge"/></entity>
      <entity name="bursts"><bursts flash-ms="200" scale="1.2 2.5" ms="340"/></entity>
      <entity name="judgement">
        <place anchor="center" y="36" width="400"/>
        <animate on="judged" ms="650" opacity="1 1 1 0"/>
        <animate on="judged" ms="130" scale="1.25 1" ease="out"/>
        <entity name="judgement-glow"><place width="300" height="90"/><sprite name="glow" color="{judgement}" opacity="0.3" blend="add"/></entity>
        <entity name="judgement-word"><text font="digits" size="36" outline="2" outline-color="night" message="judgement.{judgement}" color="{judgement}"/></entity>
        <entity name="timing"><place y="32"/><text font="digits" size="18" outline="2" outline-color="night" message="timing.{timing}" color="timing-{timing}"/></entity>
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
      <entity name="meter"><place anchor="bottom" y="-24" width="240" height="18"/><use scene="error-meter"/></entity>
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
    <entity name="phrases"><place anchor="top-left" x="32" y="160" width="200" height="150"/><use scene="phrases"/></entity>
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
        <beside side="left"/>
        <place anchor="bottom-left" x="32" y="-22" width="100%-52" height="28"/>
        <show unless="practising"/>
        <hints color="dim" key-color="ink" size="16" gap="16"/>
      </entity>
      <entity name="notice"><use scene="notice"/></entity>
    </entity>
  </scene>

  <!-- On this screen a notice stands beside the lanes. -->
  <scene name="play">
    <entity name="notice-card" keep-children="true">
      <place anchor="top-right" x="-10" y="140" width="222" height="224"/>
      <show unless="terminal"/>
      <animate on="notice.given" ms="250" x="60 0" ease="out"/>
      <sprite name="plate" color="card"/>
      <sprite name="outline" color="warning" opacity="0.7"/>
      <entity name="notice-word">
        <place anchor="top-left" x="16" y="12" width="100%-32" height="70"/>
        <text font="heading" size="19" wrap="true" value="{notice}" color="warning"/>
      </entity>
      <entity name="notice-detail">
        <place anchor="top-left" x="16" y="84" width="100%-32" height="100%-94"/>
        <text size="16" wrap="true" value="{notice.detail}" color="ink"/>
      </entity>
    </entity>
    <entity name="notice-band">
      <place anchor="top-right" y="150" width="246" height="330"/>
      <show when="terminal"/>
      <rect color="night"/>
      <entity name="band-word"><place anchor="top-left" x="10" width="100%-10" height="90"/><text wrap="true" value="{notice}" color="warning"/></entity>
      <entity name="band-detail"><place anchor="top-left" x="10" y="90" width="100%-10" height="240"/><text wrap="true" value="{notice.detail}" color="ink"/></entity>
    </entity>
  </scene>

  <!-- The song's own picture, if it has one, and the player's dimming of all that lies behind the lanes. -->
  <scene name="song-backdrop">
    <entity name="song-picture">
      <show unless="ascii"/>
      <transform value="background.opacity" opacity="0 1"/>
      <picture of="background" color="#909090"/>
      <entity name="song-picture-shade"><place anchor="top" height="220"/><sprite name="fade-down" fit="stretch" color="#000" opacity="0.6"/></entity>
      <entity name="song-picture-foot"><place anchor="bottom" height="140"/><sprite name="fade-up" fit="stretch" color="#000" opacity="0.8"/></entity>
    </entity>
    <entity name="dimming"><transform value="dim" opacity="0 1"/><rect color="#000"/></entity>
  </scene>

  <!-- How early or late the latest hits were, in whatever box uses it. -->
  <scene name="error-meter">
    <entity name="meter-ok"><place width="100%" height="4"/><rect color="ok" opacity="0.45"/></entity>
    <entity name="meter-good"><place width="66.7%" height="4"/><rect color="good" opacity="0.6"/></entity>
    <entity name="meter-great"><place width="37.5%" height="4"/><rect color="great"/></entity>
    <entity name="meter-perfect"><place width="16.7%" height="4"/><rect color="accent"/></entity>
    <entity name="meter-ticks"><graph of="errors" style="ticks" min="-120" max="120" color="ink"/></entity>
  </scene>

  <!-- A ring and sparks, for each fiftieth note of a combo. -->
  <scene name="milestone">
    <entity name="milestone-ring">
      <place width="150" height="150"/>
      <animate on="milestone" ms="600" scale="0.6 2" opacity="0.9 0" ease="out"/>
      <sprite name="ring" color="warning" blend="add"/>
    </entity>
    <entity name="milestone-sparks"><particles on="milestone" count="26" size="30" ms="900" color="warning"/></entity>
  </scene>

  <!-- The star power meter and a solo's percentage, in whatever box uses them. Each shows only in a chart that has it. -->
  <scene name="phrases">
    <entity name="star-power">
      <place anchor="top" width="100%" height="56"/>
      <show when="star-power"/>
      <sprite name="panel"/>
      <entity name="star-power-gained"><animate on="star-power.gained" ms="700" opacity="1 0"/><sprite name="outline" color="star-power"/></entity>
      <entity name="star-power-name"><place anchor="top-left" x="16" y="10"/><text font="digits" size="16" message="play.star-power" color="star-power"/></entity>
      <entity name="star-power-meter">
        <place anchor="bottom" y="-12" width="100%-32" height="10"/>
        <rect color="faint"/>
        <gauge value="star-power.meter" color="star-power"/>
        <entity name="star-power-active"><show when="star-power.active"/><animate beats="1" opacity="1 0.2"/><gauge value="star-power.meter" color="ink"/></entity>
      </entity>
    </entity>
    <entity name="solo"><place anchor="top" y="64" width="100%" height="76"/><show when="solo"/><use scene="solo"/></entity>
    <entity name="solo-result">
      <place anchor="top" y="64" width="100%" height="76"/>
      <show unless="solo"/>
      <animate on="solo.ended" ms="3000" opacity="1 1 1 1 0"/>
      <use scene="solo"/>
      <entity name="solo-result-frame"><sprite name="outline" color="warning"/></entity>
    </entity>
  </scene>

  <scene name="solo">
    <entity name="solo-panel"><sprite name="panel"/></entity>
    <entity name="solo-name"><place anchor="top-left" x="16" y="10"/><text font="digits" size="16" message="play.solo" color="warning"/></entity>
    <entity name="solo-share"><place anchor="bottom-left" x="16" y="-8"/><text font="digits" size="38" value="{solo.share:percent}" color="ink"/></entity>
  </scene>

  <!-- The line that is being sung and the next, in whatever box uses it. -->
  <scene name="lyrics">
    <entity name="lyrics-band"><rect color="night"/></entity>
    <entity name="lyrics-line"><place anchor="top" y="6" width="100%-16" height="30"/><lyrics size="28" sung-color="accent" singing-color="warning" unsung-color="ink"/></entity>
    <entity name="lyrics-next"><place anchor="top" y="41" width="100%-16"/><text size="21" value="{lyrics.next}" color="dim"/></entity>
  </scene>
</skin>
