<skin format="1">
  <scene name="corrections">
    <entity name="title"><place anchor="top-left" x="20" y="6" width="100%-40"/><text font="heading" size="32" value="{title}" color="ink"/></entity>
    <entity name="facts"><place anchor="top-left" x="20" y="39" width="100%-40"/><text size="16" message="correct.facts" color="dim"/></entity>
    <entity name="page-name"><place width="100%-2"/><text font="heading" size="16" message="correct.page.{pages.name}" color="ink"/></entity>
    <entity name="tapping-words"><place y="30" width="100%-12"/><text size="16" message="correct.tap-now" color="ink"/></entity>
    <entity name="help">
      <place anchor="bottom" width="100%" height="100%-182"/>
      <sprite name="window"/>
      <entity name="help-words"><place anchor="top-left" x="9" y="7" width="100%-18" height="100%-10"/><text size="16" wrap="true" value="{help}" color="dim"/></entity>
    </entity>
    <entity name="music-panel"><sprite name="window"/></entity>
    <entity name="roll">
      <place anchor="top" y="6" width="100%-16" height="100%-42"/>
      <roll font="body" size="11" thickness="0.5" right="right-hand" left="left-hand" given="given" melody="melody" picked="ink" label="ink"
        bar="dim" beat="faint" stripe="#0f0b1e50" playhead="warning" tap="great" finger="night" badge=""/>
    </entity>
    <entity name="this-bar"><place anchor="left"/><text size="16" message="practice.this-bar" color="ink"/></entity>
    <entity name="legend-left"><place anchor="right" x="-76"/><text size="16" message="piano.hand.left" color="left-hand"/></entity>
    <entity name="legend-right"><place anchor="right"/><text size="16" message="piano.hand.right" color="right-hand"/></entity>
    <entity name="legend-melody"><place anchor="right"/><show when="pages.name" is="melody"/><text size="16" message="correct.page.melody" color="melody"/></entity>
    <entity name="footer">
      <entity name="footer-shade"><place anchor="bottom" height="22"/><rect color="night"/></entity>
      <entity name="hints"><place anchor="bottom" y="-4" width="100%-8" height="14"/><hints size="10" gap="6" color="dim" key-color="ink"/></entity>
      <entity name="footer-notice"><use scene="notice"/></entity>
    </entity>
  </scene>

  <scene name="picked-note">
    <entity name="picked-panel"><sprite name="window"/></entity>
    <entity name="picked-by"><place anchor="top" y="26" width="100%-12"/><show unless="passage"/><text size="16" message="correct.played-by" color="dim"/></entity>
    <entity name="left-hand-name"><place width="100%-4"/><text size="16" message="correct.left" color="left-hand"/></entity>
    <entity name="right-hand-name"><place width="100%-4"/><text size="16" message="correct.right" color="right-hand"/></entity>
    <entity name="finger-name"><place anchor="left" x="2" width="28%"/><text size="16" message="correct.finger" color="dim"/></entity>
    <entity name="passage-name"><place width="100%-4"/><text size="16" message="correct.passage" color="ink"/></entity>
  </scene>

  <scene name="narrow-menu">
    <entity name="narrow-label"><place anchor="left" x="9" width="100%-18"/><text size="16" value="{menu.label}" color="ink"/></entity>
    <entity name="narrow-note"><place anchor="right" x="-9"/><show unless="menu.adjustable"/><text size="16" value="{menu.value}" color="warning"/></entity>
    <entity name="narrow-value"><place width="100%-28"/><text size="16" value="{menu.value}" color="warning"/></entity>
  </scene>
</skin>
