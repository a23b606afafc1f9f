<skin format="1">
  <scene name="free-play">
    <entity name="backdrop"><use scene="backdrop"/></entity>
    <entity name="field">
      <place anchor="top" y="80" width="100%" height="100%-124"/>
      <clip/>
      <piano line="148" right="right-hand" left="left-hand" given="given" wrong="wrong"/>
      <entity name="keyboard"><use scene="keyboard"/></entity>
      <entity name="invitation">
        <place anchor="center" y="-74" width="100%-96"/>
        <show unless="notes"/>
        <entity name="invitation-heading"><place y="-20" width="100%"/><text font="heading" size="32" message="free-play.invitation" color="ink"/></entity>
        <entity name="invitation-about"><place y="24" width="100%"/><text size="20" message="free-play.about" color="dim"/></entity>
      </entity>
    </entity>
    <entity name="top">
      <place anchor="top" width="100%" height="80"/>
      <rect color="night"/>
      <entity name="rule"><place anchor="bottom" width="100%" height="3"/><rect color="faint"/></entity>
      <entity name="heading"><place anchor="left" x="24" width="50%-184"/><text font="heading" size="32" message="free-play.heading" color="ink"/></entity>
      <entity name="lamps">
        <place width="280" height="20"/>
        <entity name="shifted"><place anchor="left"/><show when="shift"/><text font="digits" size="16" message="piano.shifted" color="warning"/></entity>
        <entity name="pedal"><place anchor="right"/><show when="pedal"/><text font="digits" size="16" message="piano.pedal" color="great"/></entity>
      </entity>
      <entity name="take">
        <place anchor="top-right" x="-24" y="8" width="50%-184" height="62"/>
        <show when="notes"/>
        <entity name="take-time"><text font="digits" size="32" value="{time:clock}" color="ink"/></entity>
        <entity name="take-notes"><place anchor="top-right" y="38"/><text size="18" message="free-play.notes" color="dim"/></entity>
      </entity>
    </entity>
    <entity name="bottom">
      <place anchor="bottom" width="100%" height="44"/>
      <rect color="night"/>
      <entity name="hints"><place width="100%-48" height="28"/><show unless="covered"/><hints color="dim" key-color="ink" size="16" gap="16"/></entity>
    </entity>
    <entity name="question">
      <place anchor="center" y="-60" width="900" height="132"/>
      <show when="confirming" is="leaving new-take"/>
      <rect color="night"/>
      <sprite name="panel"/>
      <sprite name="outline" color="warning"/>
      <entity name="question-heading"><place y="-24" width="100%-48"/><text font="heading" size="32" message="free-play.unsaved" color="ink"/></entity>
      <entity name="question-leaving"><place y="26" width="100%-48"/><show when="confirming" is="leaving"/><text size="20" message="free-play.confirm.leaving" color="warning"/></entity>
      <entity name="question-new-take"><place y="26" width="100%-48"/><show when="confirming" is="new-take"/><text size="20" message="free-play.confirm.new-take" color="warning"/></entity>
    </entity>
    <entity name="notice"><show unless="covered"/><use scene="notice"/></entity>
  </scene>
</skin>
