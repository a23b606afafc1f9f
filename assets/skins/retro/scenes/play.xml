<skin format="1">
  <!-- An arcade cabinet: the lanes on the left, and a column of windows on the right. -->
  <scene name="play" inherit="false">
    <entity name="backdrop"><use scene="backdrop"/></entity>
    <entity name="song-backdrop"><use scene="song-backdrop"/></entity>

    <entity name="cabinet">
      <place anchor="left" x="8" width="100%-224"/>
      <entity name="playfield">
        <place width="100%-16"/>
        <sheet height="32%" margin="8" min-space="3.5" max-space="5"/>
        <inset when="lyrics" top="44"/>
        <playfield lane-width="32" gap="4" line="52" outer="outer" inner="inner" middle="middle"/>
        <entity name="stage"><place width="100%+16" height="100%+16"/><sprite name="window"/></entity>
        <entity name="lanes"><lanes fill="night" divider="#00000000" opacity="0.3" beam="0.4"/><beat-lines beat="deep" bar="faint" thickness="1" font="body" size="16" number-color="ink" number-gap="12"/></entity>
        <entity name="line"><on-line height="2"/><animate on="beat" ms="300" opacity="1 0.4"/><rect color="dim"/></entity>
        <entity name="combo">
          <place y="-64"/>
          <show when="combo"/>
          <animate on="hit" ms="100" y="-2 0"/>
          <text font="digits" size="32" value="{combo}" color="dim" opacity="0.7"/>
        </entity>
        <entity name="keys"><keys font="body" size="16" label-color="ink" label-y="26"/></entity>
        <entity name="notes"><notes body="tile" glow="0" missed="#55557a"/></entity>
        <entity name="cover"><cover color="deep" edge="dim"/></entity>
        <entity name="bursts"><bursts ms="240" scale="1.5" sparks="6" throw="50"/></entity>
        <entity name="judgement">
          <place y="10" width="200"/>
          <animate on="judged" ms="600" opacity="1 1 1 1 1 0"/>
          <animate on="judged" ms="120" y="-3 0"/>
          <entity name="judgement-word"><text font="digits" size="16" outline="1" outline-color="night" message="judgement.{judgement}" color="{judgement}"/></entity>
          <entity name="timing"><place y="16"/><text size="16" outline="1" outline-color="night" message="timing.{timing}" color="timing-{timing}"/></entity>
        </entity>
        <entity name="wrong">
          <place y="10" width="200"/>
          <animate on="wrong" ms="600" opacity="1 1 1 1 1 0"/>
          <text font="digits" size="16" outline="1" outline-color="night" message="piano.wrong" color="miss"/>
        </entity>
        <entity name="countdown">
          <place y="-20" width="56" height="56"/>
          <show when="countdown" unless="covered"/>
          <sprite name="window"/>
          <text font="digits" size="48" value="{countdown}" color="warning"/>
        </entity>
        <entity name="lyrics"><place anchor="top" y="-44" width="400" height="36"/><show when="lyrics"/><use scene="lyrics"/></entity>
        <entity name="meter">
          <place anchor="bottom" y="-4" width="120" height="8"/>
          <entity name="meter-ok"><place height="2"/><rect color="faint"/></entity>
          <entity name="meter-great"><place width="37.5%" height="2"/><rect color="great"/></entity>
          <entity name="meter-perfect"><place width="16.7%" height="2"/><rect color="accent"/></entity>
          <entity name="meter-ticks"><graph of="errors" style="ticks" min="-120" max="120" thickness="1" color="ink"/></entity>
        </entity>
      </entity>
    </entity>

    <entity name="song">
      <place anchor="top-right" x="-16" y="8" width="192" height="72"/>
      <sprite name="window"/>
      <entity name="title"><place anchor="top-left" x="10" y="7" width="100%-20"/><text font="heading" size="16" value="{title}" color="ink"/></entity>
      <entity name="chart"><place anchor="top-left" x="10" y="23" width="100%-20"/><text size="16" message="play.chart" color="dim"/></entity>
      <entity name="clock"><place anchor="top-left" x="10" y="39" width="100%-20"/><text size="16" message="play.clock" color="dim"/></entity>
      <entity name="progress"><place anchor="bottom" y="-9" width="100%-20" height="4"/><rect color="night"/><gauge value="progress" color="inner"/></entity>
    </entity>
    <entity name="totals">
      <place anchor="top-right" x="-16" y="84" width="192" height="62"/>
      <sprite name="window"/>
      <entity name="score"><place anchor="top-right" x="-10" y="9"/><text font="digits" size="32" value="{score:grouped}" color="warning"/></entity>
      <entity name="accuracy"><place anchor="bottom-right" x="-10" y="-6"/><text font="digits" size="16" value="{accuracy:percent2}" color="accent"/></entity>
      <entity name="mode">
        <place anchor="bottom-left" x="10" y="-6" width="100%-80"/>
        <entity name="auto"><show when="auto"/><text size="16" message="play.auto" color="inner"/></entity>
        <entity name="wait"><show when="wait" unless="auto"/><text size="16" message="play.wait" color="inner"/></entity>
        <entity name="pace"><show when="racing"/><text size="16" message="play.pace" color="dim"/></entity>
      </entity>
    </entity>
    <entity name="aside">
      <place anchor="top-right" x="-16" y="150" width="192" height="100%-150"/>
      <show unless="practising"/>
      <entity name="speed"><place anchor="top" y="30"/><show when="off-speed"/><text size="16" message="play.speed" color="warning"/></entity>
      <entity name="silent"><place anchor="top" y="46"/><show when="silent"/><text size="16" message="play.silent" color="warning"/></entity>
      <entity name="cat"><place anchor="bottom" y="-44" width="64"/><sprite name="cat" beats="1" react="missed:cat-startled"/></entity>
      <entity name="ledge"><place anchor="bottom" y="-36" width="96" height="10"/><sprite name="window"/></entity>
    </entity>
    <entity name="retry"><place anchor="top-right" x="-16" y="206" width="192" height="30"/><use scene="retry"/></entity>
    <entity name="phrases"><place anchor="top-right" x="-16" y="150" width="192" height="28"/><show unless="practising"/><use scene="phrases"/></entity>
    <entity name="practice-phrases"><place anchor="bottom-left" x="8" y="-8" width="94" height="60"/><show when="practising"/><use scene="phrases"/></entity>
    <entity name="scroll">
      <place anchor="top-right" x="-16" y="182" width="192" height="22"/>
      <animate on="scrolled" ms="1600" opacity="1 1 1 0"/>
      <rect color="night"/>
      <entity name="scroll-words"><place/><text size="16" message="play.scroll" color="accent"/></entity>
    </entity>
    <entity name="foreground">
      <show unless="covered"/>
      <entity name="hints">
        <place anchor="bottom-right" x="-8" y="-6" width="50%" height="14"/>
        <show unless="practising"/>
        <hints size="11" gap="8" color="dim" key-color="ink"/>
      </entity>
      <entity name="notice">
        <place anchor="top-right" x="-16" y="150" width="192" height="100"/>
        <animate on="notice.given" ms="7000" opacity="1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 0"/>
        <sprite name="window"/>
        <entity name="notice-word"><place anchor="top-left" x="10" y="6" width="100%-20" height="34"/><text size="16" spacing="1" wrap="true" value="{notice}" color="warning"/></entity>
        <entity name="notice-detail"><place anchor="top-left" x="10" y="40" width="100%-20" height="54"/><text size="11" wrap="true" value="{notice.detail}" color="ink"/></entity>
      </entity>
    </entity>
  </scene>

  <!-- The coach takes the cat's place. -->
  <scene name="practice">
    <entity name="loop-panel">
      <place anchor="top-right" x="-16" y="180" width="192" height="72"/>
      <sprite name="window"/>
      <entity name="loop-bars"><place anchor="top-left" x="10" y="8" width="100%-66"/><text font="heading" size="16" value="{loop.title}" color="ink"/></entity>
      <entity name="loop-speed"><place anchor="top-right" x="-10" y="8"/><text font="digits" size="16" value="{speed:percent}" color="accent"/></entity>
      <entity name="loop-place">
        <place anchor="top-left" x="10" y="27" width="100%-20"/>
        <entity name="this-bar"><show unless="leading-in"/><text size="16" message="practice.this-bar" color="dim"/></entity>
        <entity name="leading-in"><show when="leading-in"/><text size="16" message="practice.leading-in" color="warning"/></entity>
      </entity>
      <entity name="loop-mastered"><place anchor="top-left" x="10" y="46" width="100%-20"/><text size="16" message="practice.mastered" color="dim"/></entity>
    </entity>
    <entity name="coach-panel">
      <place anchor="top-right" x="-16" y="256" width="192" height="72"/>
      <sprite name="window"/>
      <entity name="coach-flash"><animate on="passed" ms="1400" opacity="1 1 0"/><sprite name="outline"/></entity>
      <entity name="coach-stage"><place anchor="top-left" x="10" y="8" width="100%-66"/><text font="heading" size="16" message="coach.{coach}" color="ink"/></entity>
      <entity name="coach-advice"><place anchor="top-left" x="10" y="27" width="100%-20"/><text size="16" message="advice.{coach}" color="dim"/></entity>
      <entity name="last-pass">
        <show when="passes"/>
        <entity name="last-accuracy"><place anchor="top-right" x="-10" y="8"/><text font="digits" size="16" value="{last.accuracy:percent}" color="ink"/></entity>
        <entity name="verdict"><place anchor="top-left" x="10" y="46" width="100%-20"/><text size="16" message="verdict.{verdict}" color="warning"/></entity>
      </entity>
    </entity>
    <!-- What goes wrong covers the song's title. -->
    <entity name="remark-panel">
      <place anchor="top-right" x="-16" y="38" width="192" height="72"/>
      <show when="remarked" unless="terminal"/>
      <sprite name="window"/>
      <entity name="remark"><place anchor="left" x="10" width="100%-20" height="100%-12"/><text size="16" wrap="true" value="{remark}" color="ink"/></entity>
    </entity>
    <entity name="metronome"><place anchor="top-left" x="16" y="38"/><show when="metronome"/><text size="16" message="practice.metronome" color="warning"/></entity>
    <entity name="practice-hints">
      <place anchor="bottom" y="-4" width="100%-8" height="14"/>
      <show unless="covered"/>
      <hints size="10" gap="3" color="dim" key-color="ink"/>
    </entity>
  </scene>

  <!-- Star power and a solo stand side by side in a wide box, and one above the other in a tall one. -->
  <scene name="phrases" inherit="false">
    <entity name="star-power">
      <place anchor="top-left" width="94" height="28"/>
      <show when="star-power"/>
      <sprite name="window"/>
      <entity name="star"><place anchor="left" x="5" width="16"/><sprite name="note-star"/></entity>
      <entity name="star-power-meter">
        <place anchor="right" x="-10" width="60" height="6"/>
        <rect color="night"/>
        <gauge value="star-power.meter" color="accent"/>
        <entity name="star-power-active"><show when="star-power.active"/><animate beats="1" opacity="1 0"/><gauge value="star-power.meter" color="ink"/></entity>
      </entity>
    </entity>
    <entity name="solo"><place anchor="bottom-right" width="94" height="28"/><show when="solo"/><use scene="solo"/></entity>
    <entity name="solo-result"><place anchor="bottom-right" width="94" height="28"/><animate on="solo.ended" ms="3000" opacity="1 1 1 1 0"/><use scene="solo"/></entity>
  </scene>

  <scene name="solo" inherit="false">
    <entity name="solo-panel"><sprite name="window"/></entity>
    <entity name="solo-name"><place anchor="left" x="7"/><text size="11" message="play.solo" color="warning"/></entity>
    <entity name="solo-share"><place anchor="right" x="-7"/><text size="16" value="{solo.share:percent}" color="ink"/></entity>
  </scene>

  <scene name="lyrics">
    <entity name="lyrics-line"><place anchor="top" y="2" width="100%-8" height="16"/><lyrics size="16" underline="1" sung-color="accent" singing-color="warning" unsung-color="ink"/></entity>
    <entity name="lyrics-next"><place anchor="top" y="19" width="100%-8"/><text size="16" value="{lyrics.next}" color="dim"/></entity>
  </scene>

  <scene name="pause">
    <entity name="heading"><place anchor="top" y="10"/><text font="digits" size="32" value="{heading}" color="warning"/></entity>
    <entity name="menu"><place anchor="top" y="48" width="340" height="266"/><use scene="menu"/></entity>
  </scene>
</skin>
