<!-- Arrows in the colours of the beat, with a dancer beside them. The menus are the default skin's, in other colours. -->
<skin name="Arrows" author="Stavefall" format="1">
  <color name="dim" value="#c4aee8"/>
  <color name="faint" value="#ff8ae02e"/>
  <color name="night" value="#08021a"/>
  <color name="card" value="#26104e"/>
  <color name="accent" value="#40e8ff"/>
  <color name="inner" value="#ff4cc0"/>
  <color name="stage-glow" value="#ff4cc0"/>
  <color name="stage-edge" value="#ff6cd8"/>
  <color name="map-untried" value="#40246e"/>
  <color name="day-free" value="#24104a"/>

  <!-- There is one arrow, and it points down. The middle lane of an odd number has a picture of its own. -->
  <variant rotate="90" for="2k_lane1 4k_lane1 6k_lane1 7k_lane1 8k_lane1 8k_lane5 9k_lane1 9k_lane6"/>
  <variant rotate="-90" for="2k_lane2 4k_lane4 6k_lane6 7k_lane7 8k_lane4 8k_lane8 9k_lane4 9k_lane9"/>
  <variant rotate="180" for="4k_lane3 6k_lane4 7k_lane5 8k_lane3 8k_lane7 9k_lane3 9k_lane8"/>
  <variant rotate="45" for="5k_lane1 10k_lane1 10k_lane6"/>
  <variant rotate="-45" for="5k_lane5 10k_lane5 10k_lane10"/>
  <variant rotate="135" for="3k_lane1 5k_lane2 6k_lane2 7k_lane2 10k_lane2 10k_lane7"/>
  <variant rotate="-135" for="3k_lane3 5k_lane4 6k_lane5 7k_lane6 10k_lane4 10k_lane9"/>

  <!-- It is grey, and takes its colour from its place in the beat. -->
  <variant of="note note-lift" color="beat-other"/>
  <variant of="note note-lift" for="div1" color="beat-1"/>
  <variant of="note note-lift" for="div2" color="beat-2"/>
  <variant of="note note-lift" for="div3" color="beat-3"/>
  <variant of="note note-lift" for="div4" color="beat-4"/>
  <variant of="note note-lift" for="div6" color="beat-6"/>
  <variant of="note note-lift" for="div8" color="beat-8"/>
  <variant of="hold-body hold-tail" color="#58f0a0"/>

  <!-- The sun would dazzle behind a menu's words, so only the play screen shows it at full strength. -->
  <scene name="backdrop">
    <entity name="fireflies" remove="true"/>
    <entity name="dusk"><rect color="night" opacity="0.66"/></entity>
  </scene>
  <scene name="dim-backdrop">
    <entity name="dim-veil"><rect color="night" opacity="0.3"/></entity>
  </scene>
</skin>
