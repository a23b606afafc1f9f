<skin format="1">
  <!-- The tools of "stavefall skin preview". They always come from the default skin. -->
  <scene name="preview">
    <entity name="mat"><show when="shape.width"/><rect color="#33343c"/></entity>
    <entity name="sample"><screen of="sample"/><button key="canvas"/></entity>
    <entity name="tools">
      <show unless="bare"/>
      <entity name="switches">
        <place anchor="top" y="8" width="760" height="64"/>
        <use scene="preview-panel"/>
        <entity name="switch-keys"><place anchor="top-left" x="18" y="8" width="100%-36" height="24"/><hints of="switches" size="15" gap="16" color="dim" key-color="ink"/></entity>
        <entity name="pointing">
          <place anchor="bottom-left" x="18" y="-7" width="100%-36" height="22"/>
          <entity name="pointing-advice"><show unless="pointed"/><text size="17" message="preview.point" color="dim"/></entity>
          <entity name="pointing-source"><show when="pointed"/><text size="17" message="preview.source" color="ink"/></entity>
        </entity>
      </entity>
      <entity name="firing">
        <place anchor="left" x="8" y="8" width="220" height="504"/>
        <show when="firing"/>
        <use scene="preview-panel"/>
        <entity name="events">
          <place anchor="top" y="10" width="100%-20" height="100%-120"/>
          <list of="events" row="24"/>
          <entity name="event-button"><button/></entity>
          <entity name="event-hover"><show hover="true"/><rect color="faint"/></entity>
          <entity name="event-selection"><show when="events.selected"/><rect color="accent" opacity="0.25"/></entity>
          <entity name="event-name"><place anchor="left" x="8" width="100%-16"/><text size="17" value="{events.name}" color="ink"/></entity>
        </entity>
        <entity name="event-rule"><place anchor="bottom" y="-102" width="100%-20" height="1"/><rect color="faint"/></entity>
        <entity name="event-about"><place anchor="top-left" x="18" y="100%-94" width="100%-36" height="70"/><text size="15" wrap="true" value="{events.about}" color="dim"/></entity>
        <entity name="event-place"><place anchor="bottom-right" x="-14" y="-8"/><text size="15" value="{events.number}/{events}" color="dim"/></entity>
      </entity>
      <entity name="tools-low"><place anchor="bottom" y="-8" width="760" height="92"/><show unless="high"/><use scene="preview-tools"/></entity>
      <entity name="tools-high"><place anchor="top" y="92" width="760" height="92"/><show when="high"/><use scene="preview-tools"/></entity>
    </entity>
    <entity name="notice"><use scene="notice"/></entity>
  </scene>

  <scene name="preview-panel">
    <entity name="panel-plate"><sprite name="plate" color="#14163a" fit="stretch"/><sprite name="outline" color="dim" opacity="0.6" fit="stretch"/></entity>
  </scene>

  <scene name="preview-tools">
    <entity name="tools-panel"><use scene="preview-panel"/></entity>
    <entity name="tools-about">
      <place anchor="top" y="8" width="100%-36" height="46"/>
      <entity name="tools-screen"><place anchor="top-right"/><text font="heading" size="20" message="preview.screen" color="ink"/></entity>
      <entity name="tools-unsaved"><place anchor="bottom-right"/><show when="unsaved"/><text size="17" message="preview.changes" color="warning"/></entity>
      <entity name="tools-idle">
        <show unless="picked"/>
        <entity name="tools-prompt"><place anchor="top-left" width="100%-190"/><text font="heading" size="20" message="preview.prompt" color="ink"/></entity>
        <entity name="tools-advice"><place anchor="bottom-left" width="100%-150"/><show unless="frozen"/><text size="17" message="preview.advice" color="dim"/></entity>
        <entity name="tools-frozen"><place anchor="bottom-left" width="100%-150"/><show when="frozen"/><text size="17" message="preview.frozen" color="accent"/></entity>
      </entity>
      <entity name="tools-picked">
        <show when="picked"/>
        <entity name="picked-name"><place anchor="top-left" width="100%-190"/><show unless="picked.moved"/><text font="heading" size="20" message="preview.entity" color="accent"/></entity>
        <entity name="picked-moved"><place anchor="top-left" width="100%-190"/><show when="picked.moved"/><text font="heading" size="20" message="preview.moved" color="accent"/></entity>
        <entity name="picked-own"><place anchor="bottom-left" width="100%-150"/><show unless="picked.inherited"/><text size="17" value="{picked.file}:{picked.line}" color="dim"/></entity>
        <entity name="picked-inherited"><place anchor="bottom-left" width="100%-150"/><show when="picked.inherited"/><text size="17" message="preview.inherited" color="dim"/></entity>
      </entity>
    </entity>
    <entity name="tools-hints"><place anchor="bottom-left" x="18" y="-8" width="100%-36" height="24"/><hints size="15" gap="16" color="dim" key-color="ink"/></entity>
  </scene>
</skin>
