<skin format="1">
  <scene name="browser">
    <entity name="backdrop"><use scene="dim-backdrop"/></entity>
    <entity name="path">
      <place anchor="top-left" x="56" y="52" width="100%-112"/>
      <text font="heading" size="34" value="{path}" color="ink"/>
    </entity>
    <entity name="search">
      <place anchor="top-left" x="56" y="108" width="70%" height="44"/>
      <use scene="search-box"/>
    </entity>
    <entity name="menu">
      <place anchor="top-left" x="56" y="168" width="70%" height="100%-246"/>
      <use scene="slim-menu"/>
    </entity>
    <entity name="footer"><use scene="footer"/></entity>
  </scene>
</skin>
