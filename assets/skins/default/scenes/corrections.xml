<skin format="1">
  <color name="melody" value="middle"/>

  <scene name="corrections">
    <entity name="backdrop"><use scene="dim-backdrop"/></entity>
    <entity name="title">
      <place anchor="top-left" x="40" y="26" width="100%-80"/>
      <text font="heading" size="40" value="{title}" color="ink"/>
    </entity>
    <entity name="facts">
      <place anchor="top-left" x="40" y="74" width="100%-80"/>
      <text size="22" message="correct.facts" color="dim"/>
    </entity>

    <entity name="tools">
      <place anchor="top-left" x="40" y="120" width="420" height="100%-190"/>
      <entity name="pages">
        <place anchor="top" width="100%" height="48"/>
        <list of="pages" row="48" gap="5" columns="3"/>
        <entity name="page-hover"><show hover="true"/><sprite name="plate" color="faint" opacity="0.5"/></entity>
        <entity name="page-selection">
          <show when="pages.selected"/>
          <animate on="pages.moved" ms="140" opacity="0.3 1" ease="out"/>
          <sprite name="plate" color="inner" opacity="0.22"/>
          <sprite name="outline" color="inner"/>
        </entity>
        <entity name="page-name"><place width="100%-8"/><text font="heading" size="24" message="correct.page.{pages.name}" color="ink"/></entity>
      </entity>
      <entity name="menu">
        <place anchor="top" y="60" width="100%" height="300"/>
        <show when="menu" unless="tapping"/>
        <use scene="narrow-menu"/>
      </entity>
      <entity name="tapping">
        <place anchor="top" y="60" width="100%" height="295"/>
        <show when="tapping"/>
        <sprite name="panel"/>
        <sprite name="outline" color="great"/>
        <button key="space"/>
        <entity name="tapping-count"><place y="-30"/><text font="digits" size="96" value="{taps}" color="great"/></entity>
        <entity name="tapping-words"><place y="60" width="100%-24"/><text font="heading" size="26" message="correct.tap-now" color="ink"/></entity>
      </entity>
      <entity name="note">
        <place anchor="top" y="60" width="100%" height="295"/>
        <show when="pages.name" is="hands"/>
        <use scene="picked-note"/>
      </entity>
      <entity name="help">
        <place anchor="bottom" width="100%" height="100%-368"/>
        <sprite name="panel"/>
        <entity name="help-words"><place anchor="top-left" x="18" y="14" width="100%-36" height="100%-20"/><text size="20" wrap="true" spacing="1.5" value="{help}" color="dim"/></entity>
      </entity>
    </entity>

    <entity name="music">
      <place anchor="top-right" x="-40" y="120" width="100%-516" height="100%-190"/>
      <entity name="music-panel"><sprite name="panel"/></entity>
      <entity name="roll">
        <place anchor="top" y="10" width="100%-24" height="100%-80"/>
        <roll right="right-hand" left="left-hand" given="given" melody="melody" picked="ink" label="dim" bar="#a9b0e0" beat="#aab4ff30"
          stripe="#aab4ff0c" playhead="warning" tap="great" finger="night"/>
      </entity>
      <entity name="timeline">
        <place anchor="bottom" y="-38" width="100%-36" height="28"/>
        <button key="timeline"/>
        <entity name="timeline-line"><place height="4"/><rect color="faint"/></entity>
        <entity name="timeline-window">
          <between from="roll.from" to="roll.to"/>
          <entity name="timeline-thumb"><place width="100%+4" height="10"/><rect color="accent"/></entity>
        </entity>
      </entity>
      <entity name="legend">
        <place anchor="bottom" y="-8" width="100%-36" height="30"/>
        <entity name="this-bar"><place anchor="left"/><text size="19" message="practice.this-bar" color="ink"/></entity>
        <entity name="legend-hands">
          <show when="pages.name" is="bars hands"/>
          <entity name="legend-left"><place anchor="right" x="-165"/><text font="heading" size="19" message="piano.hand.left" color="left-hand"/></entity>
          <entity name="legend-right"><place anchor="right"/><text font="heading" size="19" message="piano.hand.right" color="right-hand"/></entity>
        </entity>
        <entity name="legend-melody"><place anchor="right"/><show when="pages.name" is="melody"/><text font="heading" size="19" message="correct.page.melody" color="melody"/></entity>
      </entity>
    </entity>
    <entity name="footer"><use scene="footer"/></entity>
  </scene>

  <!-- The picked note, with a button for each hand and finger. -->
  <scene name="picked-note">
    <entity name="picked-panel"><sprite name="panel"/></entity>
    <entity name="picked-name"><place anchor="top" y="14" width="100%-24"/><text font="heading" size="38" message="correct.picked" color="ink"/></entity>
    <entity name="picked-by"><place anchor="top" y="56" width="100%-24"/><show unless="passage"/><text size="20" message="correct.played-by" color="dim"/></entity>
    <entity name="picked-hands">
      <place anchor="top" y="94" width="100%-32" height="54"/>
      <entity name="left-hand">
        <place anchor="left" width="50%-3" height="100%"/>
        <sprite name="panel"/>
        <button key="l"/>
        <entity name="left-hand-on"><show when="note.hand" is="left" unless="passage"/><sprite name="outline" color="left-hand"/></entity>
        <entity name="left-hand-name"><place width="100%-8"/><text font="heading" size="22" message="correct.left" color="left-hand"/></entity>
      </entity>
      <entity name="right-hand">
        <place anchor="right" width="50%-3" height="100%"/>
        <sprite name="panel"/>
        <button key="r"/>
        <entity name="right-hand-on"><show when="note.hand" is="right" unless="passage"/><sprite name="outline" color="right-hand"/></entity>
        <entity name="right-hand-name"><place width="100%-8"/><text font="heading" size="22" message="correct.right" color="right-hand"/></entity>
      </entity>
    </entity>
    <entity name="picked-fingers">
      <place anchor="top" y="158" width="100%-32" height="54"/>
      <show unless="passage"/>
      <entity name="finger-name"><place anchor="left" x="4" width="28%"/><text size="22" message="correct.finger" color="dim"/></entity>
      <entity name="finger-1">
        <place anchor="left" x="28%" width="13.6%" height="100%"/>
        <sprite name="panel"/>
        <button key="1"/>
        <entity name="finger-1-on"><show when="note.finger" equals="1"/><sprite name="outline" color="accent"/></entity>
        <entity name="finger-1-name"><place/><text font="heading" size="24" value="1" color="ink"/></entity>
      </entity>
      <entity name="finger-2">
        <place anchor="left" x="42.6%" width="13.6%" height="100%"/>
        <sprite name="panel"/>
        <button key="2"/>
        <entity name="finger-2-on"><show when="note.finger" equals="2"/><sprite name="outline" color="accent"/></entity>
        <entity name="finger-2-name"><place/><text font="heading" size="24" value="2" color="ink"/></entity>
      </entity>
      <entity name="finger-3">
        <place anchor="left" x="57.2%" width="13.6%" height="100%"/>
        <sprite name="panel"/>
        <button key="3"/>
        <entity name="finger-3-on"><show when="note.finger" equals="3"/><sprite name="outline" color="accent"/></entity>
        <entity name="finger-3-name"><place/><text font="heading" size="24" value="3" color="ink"/></entity>
      </entity>
      <entity name="finger-4">
        <place anchor="left" x="71.8%" width="13.6%" height="100%"/>
        <sprite name="panel"/>
        <button key="4"/>
        <entity name="finger-4-on"><show when="note.finger" equals="4"/><sprite name="outline" color="accent"/></entity>
        <entity name="finger-4-name"><place/><text font="heading" size="24" value="4" color="ink"/></entity>
      </entity>
      <entity name="finger-5">
        <place anchor="left" x="86.4%" width="13.6%" height="100%"/>
        <sprite name="panel"/>
        <button key="5"/>
        <entity name="finger-5-on"><show when="note.finger" equals="5"/><sprite name="outline" color="accent"/></entity>
        <entity name="finger-5-name"><place/><text font="heading" size="24" value="5" color="ink"/></entity>
      </entity>
    </entity>
    <entity name="picked-passage">
      <place anchor="top" y="222" width="100%-32" height="54"/>
      <sprite name="panel"/>
      <button key="s"/>
      <entity name="passage-name"><place width="100%-8"/><text size="22" message="correct.passage" color="ink"/></entity>
    </entity>
  </scene>

  <!-- A menu of short labels, whose values have most of the room. -->
  <scene name="narrow-menu">
    <entity name="narrow-rows">
      <list of="menu" row="55" gap="5"/>
      <entity name="narrow-row"><sprite name="panel"/><button/></entity>
      <entity name="narrow-hover"><show hover="true"/><sprite name="plate" color="faint" opacity="0.5"/></entity>
      <entity name="narrow-selection">
        <show when="menu.selected"/>
        <animate on="menu.moved" ms="140" opacity="0.3 1" ease="out"/>
        <sprite name="plate" color="accent" opacity="0.16"/>
        <sprite name="outline" color="accent"/>
      </entity>
      <entity name="narrow-label"><place anchor="left" x="18" width="100%-36"/><text size="23" value="{menu.label}" color="ink"/></entity>
      <entity name="narrow-note"><place anchor="right" x="-18"/><show unless="menu.adjustable"/><text size="22" value="{menu.value}" color="accent"/></entity>
      <entity name="narrow-setting">
        <place anchor="right" width="62%"/>
        <show when="menu.adjustable"/>
        <entity name="narrow-value"><place width="100%-60"/><text size="22" value="{menu.value}" color="accent"/></entity>
        <entity name="narrow-less">
          <place anchor="left" width="36"/>
          <button key="left"/>
          <entity name="narrow-less-arrow"><place/><show unless="terminal"/><sprite name="arrow-left" color="dim"/></entity>
          <entity name="narrow-less-sign"><place/><show when="terminal"/><text value="&lt;" color="dim"/></entity>
        </entity>
        <entity name="narrow-more">
          <place anchor="right" width="36"/>
          <button key="right"/>
          <entity name="narrow-more-arrow"><place/><show unless="terminal"/><sprite name="arrow-right" color="dim"/></entity>
          <entity name="narrow-more-sign"><place/><show when="terminal"/><text value="&gt;" color="dim"/></entity>
        </entity>
      </entity>
    </entity>
  </scene>
</skin>
