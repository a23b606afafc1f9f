<!-- High contrast, safe for colour-blind players, and still. All text is at least 7:1 against what is behind it.
     Lanes and judgements each differ in shape and in brightness, so hue is never needed to tell them apart. -->
<skin name="High Contrast" author="Stavefall" format="1" still="true">
  <color name="ink" value="#ffffff"/>
  <color name="dim" value="#e6e6e6"/>
  <color name="faint" value="#ffffff5c"/>
  <color name="rule" value="#8c8c8c"/>
  <color name="night" value="#000000"/>
  <color name="accent" value="#ffe100"/>
  <color name="warning" value="#ffe100"/>

  <color name="outer" value="#ffffff"/>
  <color name="inner" value="#3d9bff"/>
  <color name="middle" value="#ffb000"/>

  <color name="card" value="night"/>
  <color name="star-power" value="accent"/>

  <!-- The commonest places in the beat differ in brightness too. -->
  <color name="beat-1" value="#ffffff"/>
  <color name="beat-2" value="#3d9bff"/>
  <color name="beat-3" value="#e060c0"/>
  <color name="beat-4" value="#ffc400"/>
  <color name="beat-6" value="#a04890"/>
  <color name="beat-8" value="#b06000"/>
  <color name="beat-other" value="#808080"/>

  <color name="perfect" value="#ffffff"/>
  <color name="great" value="#ffe45c"/>
  <color name="good" value="#6fd8ff"/>
  <color name="ok" value="#ff9d3a"/>
  <color name="miss" value="#ff6685"/>
  <color name="timing-none" value="ink"/>
  <color name="timing-early" value="good"/>
  <color name="timing-late" value="ok"/>

  <color name="plan-learn" value="accent"/>
  <color name="plan-review" value="good"/>
  <color name="plan-done" value="ink"/>
  <color name="map-untried" value="#333333"/>
  <color name="map-weak" value="#1f5fb0"/>
  <color name="map-near" value="good"/>
  <color name="map-mastered" value="ink"/>
  <color name="day-free" value="#262626"/>
  <color name="day-short" value="#857500"/>

  <color name="grade-SS" value="ink"/>
  <color name="grade-S" value="ink"/>
  <color name="grade-A" value="great"/>
  <color name="grade-B" value="good"/>
  <color name="grade-C" value="good"/>
  <color name="grade-D" value="#ffc180"/>

  <!-- On sheet music, a note that was hit is blue and a fault is orange. The lighter, the worse. -->
  <color name="sheet-paper" value="#ffffff"/>
  <color name="sheet-ink" value="#000000"/>
  <color name="sheet-staff" value="#000000"/>
  <color name="sheet-label" value="#000000"/>
  <color name="sheet-given" value="#8c8c8c"/>
  <color name="sheet-perfect" value="#0030e0"/>
  <color name="sheet-great" value="#0050f0"/>
  <color name="sheet-good" value="#006ae0"/>
  <color name="sheet-ok" value="#007ce0"/>
  <color name="sheet-miss" value="#f06800"/>
  <color name="sheet-wrong" value="#f06800"/>
  <color name="sheet-cursor" value="#ffe100"/>
  <color name="sheet-weak" value="#ff9d3a60"/>
  <color name="sheet-outside" value="#ffffff80"/>
  <color name="sheet-divider" value="#000000"/>

  <scene name="backdrop" inherit="false">
    <entity name="night"><rect color="night"/></entity>
  </scene>

  <scene name="footer">
    <entity name="footer-shade">
      <place anchor="bottom" height="62"/>
      <rect color="night"/>
      <entity name="footer-rule"><place anchor="top" height="2"/><rect color="rule"/></entity>
    </entity>
    <entity name="hints">
      <place anchor="bottom-left" x="56" y="-14" width="100%-112" height="32"/>
      <hints size="21" color="ink" key-color="ink"/>
    </entity>
  </scene>

  <scene name="notice">
    <entity name="notice-card" keep-children="true">
      <place anchor="top-right" x="-24" y="14" width="640" height="92"/>
      <show unless="terminal"/>
      <rect color="night"/>
      <sprite name="panel"/>
      <sprite name="outline"/>
    </entity>
  </scene>

  <!-- Mastery goes from dark to bright. -->
  <scene name="timeline">
    <entity name="heat"><heat of="mastery" min="0.45" none="#333" low="#1f5fb0" high="good" full="ink"/></entity>
    <entity name="loop-frame"><place width="100%+14" height="38"/><sprite name="outline"/></entity>
  </scene>

  <scene name="pause">
    <entity name="veil"><rect color="night"/></entity>
  </scene>
</skin>
