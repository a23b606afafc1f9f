<skin format="1">
  <scene name="editor">
    <entity name="backdrop"><use scene="dim-backdrop"/></entity>
    <entity name="title">
      <place anchor="top-left" x="32" y="10" width="100%-780"/>
      <text font="heading" size="32" value="{title}" color="ink"/>
    </entity>
    <entity name="file">
      <place anchor="top-left" x="32" y="46" width="100%-780"/>
      <entity name="file-saved"><show unless="unsaved"/><text size="17" message="editor.file" color="dim"/></entity>
      <entity name="file-unsaved"><show when="unsaved"/><text size="17" message="editor.file-unsaved" color="warning"/></entity>
    </entity>
    <entity name="levels">
      <place anchor="top-right" x="-32" y="20" width="700" height="44"/>
      <list of="levels" row="44" gap="5" columns="4"/>
      <entity name="level-panel"><sprite name="panel"/></entity>
      <entity name="level-hover"><show hover="true"/><sprite name="plate" color="faint" opacity="0.5"/></entity>
      <entity name="level-selection">
        <show when="levels.selected"/>
        <animate on="levels.moved" ms="140" opacity="0.3 1" ease="out"/>
        <sprite name="plate" color="inner" opacity="0.22"/>
        <sprite name="outline" color="inner"/>
      </entity>
      <entity name="level-name"><place anchor="left" x="12" width="100%-24"/><text font="heading" size="21" value="{levels.name}" color="ink"/></entity>
      <entity name="level-rating"><place anchor="right" x="-10"/><show when="levels.rating"/><text font="heading" size="21" value="{levels.rating:1}" color="warning"/></entity>
    </entity>

    <entity name="tools">
      <place anchor="top" y="78" width="100%-64" height="38"/>
      <entity name="snap">
        <place anchor="left" width="22%-5" height="100%"/>
        <use scene="editor-button"/>
        <button key="w"/>
        <entity name="snap-name"><place width="100%-64"/><text size="19" value="{snap}" color="accent"/></entity>
        <entity name="snap-less">
          <place anchor="left" width="40" height="100%"/>
          <button key="q"/>
          <entity name="snap-less-arrow"><place/><show unless="terminal"/><sprite name="arrow-left" color="dim"/></entity>
          <entity name="snap-less-sign"><place/><show when="terminal"/><text value="&lt;" color="dim"/></entity>
        </entity>
        <entity name="snap-more">
          <place anchor="right" width="40" height="100%"/>
          <entity name="snap-more-arrow"><place/><show unless="terminal"/><sprite name="arrow-right" color="dim"/></entity>
          <entity name="snap-more-sign"><place/><show when="terminal"/><text value="&gt;" color="dim"/></entity>
        </entity>
      </entity>
      <entity name="repeats">
        <place anchor="left" x="22%" width="24%-5" height="100%"/>
        <use scene="editor-button"/>
        <button key="r"/>
        <entity name="repeats-on"><show when="every-repeat"/><sprite name="outline" color="warning"/></entity>
        <entity name="repeats-name"><place width="100%-12"/><text size="19" message="editor.every-repeat" color="ink"/></entity>
      </entity>
      <entity name="arrange">
        <place anchor="left" x="46%" width="18%-5" height="100%"/>
        <use scene="editor-button"/>
        <button key="a"/>
        <entity name="arrange-name"><place width="100%-12"/><text size="19" message="editor.arrange-button" color="ink"/></entity>
      </entity>
      <entity name="section">
        <place anchor="left" x="64%" width="18%-5" height="100%"/>
        <use scene="editor-button"/>
        <button key="n"/>
        <entity name="section-name"><place width="100%-12"/><text size="19" message="editor.section-button" color="ink"/></entity>
      </entity>
      <entity name="speed">
        <place anchor="right" width="18%" height="100%"/>
        <use scene="editor-button"/>
        <button key="l"/>
        <entity name="speed-name"><place width="100%-12"/><text size="19" message="editor.speed" color="ink"/></entity>
      </entity>
    </entity>

    <entity name="music">
      <place anchor="top" y="124" width="100%-64" height="100%-264"/>
      <entity name="music-panel"><sprite name="panel"/></entity>
      <entity name="strips">
        <place width="100%-24" height="100%-18"/>
        <entity name="ruler">
          <place anchor="top" height="46"/>
          <roll-ruler margin="48" label="dim" bar="#a9b0e0" playhead="warning" section="great" doubtful="#ff5c7a70"/>
        </entity>
        <entity name="wave"><place anchor="top" y="46" height="28%-46"/><show when="music"/><use scene="editor-wave"/></entity>
        <entity name="tall-wave"><place anchor="top" y="46" height="58%-54"/><show unless="music"/><use scene="editor-wave"/></entity>
        <entity name="roll">
          <place anchor="top" y="28%+4" height="30%-12"/>
          <show when="music"/>
          <roll margin="48" unnumbered="true" size="14" right="great" given="#565d96" picked="ink" label="dim" bar="#a9b0e070" beat="#aab4ff20"
            stripe="#aab4ff08" playhead="warning" thickness="0.7"/>
        </entity>
        <entity name="lanes">
          <place anchor="bottom" height="42%"/>
          <roll-lanes margin="48" outer="outer" inner="inner" middle="middle" label="dim" bar="#a9b0e0" beat="#aab4ff50" snap="#aab4ff1c"
            stripe="#aab4ff0e" cursor="#aab4ff22" playhead="warning" picked="ink" edge="night" warning="ok" error="miss"/>
        </entity>
      </entity>
    </entity>

    <entity name="timeline">
      <place anchor="bottom" y="-96" width="100%-64" height="36"/>
      <button key="timeline"/>
      <entity name="timeline-density"><place anchor="bottom" height="100%-7"/><graph of="density" color="accent" opacity="0.6" thickness="1.5"/></entity>
      <entity name="timeline-doubts"><place anchor="bottom"/><marks of="doubtful" thickness="4" color="miss"/></entity>
      <entity name="timeline-findings"><place anchor="top" height="5"/><marks of="findings.places" thickness="5" color="ok"/></entity>
      <entity name="timeline-window">
        <between from="roll.from" to="roll.to"/>
        <entity name="timeline-thumb"><place width="100%+2"/><rect color="ink" opacity="0.25"/></entity>
        <entity name="timeline-edge"><place anchor="bottom" y="3" width="100%+2" height="3"/><rect color="ink"/></entity>
      </entity>
    </entity>
    <entity name="footer"><show unless="covered"/><use scene="footer"/></entity>
    <entity name="status">
      <place anchor="bottom" y="-60" width="100%-64" height="30"/>
      <entity name="place"><place anchor="left" width="46%"/><show unless="remark"/><text size="18" message="editor.place" color="ink"/></entity>
      <entity name="remark"><place anchor="left" width="100%"/><show when="remark"/><text font="heading" size="19" value="{remark}" color="warning"/></entity>
      <entity name="check">
        <place anchor="right" width="53%" height="100%"/>
        <show unless="remark"/>
        <entity name="check-clean">
          <place anchor="right" width="100%"/>
          <show when="levels.rating" unless="findings"/>
          <entity name="check-clean-words"><place anchor="right"/><show unless="doubtful"/><text size="18" message="editor.no-findings" color="dim"/></entity>
        </entity>
        <entity name="check-findings">
          <show when="findings" unless="doubtful.first"/>
          <button key="f"/>
          <entity name="check-warning"><place anchor="right" width="100%"/><show unless="finding.error"/><text size="18" message="editor.finding" color="ok"/></entity>
          <entity name="check-error"><place anchor="right" width="100%"/><show when="finding.error"/><text size="18" message="editor.finding" color="miss"/></entity>
        </entity>
        <entity name="check-doubts">
          <show when="doubtful.first"/>
          <button key="d"/>
          <entity name="check-doubts-words"><place anchor="right" width="100%"/><text size="18" message="editor.doubtful" color="miss"/></entity>
        </entity>
      </entity>
    </entity>
  </scene>

  <scene name="editor-wave">
    <entity name="wave-levels"><roll-wave margin="48" bar="#a9b0e0" beat="#aab4ff30" playhead="warning" peak="#5563c8" body="#9fb0ff" handle="ink"/></entity>
    <entity name="wave-pending"><place anchor="bottom-right" x="-8"/><show when="measuring"/><text size="16" message="editor.measuring" color="dim"/></entity>
  </scene>

  <scene name="editor-button">
    <entity name="button-panel"><sprite name="panel"/></entity>
    <entity name="button-hover"><show hover="true"/><sprite name="plate" color="faint" opacity="0.5"/></entity>
  </scene>

  <!-- A question or a small menu, over the editor. -->
  <scene name="editor-dialog" over="true">
    <entity name="veil"><rect color="night" opacity="0.94"/></entity>
    <entity name="heading"><place anchor="top" y="108" width="100%-80"/><text font="heading" size="40" value="{heading}" color="ink"/></entity>
    <entity name="help"><place anchor="top" y="162" width="900" height="84"/><text size="21" wrap="true" value="{help}" color="dim"/></entity>
    <entity name="menu"><place anchor="top" y="250" width="900" height="100%-330"/><use scene="menu"/></entity>
    <entity name="footer"><use scene="footer"/></entity>
  </scene>

  <!-- The editor's commands, and their keys. -->
  <scene name="editor-help">
    <entity name="backdrop"><use scene="dim-backdrop"/></entity>
    <entity name="heading"><place anchor="top-left" x="56" y="30"/><text font="heading" size="40" message="editor.help-heading" color="ink"/></entity>
    <entity name="pages">
      <place anchor="top" y="96" width="100%-112" height="48"/>
      <list of="pages" row="48" gap="5" columns="6"/>
      <entity name="page-hover"><show hover="true"/><sprite name="plate" color="faint" opacity="0.5"/></entity>
      <entity name="page-selection">
        <show when="pages.selected"/>
        <sprite name="plate" color="inner" opacity="0.22"/>
        <sprite name="outline" color="inner"/>
      </entity>
      <entity name="page-name"><place width="100%-8"/><text font="heading" size="24" message="editor.page.{pages.name}" color="ink"/></entity>
    </entity>
    <entity name="commands">
      <place anchor="top" y="160" width="100%-112" height="100%-230"/>
      <list of="commands" row="49" gap="5"/>
      <entity name="command-panel"><sprite name="panel"/></entity>
      <entity name="command-selection">
        <show when="commands.selected"/>
        <sprite name="plate" color="accent" opacity="0.16"/>
        <sprite name="outline" color="accent"/>
      </entity>
      <entity name="command-name"><place anchor="left" x="22" width="68%"/><text size="22" value="{commands.name}" color="ink"/></entity>
      <entity name="command-keys"><place anchor="right" x="-12" width="30%" height="30"/><hints of="commands.keys" size="18" key-color="ink"/></entity>
      <entity name="command-button"><button/></entity>
    </entity>
    <entity name="footer"><use scene="footer"/></entity>
  </scene>
</skin>
