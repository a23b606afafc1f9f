<skin format="1">
  <scene name="sound-devices">
    <entity name="backdrop"><use scene="dim-backdrop"/></entity>
    <entity name="heading">
      <place anchor="top-left" x="56" y="40" width="100%-112"/>
      <text font="heading" size="48" message="setting.sound_device" color="ink"/>
    </entity>
    <entity name="about">
      <place anchor="top-left" x="56" y="94" width="100%-112"/>
      <text size="22" message="sound-devices.about" color="dim"/>
    </entity>
    <entity name="menu">
      <place anchor="top-left" x="56" y="156" width="100%-112" height="100%-236"/>
      <animate on="enter" ms="300" x="-30 0" opacity="0 1" ease="out"/>
      <use scene="slim-menu"/>
    </entity>
    <entity name="footer"><use scene="footer"/></entity>
  </scene>
</skin>
