<skin format="1">
  <!-- Lies over every screen while the setting show_stats is on. It keeps below the key hints. -->
  <scene name="stats" over="true">
    <entity name="stats">
      <place anchor="bottom-right" width="380" height="20"/>
      <show unless="terminal"/>
      <rect color="night" opacity="0.9"/>
      <entity name="stats-figures"><place anchor="right" x="-10"/><text size="15" message="stats.figures" color="ink"/></entity>
    </entity>
    <entity name="stats-band">
      <place anchor="top" width="100%" height="30"/>
      <show when="terminal"/>
      <rect color="night"/>
      <text message="stats.figures" color="ink"/>
    </entity>
  </scene>
</skin>
