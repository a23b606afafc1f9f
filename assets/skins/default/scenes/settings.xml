<skin format="1">
  <scene name="settings">
    <entity name="backdrop"><use scene="dim-backdrop"/></entity>
    <entity name="heading">
      <place anchor="top-left" x="56" y="40"/>
      <text font="heading" size="48" message="settings.heading" color="ink"/>
    </entity>
    <entity name="pages">
      <place anchor="top-left" x="56" y="124" width="210" height="426"/>
      <list of="pages" row="54" gap="6"/>
      <entity name="page-hover"><show hover="true"/><sprite name="plate" color="faint" opacity="0.5"/></entity>
      <entity name="page-selection">
        <show when="pages.selected"/>
        <animate on="pages.moved" ms="140" opacity="0.3 1" ease="out"/>
        <sprite name="plate" color="inner" opacity="0.22"/>
        <sprite name="outline" color="inner"/>
      </entity>
      <entity name="page-name"><place anchor="left" x="22" width="100%-30"/><text font="heading" size="24" message="settings.page.{pages.name}" color="ink"/></entity>
    </entity>
    <entity name="menu">
      <place anchor="top-left" x="290" y="124" width="100%-346" height="426"/>
      <animate on="enter" ms="300" x="-30 0" opacity="0 1" ease="out"/>
      <use scene="slim-menu"/>
    </entity>
    <entity name="help">
      <place anchor="top-left" x="290" y="562" width="100%-346" height="78"/>
      <sprite name="panel"/>
      <entity name="help-words"><place anchor="left" x="22" width="100%-44" height="64"/><text size="20" wrap="true" spacing="1.5" value="{help}" color="dim"/></entity>
    </entity>
    <entity name="footer"><use scene="footer"/></entity>
  </scene>

  <!-- A long menu, whose labels may be long too. -->
  <scene name="slim-menu">
    <entity name="slim-rows">
      <list of="menu" row="48" gap="5"/>
      <entity name="slim-row"><sprite name="panel"/><button/></entity>
      <entity name="slim-hover"><show hover="true"/><sprite name="plate" color="faint" opacity="0.5"/></entity>
      <entity name="slim-selection">
        <show when="menu.selected"/>
        <animate on="menu.moved" ms="140" opacity="0.3 1" ease="out"/>
        <sprite name="plate" color="accent" opacity="0.16"/>
        <sprite name="outline" color="accent"/>
      </entity>
      <entity name="slim-label"><place anchor="left" x="22" width="64%-30"/><text size="23" value="{menu.label}" color="ink"/></entity>
      <entity name="slim-setting">
        <place anchor="right" x="-6" width="36%"/>
        <entity name="slim-value"><place width="100%-72"/><text size="22" value="{menu.value}" color="accent"/></entity>
        <entity name="slim-less">
          <place anchor="left" width="40"/>
          <show when="menu.adjustable"/>
          <button key="left"/>
          <entity name="slim-less-arrow"><place/><show unless="terminal"/><sprite name="arrow-left" color="dim"/></entity>
          <entity name="slim-less-sign"><place/><show when="terminal"/><text value="&lt;" color="dim"/></entity>
        </entity>
        <entity name="slim-more">
          <place anchor="right" width="40"/>
          <show when="menu.adjustable"/>
          <button key="right"/>
          <entity name="slim-more-arrow"><place/><show unless="terminal"/><sprite name="arrow-right" color="dim"/></entity>
          <entity name="slim-more-sign"><place/><show when="terminal"/><text value="&gt;" color="dim"/></entity>
        </entity>
      </entity>
    </entity>
  </scene>

  <scene name="lane-options">
    <entity name="backdrop"><use scene="dim-backdrop"/></entity>
    <entity name="heading">
      <place anchor="top-left" x="56" y="40"/>
      <text font="heading" size="48" message="setting.playfield" color="ink"/>
    </entity>
    <entity name="menu">
      <place anchor="top-left" x="56" y="124" width="500" height="426"/>
      <animate on="enter" ms="300" x="-30 0" opacity="0 1" ease="out"/>
      <use scene="slim-menu"/>
    </entity>
    <entity name="preview">
      <place anchor="top-right" x="-56" y="124" width="100%-636" height="419"/>
      <sprite name="panel"/>
      <entity name="preview-screen"><place width="100%-20" height="100%-20"/><screen of="preview"/></entity>
    </entity>
    <entity name="help">
      <place anchor="top-left" x="56" y="562" width="100%-112" height="78"/>
      <sprite name="panel"/>
      <entity name="help-words"><place anchor="left" x="22" width="100%-44" height="64"/><text size="20" wrap="true" spacing="1.5" value="{help}" color="dim"/></entity>
    </entity>
    <entity name="footer"><use scene="footer"/></entity>
  </scene>
  <!-- Its rows are short, so their values need more of them. -->
  <scene name="lane-options">
    <entity name="slim-label"><place anchor="left" x="22" width="52%-26"/><text size="23" value="{menu.label}" color="ink"/></entity>
    <entity name="slim-setting" keep-children="true"><place anchor="right" x="-6" width="48%"/></entity>
  </scene>
</skin>
