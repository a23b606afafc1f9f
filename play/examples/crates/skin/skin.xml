<skin name="Crates" format="1">
  <scene name="crates">
    <entity name="backdrop"><use scene="backdrop"/></entity>
    <entity name="board">
      <place width="100%-160" height="480"/>
      <tiles of="stage" for="# .oOpP" color="night" opacity="0.85" sprite="pill"/>
      <tiles of="stage" for="#" color="#4a4f9c" size="0.94"/>
      <tiles of="stage" for=".OP" color="great" size="0.3"/>
      <tiles of="stage" for="o" color="warning" size="0.76"/>
      <tiles of="stage" for="O" color="great" size="0.76"/>
      <tiles of="stage" for="pP" color="inner" size="0.56"/>
    </entity>
    <entity name="moves">
      <place anchor="top" y="44"/>
      <show unless="cleared"/>
      <text font="heading" size="36" message="crates.moves"/>
    </entity>
    <entity name="cleared">
      <place anchor="top" y="44"/>
      <show when="cleared"/>
      <animate on="moved" scale="1.5 1" ms="300" ease="out"/>
      <text font="heading" size="36" message="crates.cleared" color="great"/>
    </entity>
    <entity name="footer"><use scene="footer"/></entity>
  </scene>
</skin>
