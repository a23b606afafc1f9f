<skin format="1">
  <!-- What the retry key does and how long it has been held, in whatever box uses it. -->
  <scene name="retry">
    <entity name="retry-prompt">
      <show unless="covered"/>
      <animate on="retry.pressed" ms="1600" opacity="1 1 1 1 0"/>
      <rect color="night"/>
      <entity name="retry-words"><place y="-4" width="100%-16"/><text font="heading" size="22" message="play.hold-to-retry" color="ink"/></entity>
      <entity name="retry-gauge"><place anchor="bottom" height="8"/><rect color="faint"/><gauge value="retry" color="warning"/></entity>
    </entity>
  </scene>
</skin>
