<skin format="1">
  <!-- The diary as a save file's status screens: windows of single lines, in the pack's own size of text. -->
  <scene name="diary" inherit="false">
    <entity name="backdrop"><use scene="dim-backdrop"/></entity>
    <entity name="heading"><place anchor="top-left" x="16" y="10"/><text font="heading" size="32" message="diary.heading" color="ink"/></entity>
    <entity name="pages-window"><place anchor="top-right" x="-16" y="12" width="228" height="32"/><sprite name="window"/></entity>
    <entity name="pages">
      <place anchor="top-right" x="-22" y="18" width="216" height="20"/>
      <list of="pages" row="20" columns="3"/>
      <entity name="page-tab"><button key="page"/></entity>
      <entity name="page-selection"><show when="pages.selected"/><sprite name="plate"/></entity>
      <entity name="page-name"><place width="100%-4"/><text font="heading" size="16" message="diary.page.{pages.name}" color="ink"/></entity>
    </entity>
    <entity name="today-page"><place anchor="top" y="52" width="100%-32" height="280"/><show when="page" is="today"/><use scene="diary-today"/></entity>
    <entity name="songs-page"><place anchor="top" y="52" width="100%-32" height="280"/><show when="page" is="songs"/><use scene="diary-songs"/></entity>
    <entity name="days-page"><place anchor="top" y="52" width="100%-32" height="280"/><show when="page" is="days"/><use scene="diary-days"/></entity>
    <entity name="footer"><use scene="footer"/></entity>
  </scene>

  <scene name="diary-today" inherit="false">
    <entity name="status">
      <place anchor="top-left" width="62%" height="52"/>
      <sprite name="window"/>
      <entity name="status-heading"><place anchor="top-left" x="12" y="9" width="100%-24"/><text font="heading" size="16" message="diary.status.{status}" color="ink"/></entity>
      <entity name="status-about"><place anchor="top-left" x="12" y="27" width="100%-24"/><text size="16" message="diary.about.{status}" color="dim"/></entity>
      <entity name="status-start">
        <place anchor="top-right" x="-8" y="7" width="60" height="20"/>
        <show when="status" is="ready next"/>
        <button key="enter"/>
        <sprite name="plate"/>
        <entity name="status-start-word"><place/><text font="heading" size="16" message="hint.start" color="warning"/></entity>
      </entity>
    </entity>
    <entity name="plan-window">
      <place anchor="bottom-left" width="62%" height="222"/>
      <sprite name="window"/>
      <entity name="no-plan"><place anchor="top-left" x="12" y="10" width="100%-24" height="200"/><show unless="plan"/><text size="16" wrap="true" spacing="1.2" message="diary.no-plan" color="dim"/></entity>
      <entity name="plan">
        <place width="100%-12" height="210"/>
        <list of="plan" row="42"/>
        <entity name="item-row"><button/></entity>
        <entity name="item-selection"><show when="plan.selected"/><use scene="cursor"/></entity>
        <entity name="item-title"><place anchor="top-left" x="15" y="1" width="100%-120"/><text font="heading" size="16" value="{plan.title}" color="ink"/></entity>
        <entity name="item-chart"><place anchor="top-left" x="15" y="16" width="100%-76"/><text size="16" message="diary.item-chart" color="dim"/></entity>
        <entity name="item-bars"><place anchor="top-right" x="-6" y="1"/><text size="16" message="diary.item-bars" color="ink"/></entity>
        <entity name="item-kind"><place anchor="top-right" x="-6" y="16"/><text size="16" message="diary.kind.{plan.kind}" color="plan-{plan.kind}"/></entity>
        <entity name="item-map">
          <place anchor="top-left" x="15" y="34" width="100%-21" height="3"/>
          <show unless="terminal"/>
          <entity name="item-heat"><heat of="plan.map" min="0.45" gap="0" none="night" low="miss" high="good" full="great"/></entity>
          <entity name="item-mark"><place anchor="bottom" y="2" height="1"/><between from="plan.from" to="plan.to"/><rect color="ink"/></entity>
        </entity>
      </entity>
    </entity>
    <entity name="streak">
      <place anchor="top-right" width="38%-6" height="52"/>
      <sprite name="window"/>
      <entity name="streak-days"><place anchor="top-left" x="12" y="9" width="100%-24"/><show when="streak"/><text font="heading" size="16" message="diary.streak" color="warning"/></entity>
      <entity name="streak-none"><place anchor="top-left" x="12" y="9" width="100%-24"/><show unless="streak"/><text font="heading" size="16" message="diary.no-streak" color="ink"/></entity>
      <entity name="streak-today"><place anchor="top-left" x="12" y="27" width="100%-24"/><text size="16" message="diary.today" color="dim"/></entity>
    </entity>
    <entity name="week-panel">
      <place anchor="bottom-right" width="38%-6" height="222"/>
      <sprite name="window"/>
      <entity name="week-heading"><place anchor="top-left" x="12" y="9" width="100%-24"/><text font="heading" size="16" message="diary.week" color="ink"/></entity>
      <entity name="week">
        <place anchor="top" y="30" width="100%-16" height="144"/>
        <list of="week" row="144" columns="7"/>
        <entity name="week-column"><place anchor="top" y="18" width="14" height="108"/><rect color="night"/></entity>
        <entity name="week-past"><place anchor="top" y="18" width="14" height="108"/><show unless="week.today"/><gauge value="week.share" from="bottom" color="accent"/></entity>
        <entity name="week-today"><place anchor="top" y="18" width="14" height="108"/><show when="week.today"/><gauge value="week.share" from="bottom" color="warning"/></entity>
        <entity name="week-minutes"><place anchor="top"/><show when="week.minutes"/><text size="16" value="{week.minutes}" color="ink"/></entity>
        <entity name="week-day"><place anchor="bottom"/><text size="16" message="diary.weekday.{week.weekday}" color="dim"/></entity>
      </entity>
      <entity name="week-total"><place anchor="top-left" x="12" y="180" width="100%-24"/><text size="16" message="diary.week-minutes" color="ink"/></entity>
      <entity name="week-bars"><place anchor="top-left" x="12" y="196" width="100%-24"/><show when="recent.bars"/><text size="16" message="diary.week-bars" color="great"/></entity>
    </entity>
  </scene>

  <scene name="diary-songs" inherit="false">
    <entity name="songs-window">
      <place anchor="left" width="46%" height="100%"/>
      <show when="songs"/>
      <sprite name="window"/>
      <entity name="songs">
        <place width="100%-12" height="264"/>
        <list of="songs" row="33"/>
        <entity name="song-row"><button/></entity>
        <entity name="song-selection"><show when="songs.selected"/><use scene="cursor"/></entity>
        <entity name="song-title"><place anchor="top-left" x="15" y="1" width="100%-60"/><text font="heading" size="16" value="{songs.title}" color="ink"/></entity>
        <entity name="song-chart"><place anchor="top-left" x="15" y="16" width="100%-21"/><text size="16" message="diary.song-chart" color="dim"/></entity>
        <entity name="song-mastery"><place anchor="top-right" x="-6" y="1"/><text size="16" value="{songs.mastery:percent}" color="ink"/></entity>
      </entity>
    </entity>
    <entity name="progress">
      <place anchor="right" width="54%-6" height="100%"/>
      <show when="songs"/>
      <sprite name="window"/>
      <entity name="progress-title"><place anchor="top-left" x="12" y="9" width="100%-110"/><text font="heading" size="16" value="{songs.title}" color="ink"/></entity>
      <entity name="song-due"><place anchor="top-right" x="-12" y="9"/><show when="songs.due" unless="songs.missing"/><text size="16" message="diary.song-due" color="warning"/></entity>
      <entity name="song-missing"><place anchor="top-right" x="-12" y="9"/><show when="songs.missing"/><text size="16" message="diary.song-missing" color="miss"/></entity>
      <entity name="progress-facts"><place anchor="top-left" x="12" y="27" width="100%-24"/><text size="16" message="diary.song-facts" color="dim"/></entity>
      <entity name="progress-axis">
        <place anchor="top-right" x="-46" y="50" width="100%-134" height="16"/>
        <entity name="axis-first"><place anchor="left"/><text size="16" message="diary.first-bar" color="dim"/></entity>
        <entity name="axis-last"><place anchor="right"/><text size="16" value="{songs.last-bar}" color="dim"/></entity>
      </entity>
      <entity name="history">
        <place anchor="top" y="68" width="100%-24" height="204"/>
        <list of="history" row="17"/>
        <entity name="history-date"><place anchor="left"/><text size="16" value="{history.date}" color="dim"/></entity>
        <entity name="history-now"><place anchor="left"/><show unless="history.date"/><text font="heading" size="16" message="diary.now" color="ink"/></entity>
        <entity name="history-map"><place anchor="right" x="-34" width="100%-110" height="14"/><heat of="history.map" min="0.45" gap="0" none="night" low="miss" high="good" full="great"/></entity>
        <entity name="history-mastery"><place anchor="right"/><text size="16" value="{history.mastery:percent}" color="ink"/></entity>
      </entity>
    </entity>
    <entity name="no-songs">
      <place anchor="top" width="100%" height="52"/>
      <show unless="songs"/>
      <sprite name="window"/>
      <entity name="no-songs-words"><place width="100%-24"/><text size="16" message="diary.no-songs" color="dim"/></entity>
    </entity>
  </scene>

  <scene name="diary-days" inherit="false">
    <entity name="year">
      <place anchor="top" width="100%" height="124"/>
      <sprite name="window"/>
      <entity name="year-name"><place anchor="top-left" x="12" y="8" width="50%-12"/><text font="heading" size="16" message="diary.year" color="ink"/></entity>
      <entity name="year-totals"><place anchor="top-right" x="-12" y="8" width="50%-12"/><text size="16" message="diary.totals" color="dim"/></entity>
      <entity name="months">
        <place anchor="top" y="26" width="100%-24" height="16"/>
        <list of="months" row="16" columns="12"/>
        <entity name="month"><place anchor="left" x="2"/><text size="16" message="diary.month.{months.name}" color="dim"/></entity>
      </entity>
      <entity name="calendar">
        <place anchor="top" y="44" width="100%-24" height="70"/>
        <list of="calendar" row="9" gap="1"/>
        <entity name="calendar-heat"><heat of="calendar.weeks" gap="1" none="night" low="day-short" high="accent" full="accent"/></entity>
        <entity name="calendar-mark"><show when="calendar.marked"/><between from="calendar.from" to="calendar.to"/><rect color="warning"/></entity>
      </entity>
    </entity>
    <entity name="days-window">
      <place anchor="bottom" width="100%" height="150"/>
      <show when="days"/>
      <sprite name="window"/>
      <entity name="days">
        <place width="100%-12" height="136"/>
        <list of="days" row="17"/>
        <entity name="day-row"><button/></entity>
        <entity name="day-selection"><show when="days.selected"/><use scene="cursor"/></entity>
        <entity name="day-weekday"><place anchor="left" x="15"/><text size="16" message="diary.weekday.{days.weekday}" color="dim"/></entity>
        <entity name="day-date"><place anchor="left" x="48"/><text size="16" value="{days.date}" color="ink"/></entity>
        <entity name="day-minutes"><place anchor="left" x="128" width="56"/><entity name="day-minutes-words"><place anchor="right"/><text size="16" message="diary.day-minutes" color="accent"/></entity></entity>
        <entity name="day-titles"><place anchor="left" x="198" width="100%-280"/><text size="16" value="{days.titles}" color="dim"/></entity>
        <entity name="day-bars"><place anchor="right" x="-6"/><show when="days.bars"/><text size="16" message="diary.day-bars" color="great"/></entity>
      </entity>
    </entity>
  </scene>
</skin>
