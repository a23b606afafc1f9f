<!-- The default skin: its colours, and the pieces that its screens share.
     Each screen is a file in scenes/. Units are pixels of a screen 720 high, with y pointing down. -->
<skin name="Night" author="Stavefall" format="1">
  <color name="ink" value="#f4f5ff"/>
  <color name="dim" value="#a9b0e0"/>
  <color name="faint" value="#aab4ff2e"/>
  <color name="night" value="#05061a"/>
  <color name="accent" value="#3fe0ff"/>
  <color name="warning" value="#ffcf5a"/>

  <color name="outer" value="#3fe0ff"/>
  <color name="inner" value="#ff62c8"/>
  <color name="middle" value="#ffcf5a"/>

  <color name="stage-glow" value="#7a5cff"/>
  <color name="stage-edge" value="#9d8cff"/>
  <color name="card" value="#1a1c48"/>
  <color name="star-power" value="#7fe4ff"/>

  <!-- Notes take these when the player asks for colours by beat. -->
  <color name="beat-1" value="#ff4058"/>
  <color name="beat-2" value="#3c9cff"/>
  <color name="beat-3" value="#c070ff"/>
  <color name="beat-4" value="#ffdc38"/>
  <color name="beat-6" value="#ff8cd8"/>
  <color name="beat-8" value="#ff9838"/>
  <color name="beat-other" value="#58e8a0"/>

  <color name="perfect" value="#9ff3ff"/>
  <color name="great" value="#6dffb0"/>
  <color name="good" value="#ffd966"/>
  <color name="ok" value="#ff9d5c"/>
  <color name="miss" value="#ff5c7a"/>
  <color name="timing-none" value="ink"/>
  <color name="timing-early" value="#7db4ff"/>
  <color name="timing-late" value="#ff9d5c"/>

  <color name="plan-learn" value="warning"/>
  <color name="plan-review" value="accent"/>
  <color name="plan-done" value="great"/>
  <color name="map-untried" value="#343a6e"/>
  <color name="map-weak" value="miss"/>
  <color name="map-near" value="good"/>
  <color name="map-mastered" value="great"/>
  <color name="day-free" value="#1c2048"/>
  <color name="day-short" value="#23608c"/>

  <color name="lamp-none" value="faint"/>
  <color name="lamp-cleared" value="great"/>
  <color name="lamp-full-combo" value="accent"/>
  <color name="lamp-all-perfect" value="warning"/>

  <color name="grade-SS" value="#fff2b0"/>
  <color name="grade-S" value="#ffcf5a"/>
  <color name="grade-A" value="#6dffb0"/>
  <color name="grade-B" value="#3fe0ff"/>
  <color name="grade-C" value="#c79bff"/>
  <color name="grade-D" value="#ff5c7a"/>

  <scene name="backdrop">
    <entity name="sky"><show unless="ascii"/><sprite name="sky" fit="cover"/></entity>
    <entity name="twinkle">
      <place anchor="top" x="6%" width="40%" height="40%"/>
      <show unless="terminal"/>
      <particles count="14" size="18" ms="4200" color="#cfd8ff"/>
    </entity>
    <entity name="fireflies">
      <place anchor="bottom" height="32%"/>
      <show unless="terminal"/>
      <particles count="16" size="16" ms="7000" x="30" y="-90" color="#8dffd9" opacity="0.7"/>
    </entity>
  </scene>

  <!-- For screens that are mostly rows, through whose gaps the sky would glint. -->
  <scene name="dim-backdrop">
    <entity name="dim-sky"><use scene="backdrop"/></entity>
    <entity name="dim-veil"><rect color="night" opacity="0.62"/></entity>
  </scene>

  <!-- The key hints, and whatever the player has just been told. -->
  <scene name="footer">
    <entity name="footer-shade">
      <place anchor="bottom" width="100%" height="96"/>
      <sprite name="fade-up" color="night" opacity="0.85"/>
    </entity>
    <entity name="hints">
      <place anchor="bottom-left" x="56" y="-22" width="100%-112" height="28"/>
      <hints color="dim" key-color="ink"/>
    </entity>
    <entity name="footer-notice"><use scene="notice"/></entity>
  </scene>

  <scene name="notice">
    <entity name="notice">
      <animate on="notice.given" ms="7000" opacity="1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 0"/>
      <entity name="notice-card">
        <place anchor="top-right" x="-24" y="14" width="600" height="88"/>
        <show unless="terminal"/>
        <animate on="notice.given" ms="250" y="-40 0" ease="out"/>
        <sprite name="plate" color="card"/>
        <sprite name="outline" color="warning" opacity="0.7"/>
        <entity name="notice-word">
          <place anchor="top-left" x="22" y="10" width="100%-44"/>
          <text font="heading" size="22" value="{notice}" color="warning"/>
        </entity>
        <entity name="notice-detail">
          <place anchor="top-left" x="22" y="38" width="100%-44" height="46"/>
          <text size="17" wrap="true" value="{notice.detail}" color="ink"/>
        </entity>
      </entity>
      <entity name="notice-band">
        <place anchor="top" width="100%" height="90"/>
        <show when="terminal"/>
        <rect color="night"/>
        <entity name="band-word"><place anchor="top-left" x="30" width="100%-60"/><text value="{notice}" color="warning"/></entity>
        <entity name="band-detail"><place anchor="top-left" x="30" y="30" width="100%-60" height="60"/><text wrap="true" value="{notice.detail}" color="ink"/></entity>
      </entity>
    </entity>
    <entity name="busy">
      <place anchor="center" width="300" height="90"/>
      <show when="busy"/>
      <animate on="busy.begun" ms="400" opacity="0 0 1"/>
      <sprite name="plate" color="card"/>
      <sprite name="outline" color="accent"/>
      <entity name="busy-word"><place/><text font="heading" size="26" message="busy" color="ink"/></entity>
    </entity>
  </scene>

  <!-- A screen's menu, in whatever box uses it. -->
  <scene name="menu">
    <entity name="menu-rows">
      <list of="menu" row="43" gap="4"/>
      <entity name="menu-row">
        <sprite name="panel"/>
        <button/>
      </entity>
      <entity name="menu-hover">
        <show hover="true"/>
        <sprite name="plate" color="faint" opacity="0.5"/>
      </entity>
      <entity name="menu-selection">
        <show when="menu.selected"/>
        <animate on="menu.moved" ms="140" opacity="0.3 1" ease="out"/>
        <sprite name="plate" color="accent" opacity="0.16"/>
        <sprite name="outline" color="accent"/>
      </entity>
      <entity name="menu-label">
        <place anchor="left" x="22" width="100%-44"/>
        <text font="heading" size="24" value="{menu.label}" color="ink"/>
      </entity>
      <entity name="menu-setting">
        <place anchor="right" x="-6" width="52%"/>
        <entity name="menu-value">
          <place width="100%-80"/>
          <text size="23" value="{menu.value}" color="accent"/>
        </entity>
        <entity name="menu-slider">
          <place width="100%-96"/>
          <show when="menu.slider"/>
          <button key="slider"/>
          <entity name="menu-least"><place anchor="left" y="-1"/><text size="16" value="{menu.least:1}" color="dim"/></entity>
          <entity name="menu-most"><place anchor="right" y="-1"/><text size="16" value="{menu.most:1}" color="dim"/></entity>
          <entity name="menu-track"><place anchor="bottom" y="-7" height="3"/><show unless="terminal"/><rect color="faint"/><gauge value="menu.share" color="accent"/></entity>
          <entity name="menu-thumb"><place anchor="bottom" y="-4" height="9"/><show unless="terminal"/><marks of="menu.thumb" thickness="6" color="ink"/></entity>
        </entity>
        <entity name="menu-less">
          <place anchor="left" width="40"/>
          <show when="menu.adjustable"/>
          <button key="left"/>
          <entity name="menu-less-arrow"><place/><show unless="terminal"/><sprite name="arrow-left" color="dim"/></entity>
          <entity name="menu-less-sign"><place/><show when="terminal"/><text value="&lt;" color="dim"/></entity>
        </entity>
        <entity name="menu-more">
          <place anchor="right" width="40"/>
          <show when="menu.adjustable"/>
          <button key="right"/>
          <entity name="menu-more-arrow"><place/><show unless="terminal"/><sprite name="arrow-right" color="dim"/></entity>
          <entity name="menu-more-sign"><place/><show when="terminal"/><text value="&gt;" color="dim"/></entity>
        </entity>
      </entity>
    </entity>
  </scene>

  <!-- The song's name, at the top of a screen about one chart. -->
  <scene name="song-heading">
    <entity name="heading-title">
      <place anchor="top-left" x="56" y="40" width="100%-112"/>
      <text font="heading" size="48" value="{title}" color="ink"/>
    </entity>
    <entity name="heading-chart">
      <place anchor="top-left" x="56" y="94" width="100%-112"/>
      <text size="22" message="chart" color="dim"/>
    </entity>
  </scene>
</skin>
