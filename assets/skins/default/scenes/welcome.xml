<skin format="1">
  <!-- The first run: three steps along the top, and a panel for the one that has been reached. -->
  <scene name="welcome">
    <entity name="backdrop"><use scene="backdrop"/></entity>
    <entity name="heading"><place anchor="top" y="52"/><text font="heading" size="54" message="welcome.heading" color="ink"/></entity>
    <entity name="steps">
      <place anchor="top" y="132" width="840" height="44"/>
      <list of="steps" row="44" gap="12" columns="3"/>
      <entity name="step-panel"><sprite name="panel"/></entity>
      <entity name="step-reached"><show when="steps.selected"/><sprite name="outline" color="warning"/></entity>
      <entity name="step-name"><place/><show unless="steps.done"/><text size="22" message="welcome.step.{steps.name}" color="ink"/></entity>
      <entity name="step-passed"><place/><show when="steps.done"/><text size="22" message="welcome.step.{steps.name}" color="great"/></entity>
    </entity>
    <entity name="lesson">
      <place anchor="top" y="190" width="840" height="310"/>
      <sprite name="panel"/>
      <entity name="lesson-title"><place anchor="top" y="26" width="100%-64"/><text font="heading" size="32" message="welcome.title.{step}" color="ink"/></entity>
      <entity name="lesson-words">
        <place anchor="top" y="80" width="100%-80" height="96"/>
        <text size="22" wrap="true" spacing="1.35" message="welcome.words.{step}" color="dim"/>
      </entity>
      <entity name="keys">
        <place anchor="bottom" y="-32" width="420" height="90"/>
        <show unless="remark"/>
        <list of="keys" row="90" gap="20" columns="4"/>
        <entity name="key-cap"><sprite name="panel"/><sprite name="outline" color="accent"/></entity>
        <entity name="key-lit"><show when="keys.lit"/><sprite name="plate" color="inner" opacity="0.6"/></entity>
        <entity name="key-name"><place width="100%-8"/><text font="heading" size="30" value="{keys.name}" color="ink"/></entity>
      </entity>
      <entity name="remark"><place anchor="bottom" y="-32" width="100%-80" height="64"/><text size="22" wrap="true" spacing="1.35" value="{remark}" color="warning"/></entity>
    </entity>
    <entity name="menu"><place anchor="top" y="516" width="520" height="120"/><use scene="menu"/></entity>
    <entity name="footer"><use scene="footer"/></entity>
  </scene>
</skin>
