<skin format="1">
  <scene name="binding">
    <entity name="backdrop"><use scene="dim-backdrop"/></entity>
    <entity name="heading">
      <place anchor="top-left" x="56" y="40"/>
      <text font="heading" size="48" message="setting.keys" color="ink"/>
    </entity>
    <entity name="menu">
      <place anchor="top-left" x="56" y="124" width="60%-56" height="426"/>
      <animate on="enter" ms="300" x="-30 0" opacity="0 1" ease="out"/>
      <list of="menu" row="42" gap="5"/>
      <entity name="row"><sprite name="panel"/><button/></entity>
      <entity name="row-hover"><show hover="true"/><sprite name="plate" color="faint" opacity="0.5"/></entity>
      <entity name="row-lit"><show when="menu.lit"/><sprite name="plate" color="inner" opacity="0.45"/></entity>
      <entity name="row-selection">
        <show when="menu.selected"/>
        <animate on="menu.moved" ms="140" opacity="0.3 1" ease="out"/>
        <sprite name="plate" color="accent" opacity="0.16"/>
        <sprite name="outline" color="accent"/>
      </entity>
      <entity name="row-label"><place anchor="left" x="22" width="50%-22"/><text size="22" value="{menu.label}" color="ink"/></entity>
      <entity name="row-keys">
        <place anchor="right" x="-22" width="76%-22"/>
        <show unless="menu.adjustable"/>
        <text size="21" value="{menu.value}" color="accent"/>
      </entity>
      <entity name="row-setting">
        <place anchor="right" x="-6" width="50%"/>
        <show when="menu.adjustable"/>
        <entity name="row-value"><place width="100%-72"/><text size="21" value="{menu.value}" color="accent"/></entity>
        <entity name="row-less">
          <place anchor="left" width="40"/>
          <button key="left"/>
          <entity name="row-less-arrow"><place/><show unless="terminal"/><sprite name="arrow-left" color="dim"/></entity>
          <entity name="row-less-sign"><place/><show when="terminal"/><text value="&lt;" color="dim"/></entity>
        </entity>
        <entity name="row-more">
          <place anchor="right" width="40"/>
          <button key="right"/>
          <entity name="row-more-arrow"><place/><show unless="terminal"/><sprite name="arrow-right" color="dim"/></entity>
          <entity name="row-more-sign"><place/><show when="terminal"/><text value="&gt;" color="dim"/></entity>
        </entity>
      </entity>
    </entity>

    <entity name="live">
      <place anchor="top-right" x="-56" y="124" width="40%-72" height="418"/>
      <sprite name="panel"/>
      <entity name="live-heading"><place anchor="top-left" x="22" y="16"/><text font="heading" size="22" message="binding.live" color="ink"/></entity>
      <entity name="live-empty">
        <place anchor="top-left" x="22" y="62" width="100%-44" height="90"/>
        <show unless="log"/>
        <text size="19" wrap="true" spacing="1.5" message="binding.live-empty" color="dim"/>
      </entity>
      <entity name="log">
        <place anchor="top" y="60" width="100%-44" height="244"/>
        <list of="log" row="30"/>
        <entity name="log-key"><place anchor="left" width="40%"/><text font="heading" size="19" value="{log.key}" color="ink"/></entity>
        <entity name="log-struck">
          <place anchor="left" x="34%" width="34%"/>
          <show when="log.velocity"/>
          <entity name="log-velocity"><place anchor="left"/><text size="18" value="{log.velocity}" color="dim"/></entity>
          <entity name="log-gauge"><place anchor="right" width="100%-46" height="6"/><rect color="faint"/><gauge value="log.velocity" max="127" color="accent"/></entity>
        </entity>
        <entity name="log-counted">
          <show when="log.fault" is="none"/>
          <entity name="log-lane"><place anchor="right"/><show when="log.lane"/><text size="19" message="binding.played" color="great"/></entity>
          <entity name="log-action"><place anchor="right" width="30%"/><text size="19" value="{log.action}" color="great"/></entity>
        </entity>
        <entity name="log-fault"><place anchor="right"/><text size="19" message="fault.{log.fault}" color="warning"/></entity>
      </entity>
      <entity name="plugged">
        <place anchor="bottom" y="-12" width="100%-44" height="88"/>
        <entity name="plugged-rule"><place anchor="top" height="1"/><rect color="faint"/></entity>
        <entity name="plugged-names"><place anchor="left" width="100%" height="64"/><show when="devices"/><text size="18" wrap="true" spacing="1.5" message="binding.plugged" color="dim"/></entity>
        <entity name="plugged-none"><place anchor="left" width="100%" height="64"/><show unless="devices"/><text size="18" wrap="true" spacing="1.5" message="binding.none-plugged" color="dim"/></entity>
      </entity>
    </entity>

    <entity name="outcome">
      <place anchor="top-left" x="56" y="562" width="100%-112" height="78"/>
      <sprite name="panel"/>
      <entity name="outcome-learning"><show when="learning"/><sprite name="outline" color="warning"/></entity>
      <entity name="outcome-words"><place anchor="left" x="22" width="100%-44" height="64"/><text size="20" wrap="true" spacing="1.5" value="{outcome}" color="ink"/></entity>
    </entity>
    <entity name="footer"><use scene="footer"/></entity>
  </scene>
</skin>
