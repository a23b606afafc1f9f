<skin format="1">
  <scene name="scores">
    <entity name="backdrop"><use scene="dim-backdrop"/></entity>
    <entity name="heading">
      <place anchor="top-left" x="56" y="40" width="100%-112"/>
      <text font="heading" size="48" value="{title}" color="ink"/>
    </entity>
    <entity name="about">
      <place anchor="top-left" x="56" y="94" width="100%-112"/>
      <text size="22" message="setup.scores" color="dim"/>
    </entity>
    <entity name="plays">
      <place anchor="top-left" x="56" y="150" width="100%-112" height="100%-236"/>
      <animate on="enter" ms="300" x="-30 0" opacity="0 1" ease="out"/>
      <list of="plays" row="56" gap="4"/>
      <entity name="row"><sprite name="panel"/><button/></entity>
      <entity name="row-hover"><show hover="true"/><sprite name="plate" color="faint" opacity="0.5"/></entity>
      <entity name="row-selection">
        <show when="plays.selected"/>
        <animate on="plays.moved" ms="140" opacity="0.3 1" ease="out"/>
        <sprite name="plate" color="accent" opacity="0.16"/>
        <sprite name="outline" color="accent"/>
      </entity>
      <entity name="row-grade"><place anchor="left" x="24" y="-1"/><text font="digits" size="32" value="{plays.grade}" color="grade-{plays.grade}"/></entity>
      <entity name="row-score"><place anchor="top-left" x="92" y="7"/><text font="digits" size="22" value="{plays.score:grouped}" color="ink"/></entity>
      <entity name="row-accuracy"><place anchor="top-left" x="92" y="33"/><text size="16" value="{plays.accuracy:percent2}" color="dim"/></entity>
      <entity name="row-chart"><place anchor="top-left" x="260" y="7" width="100%-520"/><text size="21" message="scores.chart" color="ink"/></entity>
      <entity name="row-when"><place anchor="top-left" x="260" y="33"/><text size="16" message="scores.when" color="dim"/></entity>
      <entity name="row-best"><place anchor="top-right" x="-24" y="7"/><show when="plays.best"/><text size="21" message="setup.best" color="great"/></entity>
      <entity name="row-mark"><place anchor="top-right" x="-24" y="33"/><text size="16" message="scores.mark.{plays.mark}" color="warning"/></entity>
    </entity>
    <entity name="nothing">
      <place anchor="top-left" x="56" y="150" width="100%-112" height="116"/>
      <show unless="plays"/>
      <sprite name="panel"/>
      <entity name="nothing-words"><place width="100%-44"/><text size="21" message="scores.none" color="dim"/></entity>
    </entity>
    <entity name="footer"><use scene="footer"/></entity>
  </scene>
</skin>
