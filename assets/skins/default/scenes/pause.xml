<skin format="1">
  <scene name="pause" over="true">
    <entity name="veil">
      <animate on="enter" ms="150" opacity="0 1"/>
      <rect color="night" opacity="0.8"/>
    </entity>
    <entity name="heading">
      <place anchor="top" y="30"/>
      <text font="digits" size="48" value="{heading}" color="ink"/>
    </entity>
    <entity name="menu">
      <place anchor="top" y="98" width="560" height="100%-168"/>
      <animate on="enter" ms="200" y="20 0" opacity="0 1" ease="out"/>
      <use scene="menu"/>
    </entity>
    <entity name="footer"><use scene="footer"/></entity>
  </scene>
</skin>
