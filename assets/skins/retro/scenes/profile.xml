<skin format="1">
  <!-- The profile as a status screen: windows of single lines, and bars in place of curves. -->
  <scene name="profile" inherit="false">
    <entity name="backdrop"><use scene="dim-backdrop"/></entity>
    <entity name="heading"><place anchor="top-left" x="16" y="10"/><text font="heading" size="32" message="profile.heading" color="ink"/></entity>
    <entity name="modes-window"><place anchor="top-right" x="-16" y="12" width="342" height="32"/><show when="modes"/><sprite name="window"/></entity>
    <entity name="modes">
      <place anchor="top-right" x="-22" y="18" width="330" height="20"/>
      <list of="modes" row="20" columns="5"/>
      <entity name="mode-tab"><button key="page"/></entity>
      <entity name="mode-selection"><show when="modes.selected"/><sprite name="plate"/></entity>
      <entity name="mode-name"><place width="100%-4"/><text font="heading" size="16" message="profile.lanes" color="ink"/></entity>
    </entity>
    <entity name="page">
      <place anchor="top" y="52" width="100%-32" height="280"/>
      <show when="modes"/>
      <entity name="history"><place anchor="left" width="56%" height="100%"/><use scene="profile-history"/></entity>
      <entity name="weakness"><place anchor="top-right" width="44%-6" height="152"/><use scene="profile-patterns"/></entity>
      <entity name="best-plays"><place anchor="bottom-right" width="44%-6" height="122"/><use scene="profile-bests"/></entity>
    </entity>
    <entity name="nothing">
      <place anchor="top" y="52" width="100%-32" height="96"/>
      <show unless="modes"/>
      <sprite name="window"/>
      <entity name="nothing-heading"><place anchor="top-left" x="12" y="9" width="100%-24"/><text font="heading" size="16" message="profile.empty" color="ink"/></entity>
      <entity name="nothing-about"><place anchor="top-left" x="12" y="30" width="100%-24" height="60"/><text size="16" wrap="true" spacing="1.2" message="profile.empty-about" color="dim"/></entity>
    </entity>
    <entity name="footer"><use scene="footer"/></entity>
    <entity name="reading"><place anchor="bottom-right" x="-16" y="-3"/><show when="pending"/><text size="16" message="profile.reading" color="warning"/></entity>
  </scene>

  <scene name="profile-history" inherit="false">
    <entity name="skill">
      <place anchor="top" width="100%" height="176"/>
      <sprite name="window"/>
      <entity name="skill-heading"><place anchor="top-left" x="12" y="9"/><text font="heading" size="16" message="profile.skill" color="ink"/></entity>
      <entity name="skill-rating"><place anchor="top-left" x="58" y="9"/><text font="digits" size="32" value="{skill:2}" color="accent"/></entity>
      <entity name="skill-plays"><place anchor="top-right" x="-12" y="9"/><text size="16" message="profile.plays" color="dim"/></entity>
      <entity name="skill-gain"><place anchor="top-right" x="-12" y="25"/><show when="gain"/><text size="16" message="profile.gain" color="great"/></entity>
      <entity name="skill-unrated"><place width="100%-96" height="48"/><show unless="skill"/><text size="16" wrap="true" message="profile.unrated" color="warning"/></entity>
      <entity name="skill-plot">
        <place anchor="bottom-right" x="-12" y="-26" width="100%-54" height="100%-72"/>
        <entity name="skill-rules"><use scene="profile-rules"/></entity>
        <entity name="skill-most"><place anchor="top-left" x="-30" y="-7"/><text size="16" value="{skill.most}" color="dim"/></entity>
        <entity name="skill-least"><place anchor="bottom-left" x="-30" y="7"/><text size="16" value="{skill.least}" color="dim"/></entity>
        <entity name="skill-bars"><graph of="skill.history" color="accent" thickness="1"/></entity>
      </entity>
      <entity name="skill-first"><place anchor="bottom-left" x="42" y="-7"/><text size="16" value="{first}" color="dim"/></entity>
      <entity name="skill-last"><place anchor="bottom-right" x="-12" y="-7"/><text size="16" value="{last}" color="dim"/></entity>
    </entity>
    <entity name="accuracy">
      <place anchor="bottom-left" width="50%-3" height="98"/>
      <sprite name="window"/>
      <entity name="accuracy-heading"><place anchor="top-left" x="12" y="9" width="100%-70"/><text size="16" message="profile.accuracy" color="ink"/></entity>
      <entity name="accuracy-recent"><place anchor="top-right" x="-12" y="9"/><text size="16" value="{accuracy:percent2}" color="great"/></entity>
      <entity name="accuracy-plot">
        <place anchor="bottom-right" x="-12" y="-14" width="100%-54" height="100%-50"/>
        <entity name="accuracy-rules"><use scene="profile-rules"/></entity>
        <entity name="accuracy-most"><place anchor="top-left" x="-30" y="-7"/><text size="16" value="{accuracy.most:percent}" color="dim"/></entity>
        <entity name="accuracy-least"><place anchor="bottom-left" x="-30" y="7"/><text size="16" value="{accuracy.least:percent}" color="dim"/></entity>
        <entity name="accuracy-bars"><graph of="accuracy.history" color="great" thickness="0"/></entity>
      </entity>
    </entity>
    <entity name="spread">
      <place anchor="bottom-right" width="50%-3" height="98"/>
      <sprite name="window"/>
      <entity name="spread-heading"><place anchor="top-left" x="12" y="9" width="100%-70"/><text size="16" message="profile.spread" color="ink"/></entity>
      <entity name="spread-recent"><place anchor="top-right" x="-12" y="9"/><text size="16" message="profile.ms" color="warning"/></entity>
      <entity name="spread-plot">
        <place anchor="bottom-right" x="-12" y="-14" width="100%-54" height="100%-50"/>
        <entity name="spread-rules"><use scene="profile-rules"/></entity>
        <entity name="spread-most"><place anchor="top-left" x="-30" y="-7"/><text size="16" value="{spread.most}" color="dim"/></entity>
        <entity name="spread-least"><place anchor="bottom-left" x="-30" y="7"/><text size="16" value="{spread.least}" color="dim"/></entity>
        <entity name="spread-bars"><graph of="spread.history" color="warning" thickness="0"/></entity>
      </entity>
    </entity>
  </scene>

  <scene name="profile-patterns" inherit="false">
    <entity name="patterns-window"><sprite name="window"/></entity>
    <entity name="weakest"><place anchor="top-left" x="12" y="9" width="100%-24"/><text font="heading" size="16" message="profile.weakest.{weakest}" color="ink"/></entity>
    <entity name="weakest-about"><place anchor="top-left" x="12" y="25" width="100%-24"/><text size="16" message="profile.advice.{weakest}" color="dim"/></entity>
    <entity name="patterns">
      <place anchor="top" y="46" width="100%-24" height="76"/>
      <list of="patterns" row="19"/>
      <entity name="pattern-name"><place anchor="left"/><text size="16" message="profile.pattern.{patterns.name}" color="ink"/></entity>
      <entity name="pattern-unknown"><place anchor="right"/><show unless="patterns.known"/><text size="16" message="profile.too-few" color="dim"/></entity>
      <entity name="pattern-gap"><place anchor="right"/><show when="patterns.known"/><text size="16" message="profile.gap" color="ink"/></entity>
      <entity name="pattern-bar">
        <place x="4" width="100%-112" height="8"/>
        <show when="patterns.known"/>
        <rect color="night"/>
        <entity name="pattern-behind"><place anchor="left" width="50%"/><show unless="patterns.weakest"/><gauge value="patterns.behind" max="0.08" from="right" color="dim"/></entity>
        <entity name="pattern-weakest"><place anchor="left" width="50%"/><show when="patterns.weakest"/><gauge value="patterns.behind" max="0.08" from="right" color="miss"/></entity>
        <entity name="pattern-ahead"><place anchor="right" width="50%"/><gauge value="patterns.ahead" max="0.08" color="great"/></entity>
        <entity name="pattern-even"><place width="1" height="12"/><show unless="terminal"/><rect color="ink"/></entity>
      </entity>
    </entity>
    <entity name="patterns-about"><place anchor="bottom-left" x="12" y="-8" width="100%-20"/><text size="16" message="profile.compared" color="dim"/></entity>
  </scene>

  <scene name="profile-bests" inherit="false">
    <entity name="bests-window"><sprite name="window"/></entity>
    <entity name="bests-heading"><place anchor="top-left" x="12" y="9" width="100%-24"/><text font="heading" size="16" message="profile.bests" color="ink"/></entity>
    <entity name="bests">
      <place anchor="top" y="28" width="100%-12" height="85"/>
      <list of="bests" row="17"/>
      <entity name="best-row"><button/></entity>
      <entity name="best-selection"><show when="bests.selected"/><use scene="cursor"/></entity>
      <entity name="best-worth"><place anchor="left" x="15"/><text size="16" value="{bests.worth:2}" color="warning"/></entity>
      <entity name="best-title"><place anchor="left" x="50" width="100%-144"/><text size="16" value="{bests.title}" color="ink"/></entity>
      <entity name="best-play"><place anchor="right" x="-6"/><text size="16" message="profile.best-play" color="dim"/></entity>
    </entity>
  </scene>
</skin>
