<skin format="1">
  <!-- These screens keep the default skin's layout. Only their small print is replaced, by text of the pack's own size. -->
  <scene name="settings">
    <entity name="pages">
      <place anchor="top-left" x="24" y="62" width="112" height="200"/>
      <list of="pages" row="26" gap="1"/>
      <entity name="page-selection"><show when="pages.selected"/><sprite name="window"/></entity>
      <entity name="page-name"><place anchor="left" x="10" width="100%-14"/><text font="heading" size="16" message="settings.page.{pages.name}" color="ink"/></entity>
    </entity>
    <entity name="help">
      <place anchor="bottom" y="-26" width="100%-52" height="44"/>
      <sprite name="window"/>
      <entity name="help-words"><place anchor="left" x="10" width="100%-20" height="36"/><text size="16" wrap="true" spacing="1" value="{help}" color="dim"/></entity>
    </entity>
  </scene>

  <scene name="lane-options">
    <entity name="help">
      <place anchor="bottom" y="-26" width="100%-52" height="44"/>
      <sprite name="window"/>
      <entity name="help-words"><place anchor="left" x="10" width="100%-20" height="36"/><text size="16" wrap="true" spacing="1" value="{help}" color="dim"/></entity>
    </entity>
  </scene>

  <scene name="welcome">
    <entity name="step-name"><place/><show unless="steps.done"/><text size="16" message="welcome.step.{steps.name}" color="ink"/></entity>
    <entity name="step-passed"><place/><show when="steps.done"/><text size="16" message="welcome.step.{steps.name}" color="great"/></entity>
    <entity name="lesson-words"><place anchor="top" y="38" width="100%-32" height="52"/><text size="16" wrap="true" spacing="1" message="welcome.words.{step}" color="dim"/></entity>
    <entity name="remark"><place anchor="bottom" y="-12" width="100%-32" height="36"/><text size="16" wrap="true" spacing="1" value="{remark}" color="warning"/></entity>
  </scene>

  <scene name="folders">
    <entity name="about"><place anchor="top-left" x="28" y="50" width="100%-56"/><text size="16" message="folders.about" color="dim"/></entity>
  </scene>

  <scene name="setup">
    <entity name="details">
      <place anchor="bottom-right" x="-28" y="-40" width="48%-36" height="140"/>
      <sprite name="window"/>
      <entity name="details-notes"><place anchor="top-left" x="10" y="8" width="100%-70"/><text font="heading" size="16" message="setup.notes" color="ink"/></entity>
      <entity name="details-rating"><place anchor="top-right" x="-10" y="8"/><text font="heading" size="16" message="setup.rating" color="warning"/></entity>
      <entity name="details-facts"><place anchor="top-left" x="10" y="26" width="100%-20"/><text size="16" message="setup.facts" color="dim"/></entity>
      <entity name="details-best">
        <place anchor="top" y="50" width="100%-20" height="16"/>
        <entity name="best-name"><place anchor="left"/><text size="16" message="setup.best" color="dim"/></entity>
        <entity name="best-none"><place anchor="right"/><show unless="best"/><text size="16" message="setup.no-best" color="dim"/></entity>
        <entity name="best-score"><place anchor="right" x="-24"/><show when="best"/><text size="16" value="{best.score:grouped}" color="ink"/></entity>
        <entity name="best-grade"><place anchor="right"/><show when="best"/><text font="digits" size="16" value="{best.grade}" color="grade-{best.grade}"/></entity>
      </entity>
      <entity name="details-mastery">
        <place anchor="top" y="68" width="100%-20" height="16"/>
        <entity name="mastery-name"><place anchor="left"/><text size="16" message="setup.mastery" color="dim"/></entity>
        <entity name="mastery-bar"><place anchor="right" x="-34" width="100%-94" height="4"/><rect color="night"/><gauge value="mastery" color="great"/></entity>
        <entity name="mastery-share"><place anchor="right"/><text size="16" value="{mastery:percent}" color="ink"/></entity>
      </entity>
      <entity name="details-density"><place anchor="bottom" y="-10" width="100%-20" height="36"/><graph of="density" thickness="1" color="inner"/></entity>
    </entity>
    <entity name="remark"><place anchor="bottom-right" x="-104" y="-184" width="48%-122" height="36"/><text size="16" wrap="true" spacing="1" value="{rating.remark}" color="warning"/></entity>
    <entity name="cat" new="true"><place anchor="bottom-right" x="-48" y="-179" width="48"/><sprite name="cat" on="menu.moved"/></entity>
  </scene>

  <scene name="scores">
    <entity name="about"><place anchor="top-left" x="28" y="50" width="100%-56"/><text size="16" message="setup.scores" color="dim"/></entity>
    <entity name="plays-window" before="plays"><place anchor="top" y="72" width="100%-56" height="100%-102"/><show when="plays"/><sprite name="window"/></entity>
    <entity name="plays">
      <place anchor="top" y="78" width="100%-68" height="100%-114"/>
      <list of="plays" row="34" gap="1"/>
      <entity name="row"><button/></entity>
      <entity name="row-selection"><show when="plays.selected"/><use scene="cursor"/></entity>
      <entity name="row-grade"><place anchor="left" x="16" y="1"/><text font="digits" size="32" value="{plays.grade}" color="grade-{plays.grade}"/></entity>
      <entity name="row-score"><place anchor="top-left" x="62" y="2"/><text font="heading" size="16" value="{plays.score:grouped}" color="ink"/></entity>
      <entity name="row-accuracy"><place anchor="top-left" x="62" y="17"/><text size="16" value="{plays.accuracy:percent2}" color="dim"/></entity>
      <entity name="row-chart"><place anchor="top-left" x="146" y="2" width="100%-250"/><text size="16" message="scores.chart" color="ink"/></entity>
      <entity name="row-when"><place anchor="top-left" x="146" y="17"/><text size="16" message="scores.when" color="dim"/></entity>
      <entity name="row-best"><place anchor="top-right" x="-8" y="2"/><show when="plays.best"/><text size="16" message="setup.best" color="great"/></entity>
      <entity name="row-mark"><place anchor="top-right" x="-8" y="17"/><text size="16" message="scores.mark.{plays.mark}" color="warning"/></entity>
    </entity>
    <entity name="nothing-words"><place width="100%-20"/><text size="16" message="scores.none" color="dim"/></entity>
  </scene>

  <scene name="skins">
    <entity name="tagline"><place anchor="top-left" x="28" y="50" width="100%-56"/><text size="16" message="skins.drop" color="dim"/></entity>
    <entity name="row-name"><place anchor="left" x="9" y="-7" width="100%-14"/><text font="heading" size="16" value="{skins.name}" color="ink"/></entity>
    <entity name="row-in-use"><place anchor="left" x="9" y="7"/><show when="skins.in-use"/><text size="16" message="skins.in-use" color="accent"/></entity>
    <entity name="row-origin"><place anchor="left" x="9" y="7" width="100%-14"/><show when="skins.state" is="unread sound" unless="skins.in-use"/><text size="16" message="skins.origin" color="dim"/></entity>
    <entity name="row-fault"><place anchor="left" x="9" y="7" width="100%-14"/><show when="skins.state" is="faulty broken" unless="skins.in-use"/><text size="16" message="skins.fault" color="warning"/></entity>
    <entity name="details-title"><place anchor="bottom-left" x="12" y="-22" width="100%-24"/><text font="heading" size="16" value="{title}" color="ink"/></entity>
    <entity name="details-author"><place anchor="bottom-left" x="12" y="-5" width="100%-24"/><show when="author" unless="fault"/><text size="16" message="skins.author" color="dim"/></entity>
  </scene>

  <scene name="binding">
    <entity name="row-label"><place anchor="left" x="10" width="50%"/><text size="16" value="{menu.label}" color="ink"/></entity>
    <entity name="row-keys"><place anchor="right" x="-10" width="76%-10"/><show unless="menu.adjustable"/><text size="16" value="{menu.value}" color="warning"/></entity>
    <entity name="row-value"><place width="100%-32"/><text size="16" value="{menu.value}" color="warning"/></entity>
    <entity name="row-lit"><show when="menu.lit"/><rect color="inner" opacity="0.45"/></entity>
    <entity name="live-heading"><place anchor="top-left" x="11" y="8"/><text font="heading" size="16" message="binding.live" color="ink"/></entity>
    <entity name="outcome-words"><place anchor="left" x="10" width="100%-20" height="34"/><text size="16" wrap="true" spacing="1" value="{outcome}" color="ink"/></entity>
  </scene>

  <scene name="calibration">
    <entity name="stage"><place anchor="top-left" x="11" y="8" width="100%-22"/><text font="heading" size="16" message="calibration.stage.{stage}" color="ink"/></entity>
    <entity name="advice"><place anchor="top-left" x="11" y="28" width="100%-22" height="36"/><text size="16" wrap="true" spacing="1" message="calibration.advice.{stage}" color="dim"/></entity>
    <entity name="track-note"><place width="32"/><sprite name="note_inner"/></entity>
    <entity name="pad-flash"><place width="32"/><animate on="tapped" ms="160" opacity="1 0"/><sprite name="note_middle"/></entity>
  </scene>

  <scene name="offer">
    <entity name="offer-words"><place anchor="left" width="50%"/><text size="16" message="offer.{offer}" color="warning"/></entity>
    <entity name="offer-device-words"><place anchor="left" x="17" width="100%-17"/><text size="16" message="offer.take-device" color="dim"/></entity>
    <entity name="offer-song-words"><place anchor="left" x="17" width="100%-17"/><text size="16" message="offer.take-song" color="dim"/></entity>
  </scene>
</skin>
