<!-- Gems on a fretboard that runs out over a stage. The menus are the default skin's, in other colours. -->
<skin name="Highway" author="Stavefall" format="1">
  <color name="ink" value="#fff6ec"/>
  <color name="dim" value="#c9b4a8"/>
  <color name="faint" value="#ffd9b02e"/>
  <color name="night" value="#0a0607"/>
  <color name="card" value="#241a1c"/>
  <color name="accent" value="#ffa538"/>
  <color name="warning" value="#ffd81f"/>
  <color name="stage-glow" value="#ff6a28"/>
  <color name="stage-edge" value="#ffb070"/>

  <color name="outer" value="#ffa538"/>
  <color name="inner" value="#ff5a64"/>
  <color name="middle" value="#ffd81f"/>
  <color name="right-hand" value="outer"/>
  <color name="left-hand" value="#5aa8ff"/>
  <color name="given" value="#64545a"/>

  <color name="perfect" value="#fff0b8"/>
  <color name="plan-review" value="accent"/>
  <color name="map-untried" value="#463638"/>
  <color name="day-free" value="#2a2022"/>
  <color name="day-short" value="#8a5420"/>

  <!-- The spotlights would dazzle behind a menu's words, so only the play screen shows them at full strength. -->
  <scene name="backdrop">
    <entity name="twinkle" remove="true"/>
    <entity name="fireflies" remove="true"/>
    <entity name="house-lights"><rect color="night" opacity="0.66"/></entity>
  </scene>
  <scene name="dim-backdrop">
    <entity name="dim-veil"><rect color="night" opacity="0.2"/></entity>
  </scene>
</skin>
