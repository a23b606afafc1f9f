<skin format="1">
  <scene name="skins">
    <entity name="backdrop"><use scene="dim-backdrop"/></entity>
    <entity name="heading">
      <place anchor="top-left" x="56" y="40"/>
      <text font="heading" size="48" message="skins.heading" color="ink"/>
    </entity>
    <entity name="tagline">
      <place anchor="top-left" x="56" y="94" width="100%-112"/>
      <text size="22" message="skins.drop" color="dim"/>
    </entity>

    <entity name="skins">
      <place anchor="top-left" x="56" y="148" width="37%-56" height="100%-228"/>
      <animate on="enter" ms="300" x="-30 0" opacity="0 1" ease="out"/>
      <list of="skins" row="75" gap="8"/>
      <entity name="row"><sprite name="panel"/><button/></entity>
      <entity name="row-hover"><show hover="true"/><sprite name="plate" color="faint" opacity="0.5"/></entity>
      <entity name="row-selection">
        <show when="skins.selected"/>
        <animate on="skins.moved" ms="140" opacity="0.3 1" ease="out"/>
        <sprite name="plate" color="accent" opacity="0.16"/>
        <sprite name="outline" color="accent"/>
      </entity>
      <entity name="row-picture">
        <place anchor="left" x="10" width="104" height="58"/>
        <show unless="terminal"/>
        <rect color="night"/>
        <picture of="skins.picture"/>
        <entity name="row-broken"><place/><show when="skins.state" is="broken"/><text font="heading" size="32" value="!" color="warning"/></entity>
      </entity>
      <entity name="row-words">
        <place anchor="right" width="100%-108"/>
        <entity name="row-name"><place anchor="left" x="20" y="-12" width="100%-32"/><text font="heading" size="24" value="{skins.name}" color="ink"/></entity>
        <entity name="row-in-use">
          <place anchor="left" x="20" y="16"/>
          <show when="skins.in-use"/>
          <text size="18" message="skins.in-use" color="accent"/>
        </entity>
        <entity name="row-origin">
          <place anchor="left" x="20" y="16" width="100%-32"/>
          <show when="skins.state" is="unread sound" unless="skins.in-use"/>
          <text size="18" message="skins.origin" color="dim"/>
        </entity>
        <entity name="row-fault">
          <place anchor="left" x="20" y="16" width="100%-32"/>
          <show when="skins.state" is="faulty broken" unless="skins.in-use"/>
          <text size="18" message="skins.fault" color="warning"/>
        </entity>
      </entity>
    </entity>

    <entity name="details">
      <place anchor="top-right" x="-56" y="148" width="63%-80" height="100%-228"/>
      <sprite name="panel"/>
      <entity name="preview"><place anchor="top" y="16" width="100%-32" height="100%-100"/><screen of="preview"/></entity>
      <entity name="details-broken">
        <place y="-34"/>
        <show when="skins.state" is="broken"/>
        <text font="heading" size="32" message="skins.fault" color="warning"/>
      </entity>
      <entity name="details-title">
        <place anchor="bottom-left" x="18" y="-42" width="100%-48"/>
        <text font="heading" size="28" value="{title}" color="ink"/>
      </entity>
      <entity name="details-author">
        <place anchor="bottom-left" x="18" y="-16" width="100%-48"/>
        <show when="author" unless="fault"/>
        <text size="19" message="skins.author" color="dim"/>
      </entity>
      <entity name="details-fault">
        <place anchor="bottom-left" x="18" y="-6" width="100%-48" height="36"/>
        <text size="16" wrap="true" value="{fault}" color="warning"/>
      </entity>
    </entity>
    <entity name="footer"><use scene="footer"/></entity>
  </scene>
</skin>
