<skin format="1">
  <scene name="songs">
    <entity name="backdrop"><use scene="backdrop"/></entity>
    <entity name="logo">
      <place anchor="top-left" x="56" y="42"/>
      <sprite name="logo"/>
    </entity>
    <entity name="name">
      <place anchor="top-left" x="128" y="42"/>
      <text font="digits" size="56" message="name" color="ink"/>
    </entity>
    <entity name="tagline">
      <place anchor="top-left" x="56" y="110"/>
      <text size="22" message="songs.drop" color="dim"/>
    </entity>

    <entity name="songs">
      <place anchor="top-left" x="56" y="168" width="52%-56" height="100%-248"/>
      <animate on="enter" ms="300" x="-30 0" opacity="0 1" ease="out"/>
      <list of="songs" row="78" gap="10"/>
      <entity name="row"><sprite name="panel"/><button/></entity>
      <entity name="row-hover"><show hover="true"/><sprite name="plate" color="faint" opacity="0.5"/></entity>
      <entity name="row-selection">
        <show when="songs.selected"/>
        <animate on="songs.moved" ms="140" opacity="0.3 1" ease="out"/>
        <sprite name="plate" color="accent" opacity="0.16"/>
        <sprite name="outline" color="accent"/>
      </entity>
      <entity name="row-title">
        <place anchor="top-left" x="22" y="13" width="100%-130"/>
        <text font="heading" size="28" value="{songs.title}" color="ink"/>
      </entity>
      <entity name="row-artist">
        <place anchor="top-left" x="22" y="45" width="100%-130"/>
        <text size="19" value="{songs.artist}" color="dim"/>
      </entity>
      <entity name="row-length">
        <place anchor="right" x="-22"/>
        <text font="digits" size="22" value="{songs.length:clock}" color="dim"/>
      </entity>
    </entity>

    <entity name="details">
      <place anchor="top-right" x="-56" y="408" width="48%-88" height="190"/>
      <show when="songs"/>
      <sprite name="panel"/>
      <entity name="details-title">
        <place anchor="top-left" x="24" y="20" width="100%-48"/>
        <text font="heading" size="30" value="{songs.title}" color="ink"/>
      </entity>
      <entity name="details-facts">
        <place anchor="top-left" x="24" y="56" width="100%-48"/>
        <text size="19" message="songs.facts" color="dim"/>
      </entity>
      <entity name="details-density">
        <place anchor="bottom" y="-24" width="100%-48" height="68"/>
        <graph of="songs.density" color="accent" opacity="0.8"/>
      </entity>
    </entity>
    <entity name="footer"><use scene="footer"/></entity>
  </scene>
</skin>
