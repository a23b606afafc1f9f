<skin format="1">
  <!-- The colours that every <sheet> has, unless it names others. -->
  <color name="sheet-paper" value="#f7f3e8"/>
  <color name="sheet-ink" value="#14131f"/>
  <color name="sheet-staff" value="#55535f"/>
  <color name="sheet-label" value="#66647a"/>
  <color name="sheet-given" value="#a3a0a8"/>
  <color name="sheet-perfect" value="#0084d6"/>
  <color name="sheet-great" value="#0c9c4c"/>
  <color name="sheet-good" value="#b89000"/>
  <color name="sheet-ok" value="#e8720c"/>
  <color name="sheet-miss" value="#e0204c"/>
  <color name="sheet-wrong" value="#d818c8"/>
  <color name="sheet-cursor" value="#7a5cff50"/>
  <color name="sheet-weak" value="#ff6a3c48"/>
  <color name="sheet-picked" value="#3fb8ff48"/>
  <color name="sheet-outside" value="#f7f3e8a0"/>
  <color name="sheet-divider" value="#7a5cff"/>

  <!-- What "stavefall chart sheet" draws on a white page: a heading 120 high, and then each line in a box just high enough for it. -->
  <scene name="page-heading">
    <entity name="page-title"><place anchor="top" y="40" width="90%"/><text font="heading" size="36" value="{title}" color="#000"/></entity>
    <entity name="page-subtitle"><place anchor="top" y="82" width="90%"/><text size="19" value="{subtitle}" color="#000"/></entity>
  </scene>

  <!-- No staff is as large as these limits, so the line fills its box. -->
  <scene name="page-line">
    <entity name="page-music"><sheet margin="5%" min-space="1000" max-space="1000" paper="#00000000" ink="#000" staff="#000" label="#000"/></entity>
  </scene>
</skin>
