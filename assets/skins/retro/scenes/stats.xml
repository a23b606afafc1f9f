<skin format="1">
  <!-- This skin's key hints reach the foot of the screen, so the figures go at the top. -->
  <scene name="stats" over="true">
    <entity name="stats" keep-children="true">
      <place anchor="top-right" width="170" height="9"/>
      <show unless="terminal"/>
      <rect color="night"/>
    </entity>
  </scene>
</skin>
