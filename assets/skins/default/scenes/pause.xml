<skin format="1">
  <scene name="pause" over="true">
    <entity name="veil">
      <animate on="enter" ms="150" opacity="0 1"/>
      <rect color="night" opacity="0.8"/>
    </entity>
    <entity name="heading">
      <place y="-170"/>
      <text font="digits" size="56" message="pause.heading" color="ink"/>
    </entity>
    <entity name="menu">
      <place y="70" width="440" height="372"/>
      <animate on="enter" ms="200" y="20 0" opacity="0 1" ease="out"/>
      <use scene="menu"/>
    </entity>
    <entity name="footer"><use scene="footer"/></entity>
  </scene>
</skin>
