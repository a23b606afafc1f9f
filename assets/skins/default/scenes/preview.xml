<skin format="1">
  <!-- The tools of "stavefall skin preview". They always come from the default skin. -->
  <scene name="preview">
    <entity name="sample"><screen of="sample"/><button key="canvas"/></entity>
    <entity name="tools">
      <show unless="bare"/>
      <entity name="tools-low"><place anchor="bottom" y="-8" width="760" height="92"/><show unless="high"/><use scene="preview-tools"/></entity>
      <entity name="tools-high"><place anchor="top" y="92" width="760" height="92"/><show when="high"/><use scene="preview-tools"/></entity>
    </entity>
    <entity name="notice"><use scene="notice"/></entity>
  </scene>

  <scene name="preview-tools">
    <entity name="tools-panel"><sprite name="plate" color="#14163a"/><sprite name="outline" color="dim" opacity="0.6"/></entity>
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
