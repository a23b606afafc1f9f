<skin format="1">
  <color name="right-hand" value="outer"/>
  <color name="left-hand" value="inner"/>
  <color name="given" value="#4d5278"/>
  <color name="wrong" value="#ff3040"/>

  <!-- The notes and the keys, in whatever piano uses it. -->
  <scene name="keyboard">
    <entity name="piano-stage"><sprite name="stage"/></entity>
    <entity name="piano-lanes"><piano-lanes opacity="0.8"/><beat-lines beat="#ffffff0a" bar="#ffffff48"/></entity>
    <entity name="piano-pedal"><piano-pedal color="great"/></entity>
    <entity name="piano-notes"><piano-notes size="19" shortest="19" name-color="night" black="#d2ccee" badge-color="night"/></entity>
    <entity name="piano-keys"><piano-keys white-color="#eef0ff" black-color="#34375e" beyond="#666a88" white-label="#23264d" black-label="ink" name-color="#3a3e6c" size="17"/></entity>
    <entity name="felt-light"><on-line height="36"/><show unless="terminal"/><sprite name="glow" color="stage-edge" opacity="0.7" blend="add"/></entity>
    <entity name="felt"><on-line height="3"/><show unless="terminal"/><rect color="stage-edge"/></entity>
  </scene>

  <!-- All that piano lanes show in play and in practice alike, in whatever box uses it. -->
  <scene name="piano-field">
    <entity name="piano">
      <sheet height-alone="100%-88"/>
      <clip/>
      <inset when="lyrics" top="72"/>
      <piano line="12%+77" margin="52" right="right-hand" left="left-hand" given="given" wrong="wrong"/>
      <entity name="keyboard"><use scene="keyboard"/></entity>
      <entity name="cover"><cover color="night" edge="stage-edge"/></entity>
      <entity name="lyrics"><place anchor="top" y="-72" width="100%" height="72"/><show when="lyrics"/><use scene="lyrics"/></entity>
      <entity name="bursts"><bursts scale="1.6 3" sparks="7" throw="90"/></entity>
      <entity name="judgement">
        <place anchor="center" y="-30" width="400"/>
        <show unless="auto"/>
        <show unless="sheet.alone"/>
        <animate on="judged" ms="650" opacity="1 1 1 0"/>
        <animate on="judged" ms="130" scale="1.2 1" ease="out"/>
        <entity name="judgement-shade"><place width="280" height="110"/><sprite name="glow" color="night" opacity="0.8"/></entity>
        <entity name="judgement-word"><text font="digits" size="26" message="judgement.{judgement}" color="{judgement}"/></entity>
        <entity name="timing"><place y="26"/><text font="digits" size="16" message="timing.{timing}" color="timing-{timing}"/></entity>
      </entity>
      <entity name="wrong">
        <place anchor="center" y="-30" width="400"/>
        <show unless="sheet.alone"/>
        <animate on="wrong" ms="800" opacity="1 1 1 0"/>
        <animate on="wrong" ms="130" scale="1.2 1" ease="out"/>
        <entity name="wrong-shade"><place width="340" height="110"/><sprite name="glow" color="night" opacity="0.8"/></entity>
        <entity name="wrong-word"><text font="digits" size="26" message="piano.wrong" color="wrong"/></entity>
      </entity>
      <entity name="countdown">
        <place anchor="center" y="-30" width="170" height="170"/>
        <show when="countdown" unless="covered"/>
        <show unless="sheet.alone"/>
        <sprite name="glow" color="night"/>
        <sprite name="ring" color="accent"/>
        <text font="digits" size="96" value="{countdown}" color="ink"/>
      </entity>
    </entity>
    <entity name="sheet-countdown">
      <place anchor="bottom" y="-6" width="76" height="76"/>
      <show when="countdown" unless="covered"/>
      <show when="sheet.alone"/>
      <sprite name="panel"/>
      <entity name="sheet-count"><place/><text font="digits" size="56" value="{countdown}" color="ink"/></entity>
    </entity>
  </scene>

  <!-- A piano's lanes fill the screen's width, so messages lie on the bars above and below them. -->
  <scene name="piano-notice">
    <entity name="scroll">
      <place anchor="bottom-right" width="340" height="44"/>
      <animate on="scrolled" ms="1600" opacity="1 1 1 0"/>
      <rect color="night"/>
      <entity name="scroll-words"><place anchor="right" x="-24"/><text font="heading" size="22" message="play.scroll" color="accent"/></entity>
    </entity>
    <entity name="piano-notice"><use scene="notice"/></entity>
  </scene>
  <scene name="piano-notice">
    <entity name="notice-card" keep-children="true">
      <place anchor="top-right" x="-4" y="2" width="720" height="76"/>
      <show unless="terminal"/>
      <sprite name="plate" color="card"/>
      <sprite name="outline" color="warning" opacity="0.7"/>
      <entity name="notice-word"><place anchor="top-left" x="18" y="7" width="100%-36"/><text font="heading" size="20" value="{notice}" color="warning"/></entity>
      <entity name="notice-detail">
        <place anchor="top-left" x="18" y="31" width="100%-36" height="42"/>
        <text size="16" wrap="true" value="{notice.detail}" color="ink"/>
      </entity>
    </entity>
  </scene>

  <!-- What is switched on, in a row. -->
  <scene name="piano-lamps">
    <entity name="auto"><place anchor="left"/><show when="auto"/><text font="digits" size="16" message="play.auto" color="warning"/></entity>
    <entity name="wait"><place anchor="left"/><show when="wait"/><text font="digits" size="16" message="play.wait" color="warning"/></entity>
    <entity name="shifted"><place/><show when="shifted"/><text font="digits" size="16" message="piano.shifted" color="warning"/></entity>
    <entity name="transposed"><place/><show when="transposition" unless="shifted"/><text font="digits" size="16" message="piano.transposed" color="warning"/></entity>
    <entity name="pedal"><place anchor="right"/><show when="pedal"/><text font="digits" size="16" message="piano.pedal" color="great"/></entity>
  </scene>

  <scene name="piano">
    <entity name="backdrop"><use scene="backdrop"/></entity>
    <entity name="song-backdrop"><use scene="song-backdrop"/></entity>
    <entity name="field"><place anchor="top" y="80" width="100%" height="100%-124"/><use scene="piano-field"/></entity>
    <entity name="top">
      <place anchor="top" width="100%" height="80"/>
      <rect color="night"/>
      <entity name="progress"><place anchor="bottom" width="100%" height="3"/><rect color="faint"/><gauge value="progress" color="accent"/></entity>
      <entity name="song">
        <place anchor="top-left" x="24" y="10" width="50%-184" height="60"/>
        <entity name="title"><text font="heading" size="30" value="{title}" color="ink"/></entity>
        <entity name="chart"><place anchor="top-left" y="36"/><text size="18" message="piano.chart" color="dim"/></entity>
      </entity>
      <entity name="piano-combo">
        <place anchor="top" y="8"/>
        <show when="combo"/>
        <animate on="hit" scale="1.15 1" ms="140" ease="out"/>
        <text font="digits" size="38" value="{combo}" color="ink" opacity="0.6"/>
      </entity>
      <entity name="lamps"><place anchor="top" y="50" width="320" height="20"/><use scene="piano-lamps"/></entity>
      <entity name="totals">
        <place anchor="top-right" x="-24" y="8" width="50%-184" height="62"/>
        <entity name="score"><text font="digits" size="36" value="{score:grouped}" color="ink"/></entity>
        <entity name="accuracy"><place anchor="top-right" y="40"/><text font="digits" size="21" value="{accuracy:percent2}" color="accent"/></entity>
        <entity name="pace"><place anchor="top-right" x="-110" y="41"/><show when="racing"/><text size="18" message="play.pace" color="dim"/></entity>
        <entity name="speed"><place anchor="top-right" x="-210" y="12"/><show when="off-speed"/><text size="18" message="play.speed" color="warning"/></entity>
      </entity>
    </entity>
    <entity name="bottom">
      <place anchor="bottom" width="100%" height="44"/>
      <rect color="night"/>
      <entity name="hints"><place anchor="left" x="24" width="50%" height="28"/><show unless="covered"/><hints color="dim" key-color="ink" size="16" gap="16"/></entity>
      <entity name="remarks">
        <place anchor="right" x="-24" width="50%-48"/>
        <show unless="covered"/>
        <entity name="given"><show when="out-of-reach" unless="silent"/><text size="17" message="piano.given" color="dim"/></entity>
        <entity name="silent"><show when="silent"/><text size="17" message="play.silent" color="warning"/></entity>
      </entity>
    </entity>
    <entity name="retry"><place anchor="bottom-right" x="-24" width="220" height="44"/><use scene="retry"/></entity>
    <entity name="better-shift">
      <place anchor="bottom" width="100%" height="44"/>
      <show when="better-shift" unless="covered"/>
      <animate on="enter" ms="4000" opacity="1 1 1 1 1 0"/>
      <rect color="night"/>
      <entity name="better-shift-words"><place/><text size="19" message="piano.better-shift" color="warning"/></entity>
    </entity>
    <entity name="notice"><show unless="covered"/><use scene="piano-notice"/></entity>
  </scene>

  <scene name="piano-practice">
    <entity name="backdrop"><use scene="backdrop"/></entity>
    <entity name="song-backdrop"><use scene="song-backdrop"/></entity>
    <entity name="field"><place anchor="top" y="128" width="100%" height="100%-172"/><use scene="piano-field"/></entity>
    <entity name="top">
      <place anchor="top" width="100%" height="128"/>
      <rect color="night"/>
      <entity name="timeline"><place anchor="top" width="100%-64" height="60"/><show unless="covered"/><use scene="timeline"/></entity>
      <entity name="loop">
        <place anchor="top-left" x="32" y="62" width="50%-192" height="56"/>
        <entity name="loop-bars"><text font="heading" size="26" value="{hands}  ·  {loop.title}" color="ink"/></entity>
        <entity name="this-bar"><place anchor="top-left" y="32"/><show unless="leading-in"/><text size="18" message="piano.this-bar" color="dim"/></entity>
        <entity name="other-hand"><place anchor="top-right" x="-28" y="32"/><show unless="terminal"/><text size="18" message="practice.other-hand.{other-hand}" color="warning"/></entity>
        <entity name="leading-in"><place anchor="top-left" y="32"/><show when="leading-in"/><text size="18" message="practice.leading-in" color="warning"/></entity>
      </entity>
      <entity name="speed"><place anchor="top" y="60"/><show unless="covered"/><text font="digits" size="34" value="{speed:percent}" color="accent"/></entity>
      <entity name="metronome"><place anchor="top" x="-130" y="70"/><show when="metronome"/><text font="digits" size="16" message="practice.metronome" color="warning"/></entity>
      <entity name="lamps"><place anchor="top" y="98" width="320" height="20"/><use scene="piano-lamps"/></entity>
      <entity name="coach">
        <place anchor="top-right" x="-32" y="62" width="50%-192" height="56"/>
        <entity name="coach-stage"><text font="heading" size="26" message="coach.{coach}" color="ink"/></entity>
        <entity name="coach-words">
          <show unless="remarked"/>
          <entity name="coach-advice"><place anchor="top-right" y="32"/><show when="verdict" is="none onward"/><text size="18" message="advice.{coach}" color="dim"/></entity>
          <entity name="verdict"><place anchor="top-right" y="32"/><show when="verdict" is="again faster slower joined"/><text size="18" message="verdict.{verdict}" color="warning"/></entity>
        </entity>
        <entity name="remark"><place anchor="top-right" y="32"/><show unless="terminal"/><text size="18" value="{remark}" color="warning"/></entity>
        <entity name="last-pass">
          <place anchor="top-left" x="-56" y="3"/>
          <show when="passes"/>
          <text size="20" message="piano.last" color="ink"/>
        </entity>
      </entity>
    </entity>
    <entity name="remark-row">
      <place anchor="top" y="120" width="100%" height="30"/>
      <show when="terminal" unless="covered"/>
      <entity name="remark-row-back"><show when="remarked"/><rect color="night"/></entity>
      <entity name="remark-line"><place anchor="right" x="-32"/><text value="{remark}" color="warning"/></entity>
    </entity>
    <entity name="bottom">
      <place anchor="bottom" width="100%" height="44"/>
      <rect color="night"/>
      <entity name="hint-rows"><place anchor="bottom" width="100%" height="60"/><show when="terminal" unless="covered"/><rect color="night"/></entity>
      <entity name="hints"><place width="100%-48" height="28"/><show unless="covered"/><hints color="dim" key-color="ink" size="16" gap="16"/></entity>
    </entity>
    <entity name="notice"><show unless="covered"/><use scene="piano-notice"/></entity>
  </scene>

  <scene name="piano-setup">
    <entity name="backdrop"><use scene="backdrop"/></entity>
    <entity name="heading"><use scene="song-heading"/></entity>
    <entity name="menu">
      <place anchor="top-left" x="56" y="136" width="58%-56" height="100%-410"/>
      <use scene="menu"/>
    </entity>
    <entity name="reach">
      <place anchor="top-right" x="-56" y="136" width="42%-80" height="178"/>
      <sprite name="panel"/>
      <entity name="reach-heading"><place anchor="top-left" x="24" y="20" width="100%-48"/><text font="heading" size="28" message="piano.ask.{asking}" color="ink"/></entity>
      <entity name="reach-facts">
        <place anchor="top-left" x="24" y="62" width="100%-48" height="100"/>
        <show when="asking" is="nothing"/>
        <entity name="all-in-reach"><show unless="out-of-reach"/><text size="19" message="piano.all-in-reach" color="great"/></entity>
        <entity name="given"><show when="out-of-reach"/><text size="19" wrap="true" message="piano.given" color="dim"/></entity>
        <entity name="better-shift"><place anchor="top-left" y="52" width="100%" height="60"/><show when="better-shift"/><text size="19" wrap="true" message="piano.shift-more" color="warning"/></entity>
      </entity>
      <entity name="reach-asking">
        <show when="asking" is="lowest highest"/>
        <sprite name="outline" color="warning"/>
        <entity name="reach-how"><place anchor="top-left" x="24" y="62" width="100%-48" height="100"/><text size="19" wrap="true" message="piano.ask-how" color="warning"/></entity>
      </entity>
    </entity>
    <entity name="footer"><use scene="footer"/></entity>
    <entity name="piano">
      <place anchor="bottom" y="-66" width="100%-112" height="196"/>
      <clip/>
      <piano line="120" key-width="40" right="right-hand" left="left-hand" given="given"/>
      <entity name="keyboard"><use scene="keyboard"/></entity>
    </entity>
  </scene>
</skin>
