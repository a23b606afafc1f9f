<skin format="1">
  <scene name="profile">
    <entity name="backdrop"><use scene="dim-backdrop"/></entity>
    <entity name="heading"><place anchor="top-left" x="56" y="40"/><text font="heading" size="48" message="profile.heading" color="ink"/></entity>
    <entity name="modes">
      <place anchor="top-left" x="250" y="46" width="100%-306" height="46"/>
      <list of="modes" row="46" gap="6" columns="6"/>
      <entity name="mode-tab"><sprite name="panel"/><button key="page"/></entity>
      <entity name="mode-hover"><show hover="true"/><sprite name="plate" color="faint" opacity="0.5"/></entity>
      <entity name="mode-selection">
        <show when="modes.selected"/>
        <sprite name="plate" color="inner" opacity="0.22"/>
        <sprite name="outline" color="inner"/>
      </entity>
      <entity name="mode-name"><place width="100%-16"/><text font="heading" size="23" message="profile.lanes" color="ink"/></entity>
    </entity>
    <entity name="page">
      <place anchor="top" y="120" width="100%-112" height="510"/>
      <show when="modes"/>
      <entity name="history"><place anchor="left" width="60%" height="100%"/><use scene="profile-history"/></entity>
      <entity name="weakness"><place anchor="top-right" width="40%-16" height="255"/><use scene="profile-patterns"/></entity>
      <entity name="best-plays"><place anchor="bottom-right" width="40%-16" height="240"/><use scene="profile-bests"/></entity>
    </entity>
    <entity name="nothing">
      <place anchor="top" y="120" width="100%-112" height="195"/>
      <show unless="modes"/>
      <sprite name="panel"/>
      <entity name="nothing-heading"><place anchor="top-left" x="32" y="27" width="100%-64"/><text font="heading" size="34" message="profile.empty" color="ink"/></entity>
      <entity name="nothing-about"><place anchor="top-left" x="32" y="88" width="100%-64" height="95"/><text size="21" wrap="true" spacing="1.5" message="profile.empty-about" color="dim"/></entity>
    </entity>
    <entity name="footer"><use scene="footer"/></entity>
    <entity name="reading"><place anchor="top-right" x="-56" y="634"/><show when="pending"/><text size="18" message="profile.reading" color="warning"/></entity>
  </scene>

  <scene name="profile-history">
    <entity name="skill">
      <place anchor="top" width="100%" height="315"/>
      <sprite name="panel"/>
      <entity name="skill-heading"><place anchor="top-left" x="24" y="12"/><text font="heading" size="23" message="profile.skill" color="ink"/></entity>
      <entity name="skill-rating"><place anchor="top-left" x="24" y="44"/><text font="digits" size="56" value="{skill:2}" color="accent"/></entity>
      <entity name="skill-plays"><place anchor="top-right" x="-24" y="15"/><text size="19" message="profile.plays" color="dim"/></entity>
      <entity name="skill-gain"><place anchor="top-right" x="-24" y="64"/><show when="gain"/><text size="21" message="profile.gain" color="great"/></entity>
      <entity name="skill-unrated"><place anchor="top-right" x="-24" y="64" width="100%-200"/><show unless="skill"/><text size="19" message="profile.unrated" color="warning"/></entity>
      <entity name="skill-plot">
        <place anchor="bottom-right" x="-24" y="-45" width="100%-104" height="150"/>
        <entity name="skill-rules"><use scene="profile-rules"/></entity>
        <entity name="skill-most"><place anchor="top-left" x="-56" y="-4"/><text size="16" value="{skill.most}" color="dim"/></entity>
        <entity name="skill-least"><place anchor="bottom-left" x="-56" y="4"/><text size="16" value="{skill.least}" color="dim"/></entity>
        <entity name="skill-area"><show unless="terminal"/><graph of="skill.history" color="accent" opacity="0.18" thickness="0"/></entity>
        <entity name="skill-line"><show unless="terminal"/><graph of="skill.history" style="line" color="accent" thickness="3"/></entity>
        <entity name="skill-bars"><show when="terminal"/><graph of="skill.history" color="accent" thickness="0"/></entity>
      </entity>
      <entity name="skill-first"><place anchor="bottom-left" x="80" y="-16"/><text size="16" value="{first}" color="dim"/></entity>
      <entity name="skill-last"><place anchor="bottom-right" x="-24" y="-16"/><text size="16" value="{last}" color="dim"/></entity>
    </entity>
    <entity name="accuracy">
      <place anchor="bottom-left" width="46%-8" height="180"/>
      <sprite name="panel"/>
      <entity name="accuracy-heading"><place anchor="top-left" x="24" y="14" width="100%-150"/><text font="heading" size="21" message="profile.accuracy" color="ink"/></entity>
      <entity name="accuracy-recent"><place anchor="top-right" x="-24" y="14"/><text font="heading" size="21" value="{accuracy:percent2}" color="great"/></entity>
      <entity name="accuracy-plot">
        <place anchor="bottom-right" x="-24" y="-30" width="100%-104" height="90"/>
        <entity name="accuracy-rules"><use scene="profile-rules"/></entity>
        <entity name="accuracy-most"><place anchor="top-left" x="-56" y="-4"/><text size="16" value="{accuracy.most:percent}" color="dim"/></entity>
        <entity name="accuracy-least"><place anchor="bottom-left" x="-56" y="4"/><text size="16" value="{accuracy.least:percent}" color="dim"/></entity>
        <entity name="accuracy-area"><show unless="terminal"/><graph of="accuracy.history" color="great" opacity="0.18" thickness="0"/></entity>
        <entity name="accuracy-line"><show unless="terminal"/><graph of="accuracy.history" style="line" color="great" thickness="2"/></entity>
        <entity name="accuracy-bars"><show when="terminal"/><graph of="accuracy.history" color="great" thickness="0"/></entity>
      </entity>
    </entity>
    <entity name="spread">
      <place anchor="bottom-right" width="54%-8" height="180"/>
      <sprite name="panel"/>
      <entity name="spread-heading"><place anchor="top-left" x="24" y="14" width="100%-150"/><show unless="terminal"/><text font="heading" size="21" message="profile.spread" color="ink"/></entity>
      <entity name="spread-word"><place anchor="top-left" x="24" y="14"/><show when="terminal"/><text font="heading" size="21" message="profile.spread-short" color="ink"/></entity>
      <entity name="spread-recent"><place anchor="top-right" x="-24" y="14"/><text font="heading" size="21" message="profile.ms" color="warning"/></entity>
      <entity name="spread-plot">
        <place anchor="bottom-right" x="-24" y="-30" width="100%-104" height="90"/>
        <entity name="spread-rules"><use scene="profile-rules"/></entity>
        <entity name="spread-most"><place anchor="top-left" x="-56" y="-4"/><text size="16" value="{spread.most}" color="dim"/></entity>
        <entity name="spread-least"><place anchor="bottom-left" x="-56" y="4"/><text size="16" value="{spread.least}" color="dim"/></entity>
        <entity name="spread-area"><show unless="terminal"/><graph of="spread.history" color="warning" opacity="0.18" thickness="0"/></entity>
        <entity name="spread-line"><show unless="terminal"/><graph of="spread.history" style="line" color="warning" thickness="2"/></entity>
        <entity name="spread-bars"><show when="terminal"/><graph of="spread.history" color="warning" thickness="0"/></entity>
      </entity>
    </entity>
  </scene>

  <!-- The lines across a plot. -->
  <scene name="profile-rules">
    <entity name="rule-top"><place anchor="top" height="1"/><show unless="terminal"/><rect color="faint"/></entity>
    <entity name="rule-middle"><place height="1"/><show unless="terminal"/><rect color="faint"/></entity>
    <entity name="rule-bottom"><place anchor="bottom" height="1"/><show unless="terminal"/><rect color="faint"/></entity>
  </scene>

  <!-- Each pattern's bar grows to the left when it goes worse than other notes, and to the right when it goes better. -->
  <scene name="profile-patterns">
    <entity name="patterns-panel"><sprite name="panel"/></entity>
    <entity name="weakest"><place anchor="top-left" x="24" y="12" width="100%-48"/><text font="heading" size="23" message="profile.weakest.{weakest}" color="ink"/></entity>
    <entity name="weakest-about"><place anchor="top-left" x="24" y="44" width="100%-48"/><text size="18" message="profile.advice.{weakest}" color="dim"/></entity>
    <entity name="patterns">
      <place anchor="top" y="88" width="100%-48" height="120"/>
      <list of="patterns" row="30"/>
      <entity name="pattern-name"><place anchor="left"/><text size="19" message="profile.pattern.{patterns.name}" color="ink"/></entity>
      <entity name="pattern-unknown"><place anchor="right"/><show unless="patterns.known"/><text size="17" message="profile.too-few" color="dim"/></entity>
      <entity name="pattern-gap"><place anchor="right"/><show when="patterns.known"/><text font="digits" size="17" message="profile.gap" color="ink"/></entity>
      <entity name="pattern-bar">
        <place x="6" width="100%-216" height="14"/>
        <show when="patterns.known"/>
        <entity name="pattern-track"><show unless="terminal"/><rect color="faint" opacity="0.4"/></entity>
        <entity name="pattern-behind"><place anchor="left" width="50%"/><show unless="patterns.weakest"/><gauge value="patterns.behind" max="0.08" from="right" color="dim"/></entity>
        <entity name="pattern-weakest"><place anchor="left" width="50%"/><show when="patterns.weakest"/><gauge value="patterns.behind" max="0.08" from="right" color="miss"/></entity>
        <entity name="pattern-ahead"><place anchor="right" width="50%"/><gauge value="patterns.ahead" max="0.08" color="great"/></entity>
        <entity name="pattern-even"><place width="2" height="22"/><show unless="terminal"/><rect color="ink"/></entity>
      </entity>
    </entity>
    <entity name="patterns-about"><place anchor="bottom-left" x="24" y="-16" width="100%-48"/><text size="16" message="profile.compared" color="dim"/></entity>
  </scene>

  <scene name="profile-bests">
    <entity name="bests-panel"><sprite name="panel"/></entity>
    <entity name="bests-heading"><place anchor="top-left" x="24" y="12" width="100%-48"/><text font="heading" size="23" message="profile.bests" color="ink"/></entity>
    <entity name="bests">
      <place anchor="top" y="50" width="100%-20" height="180"/>
      <list of="bests" row="30"/>
      <entity name="best-row"><button/></entity>
      <entity name="best-selection"><show when="bests.selected"/><sprite name="plate" color="faint" opacity="0.7"/></entity>
      <entity name="best-worth"><place anchor="left" x="14"/><text font="digits" size="18" value="{bests.worth:2}" color="accent"/></entity>
      <entity name="best-title"><place anchor="left" x="86" width="100%-230"/><show unless="terminal"/><text size="19" value="{bests.title}" color="ink"/></entity>
      <entity name="best-line"><place anchor="left" x="110" width="100%-120"/><show when="terminal"/><text value="{bests.title}" color="ink"/></entity>
      <entity name="best-play"><place anchor="right" x="-14"/><show unless="terminal"/><text size="16" message="profile.best-play" color="dim"/></entity>
    </entity>
  </scene>
</skin>
