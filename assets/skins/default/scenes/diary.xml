<skin format="1">
  <scene name="diary">
    <entity name="backdrop"><use scene="dim-backdrop"/></entity>
    <entity name="heading"><place anchor="top-left" x="56" y="40"/><text font="heading" size="48" message="diary.heading" color="ink"/></entity>
    <entity name="pages">
      <place anchor="top-right" x="-56" y="46" width="480" height="46"/>
      <list of="pages" row="46" gap="6" columns="3"/>
      <entity name="page-tab"><sprite name="panel"/><button key="page"/></entity>
      <entity name="page-hover"><show hover="true"/><sprite name="plate" color="faint" opacity="0.5"/></entity>
      <entity name="page-selection">
        <show when="pages.selected"/>
        <sprite name="plate" color="inner" opacity="0.22"/>
        <sprite name="outline" color="inner"/>
      </entity>
      <entity name="page-name"><place width="100%-16"/><text font="heading" size="23" message="diary.page.{pages.name}" color="ink"/></entity>
    </entity>
    <entity name="today-page"><place anchor="top" y="120" width="100%-112" height="510"/><show when="page" is="today"/><use scene="diary-today"/></entity>
    <entity name="songs-page"><place anchor="top" y="120" width="100%-112" height="510"/><show when="page" is="songs"/><use scene="diary-songs"/></entity>
    <entity name="days-page"><place anchor="top" y="120" width="100%-112" height="510"/><show when="page" is="days"/><use scene="diary-days"/></entity>
    <entity name="footer"><use scene="footer"/></entity>
  </scene>

  <scene name="diary-today">
    <entity name="plan-side">
      <place anchor="left" width="60%" height="100%"/>
      <entity name="status">
        <place anchor="top" width="100%" height="120"/>
        <sprite name="panel"/>
        <entity name="status-heading"><place anchor="top-left" x="24" y="27" width="100%-200"/><text font="heading" size="34" message="diary.status.{status}" color="ink"/></entity>
        <entity name="status-about"><place anchor="top-left" x="24" y="71" width="100%-48"/><text size="20" message="diary.about.{status}" color="dim"/></entity>
        <entity name="status-start">
          <place anchor="top-right" x="-20" y="22" width="150" height="44"/>
          <show when="status" is="ready next"/>
          <button key="enter"/>
          <sprite name="plate" color="accent" opacity="0.16"/>
          <sprite name="outline" color="accent"/>
          <entity name="status-start-word"><place/><text font="heading" size="23" message="hint.start" color="accent"/></entity>
        </entity>
      </entity>
      <entity name="plan">
        <place anchor="top" y="135" width="100%" height="375"/>
        <show unless="terminal"/>
        <animate on="enter" ms="300" x="-30 0" opacity="0 1" ease="out"/>
        <list of="plan" row="71" gap="5"/>
        <entity name="plan-row"><use scene="diary-item"/></entity>
      </entity>
      <entity name="plan-lines">
        <place anchor="top" y="150" height="360"/>
        <show when="terminal"/>
        <list of="plan" row="60"/>
        <entity name="plan-line"><use scene="diary-item"/></entity>
      </entity>
      <entity name="no-plan">
        <place anchor="top" y="135" width="100%" height="375"/>
        <show unless="plan"/>
        <sprite name="panel"/>
        <entity name="no-plan-words"><place anchor="top-left" x="24" y="24" width="100%-48" height="300"/><text size="21" wrap="true" spacing="1.5" message="diary.no-plan" color="dim"/></entity>
      </entity>
    </entity>
    <entity name="habit">
      <place anchor="right" width="40%-16" height="100%"/>
      <entity name="streak">
        <place anchor="top" width="100%" height="120"/>
        <sprite name="panel"/>
        <entity name="streak-days"><place anchor="top-left" x="24" y="27" width="100%-48"/><show when="streak"/><text font="heading" size="34" message="diary.streak" color="warning"/></entity>
        <entity name="streak-none"><place anchor="top-left" x="24" y="27" width="100%-48"/><show unless="streak"/><text font="heading" size="34" message="diary.no-streak" color="ink"/></entity>
        <entity name="streak-today"><place anchor="top-left" x="24" y="71" width="100%-48"/><text size="20" message="diary.today" color="dim"/></entity>
      </entity>
      <entity name="week-panel">
        <place anchor="top" y="135" width="100%" height="375"/>
        <sprite name="panel"/>
        <entity name="week-heading"><place anchor="top-left" x="24" y="16" width="100%-48"/><text font="heading" size="23" message="diary.week" color="ink"/></entity>
        <entity name="week">
          <place anchor="top" y="45" width="100%" height="240"/>
          <list of="week" row="240" columns="7"/>
          <entity name="week-column">
            <place anchor="top" y="30" width="28" height="180"/>
            <show unless="terminal"/>
            <rect color="faint" opacity="0.4"/>
          </entity>
          <entity name="week-past"><place anchor="top" y="30" width="28" height="180"/><show unless="week.today"/><gauge value="week.share" from="bottom" color="accent" opacity="0.75"/></entity>
          <entity name="week-today"><place anchor="top" y="30" width="28" height="180"/><show when="week.today"/><gauge value="week.share" from="bottom" color="warning"/></entity>
          <entity name="week-minutes"><place anchor="top" y="8"/><show when="week.minutes"/><text font="digits" size="17" value="{week.minutes}" color="ink"/></entity>
          <entity name="week-day"><place anchor="bottom" y="-4"/><text size="17" message="diary.weekday.{week.weekday}" color="dim"/></entity>
        </entity>
        <entity name="week-total"><place anchor="top-left" x="24" y="300" width="100%-48"/><text size="20" message="diary.week-minutes" color="ink"/></entity>
        <entity name="week-bars"><place anchor="top-left" x="24" y="330" width="100%-48"/><show when="recent.bars"/><text size="20" message="diary.week-bars" color="great"/></entity>
      </entity>
    </entity>
  </scene>

  <!-- One item of the plan. Its bars stand out in the map of its song. -->
  <scene name="diary-item">
    <entity name="item-row"><sprite name="panel"/><button/></entity>
    <entity name="item-hover"><show hover="true"/><sprite name="plate" color="faint" opacity="0.5"/></entity>
    <entity name="item-selection">
      <show when="plan.selected"/>
      <animate on="plan.moved" ms="140" opacity="0.3 1" ease="out"/>
      <sprite name="plate" color="accent" opacity="0.16"/>
      <sprite name="outline" color="accent"/>
    </entity>
    <entity name="item-title"><place anchor="top-left" x="22" y="6" width="100%-230"/><text font="heading" size="23" value="{plan.title}" color="ink"/></entity>
    <entity name="item-chart"><place anchor="top-left" x="22" y="33" width="100%-170"/><text size="16" message="diary.item-chart" color="dim"/></entity>
    <entity name="item-bars"><place anchor="top-right" x="-22" y="7"/><text size="21" message="diary.item-bars" color="ink"/></entity>
    <entity name="item-kind"><place anchor="top-right" x="-22" y="33"/><text size="16" message="diary.kind.{plan.kind}" color="plan-{plan.kind}"/></entity>
    <entity name="item-map">
      <place anchor="bottom" y="-9" width="100%-44" height="6"/>
      <show unless="terminal"/>
      <entity name="item-heat"><heat of="plan.map" min="0.45" none="map-untried" low="map-weak" high="map-near" full="map-mastered"/></entity>
      <entity name="item-mark"><place anchor="bottom" y="4" height="2"/><between from="plan.from" to="plan.to"/><rect color="ink"/></entity>
    </entity>
  </scene>

  <scene name="diary-songs">
    <entity name="songs">
      <place anchor="top-left" width="46%" height="100%"/>
      <list of="songs" row="56" gap="4"/>
      <entity name="song-row"><sprite name="panel"/><button/></entity>
      <entity name="song-hover"><show hover="true"/><sprite name="plate" color="faint" opacity="0.5"/></entity>
      <entity name="song-selection">
        <show when="songs.selected"/>
        <animate on="songs.moved" ms="140" opacity="0.3 1" ease="out"/>
        <sprite name="plate" color="accent" opacity="0.16"/>
        <sprite name="outline" color="accent"/>
      </entity>
      <entity name="song-title"><place anchor="top-left" x="22" y="6" width="100%-116"/><text font="heading" size="23" value="{songs.title}" color="ink"/></entity>
      <entity name="song-chart"><place anchor="top-left" x="22" y="33" width="100%-160"/><text size="16" message="diary.song-chart" color="dim"/></entity>
      <entity name="song-mastery"><place anchor="top-right" x="-22" y="8"/><text font="digits" size="19" value="{songs.mastery:percent}" color="ink"/></entity>
      <entity name="song-due"><place anchor="top-right" x="-22" y="33"/><show when="songs.due" unless="songs.missing"/><text size="16" message="diary.song-due" color="warning"/></entity>
      <entity name="song-missing"><place anchor="top-right" x="-22" y="33"/><show when="songs.missing"/><text size="16" message="diary.song-missing" color="miss"/></entity>
    </entity>
    <entity name="progress">
      <place anchor="right" width="54%-16" height="100%"/>
      <show when="songs"/>
      <sprite name="panel"/>
      <entity name="progress-title"><place anchor="top-left" x="24" y="14" width="100%-48"/><text font="heading" size="30" value="{songs.title}" color="ink"/></entity>
      <entity name="progress-facts"><place anchor="top-left" x="24" y="54" width="100%-48"/><text size="19" message="diary.song-facts" color="dim"/></entity>
      <entity name="progress-axis">
        <place anchor="top-right" x="-88" y="94" width="100%-280" height="22"/>
        <entity name="axis-first"><place anchor="left"/><text size="16" message="diary.first-bar" color="dim"/></entity>
        <entity name="axis-last"><place anchor="right"/><text size="16" value="{songs.last-bar}" color="dim"/></entity>
      </entity>
      <entity name="history">
        <place anchor="top" y="120" width="100%-48" height="360"/>
        <list of="history" row="30"/>
        <entity name="history-date"><place anchor="left"/><text size="18" value="{history.date}" color="dim"/></entity>
        <entity name="history-now"><place anchor="left"/><show unless="history.date"/><text font="heading" size="20" message="diary.now" color="ink"/></entity>
        <entity name="history-map"><place anchor="right" x="-64" width="100%-232" height="26"/><heat of="history.map" min="0.45" none="map-untried" low="map-weak" high="map-near" full="map-mastered"/></entity>
        <entity name="history-mastery"><place anchor="right"/><text font="digits" size="17" value="{history.mastery:percent}" color="ink"/></entity>
      </entity>
    </entity>
    <entity name="no-songs">
      <place anchor="top" width="100%" height="120"/>
      <show unless="songs"/>
      <sprite name="panel"/>
      <entity name="no-songs-words"><place width="100%-48"/><text size="21" message="diary.no-songs" color="dim"/></entity>
    </entity>
  </scene>

  <scene name="diary-days">
    <entity name="year">
      <place anchor="top" width="100%" height="255"/>
      <sprite name="panel"/>
      <entity name="year-name"><place anchor="top-left" x="24" y="8" width="50%-24"/><text font="heading" size="23" message="diary.year" color="ink"/></entity>
      <entity name="year-totals"><place anchor="top-right" x="-24" y="11" width="50%-24"/><text size="19" message="diary.totals" color="dim"/></entity>
      <entity name="months">
        <place anchor="top-right" x="-24" y="46" width="100%-104" height="22"/>
        <show unless="terminal"/>
        <list of="months" row="22" columns="12"/>
        <entity name="month"><place anchor="left" x="4"/><text size="16" message="diary.month.{months.name}" color="dim"/></entity>
      </entity>
      <entity name="calendar">
        <place anchor="top" y="70" width="100%-48" height="170"/>
        <show unless="terminal"/>
        <list of="calendar" row="21" gap="3"/>
        <entity name="calendar-weekday"><place anchor="left"/><text size="16" message="diary.weekday.{calendar.weekday}" color="dim"/></entity>
        <entity name="calendar-weeks">
          <place anchor="right" width="100%-56" height="100%"/>
          <entity name="calendar-heat"><heat of="calendar.weeks" gap="3" none="day-free" low="day-short" high="accent" full="accent"/></entity>
          <entity name="calendar-mark"><show when="calendar.marked"/><between from="calendar.from" to="calendar.to"/><rect color="ink"/></entity>
        </entity>
      </entity>
      <entity name="calendar-lines">
        <place anchor="top" y="30" width="100%-48" height="210"/>
        <show when="terminal"/>
        <list of="calendar" row="30"/>
        <entity name="line-weekday"><place anchor="left"/><text message="diary.weekday.{calendar.weekday}" color="dim"/></entity>
        <entity name="line-heat"><place anchor="right" width="100%-80" height="100%"/><heat of="calendar.weeks" gap="0" none="day-free" low="day-short" high="accent" full="accent"/></entity>
      </entity>
    </entity>
    <entity name="days-panel"><place anchor="top" y="264" width="100%" height="252"/><show when="days" unless="terminal"/><sprite name="panel"/></entity>
    <entity name="days">
      <place anchor="top" y="270" width="100%-12" height="240"/>
      <list of="days" row="30"/>
      <entity name="day-row"><button/></entity>
      <entity name="day-selection"><show when="days.selected"/><sprite name="plate" color="faint" opacity="0.7"/></entity>
      <entity name="day-weekday"><place anchor="left" x="18"/><text size="19" message="diary.weekday.{days.weekday}" color="dim"/></entity>
      <entity name="day-date"><place anchor="left" x="88"/><text size="19" value="{days.date}" color="ink"/></entity>
      <entity name="day-minutes"><place anchor="left" x="250" width="120"/><entity name="day-minutes-words"><place anchor="right"/><text size="19" message="diary.day-minutes" color="accent"/></entity></entity>
      <entity name="day-titles"><place anchor="left" x="400" width="100%-600"/><text size="19" value="{days.titles}" color="dim"/></entity>
      <entity name="day-bars"><place anchor="right" x="-18"/><show when="days.bars"/><text size="19" message="diary.day-bars" color="great"/></entity>
    </entity>
  </scene>
</skin>
