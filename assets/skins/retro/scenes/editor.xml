<skin format="1">
  <!-- The editor keeps the default skin's layout, in this pack's windows, colours and lettering. -->
  <scene name="editor">
    <entity name="title"><place anchor="top-left" x="16" y="5" width="100%-390"/><text font="heading" size="16" value="{title}" color="ink"/></entity>
    <entity name="music-panel"><sprite name="window"/></entity>
    <entity name="timeline-shade" new="true" before="timeline"><place anchor="bottom" height="68"/><rect color="night"/></entity>
    <entity name="footer">
      <show unless="covered"/>
      <entity name="hints"><place anchor="bottom" y="-5" width="100%-8" height="14"/><hints size="10" gap="8" color="dim" key-color="ink"/></entity>
      <entity name="footer-notice"><use scene="notice"/></entity>
    </entity>
  </scene>

  <scene name="editor-wave">
    <entity name="wave-levels"><roll-wave margin="24" thickness="0.5" bar="dim" beat="faint" playhead="warning" peak="#5d5096" body="dim" handle="ink"/></entity>
  </scene>

  <scene name="editor-dialog" over="true">
    <entity name="heading"><place anchor="top" y="50" width="100%-40"/><text font="heading" size="16" value="{heading}" color="warning"/></entity>
    <entity name="help"><place anchor="top" y="70" width="450" height="52"/><text size="16" wrap="true" spacing="1" value="{help}" color="dim"/></entity>
  </scene>

  <scene name="editor-help">
    <entity name="page-name"><place width="100%-2"/><text font="heading" size="16" message="editor.page.{pages.name}" color="ink"/></entity>
    <entity name="command-name"><place anchor="left" x="11" width="68%"/><text size="16" value="{commands.name}" color="ink"/></entity>
  </scene>
</skin>
