<skin format="1">
  <!-- Notes that have a key are much brighter than those that have none, and every line is solid. -->
  <scene name="editor">
    <entity name="ruler">
      <place anchor="top" height="46"/>
      <roll-ruler margin="48" size="19" label="ink" bar="ink" playhead="accent" section="accent" doubtful="#8a0022"/>
    </entity>
    <entity name="roll">
      <place anchor="top" y="28%+4" height="30%-12"/>
      <show when="music"/>
      <roll margin="48" unnumbered="true" size="16" right="good" given="#666" picked="ink" label="ink" bar="rule" beat="#333" stripe="#00000000"
        playhead="accent" thickness="0.8"/>
    </entity>
    <entity name="lanes">
      <place anchor="bottom" height="42%"/>
      <roll-lanes margin="48" size="20" outer="outer" inner="inner" middle="middle" label="ink" bar="dim" beat="#777" snap="#3a3a3a"
        stripe="#00000000" cursor="#ffffff28" playhead="accent" picked="accent" edge="night" warning="ok" error="miss"/>
    </entity>
  </scene>

  <scene name="editor-wave">
    <entity name="wave-levels"><roll-wave margin="48" bar="ink" beat="#555" playhead="accent" peak="#8c8c8c" body="ink" handle="accent" doubtful="#ff668550"/></entity>
  </scene>

  <scene name="editor-dialog" over="true">
    <entity name="veil"><rect color="night"/></entity>
  </scene>
</skin>
