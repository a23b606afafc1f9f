<skin format="1">
  <!-- A title screen: the name in the middle, the song on the left, and a list of single lines on the right. -->
  <scene name="songs" inherit="false">
    <entity name="backdrop"><use scene="backdrop"/></entity>
    <entity name="name">
      <place anchor="top" y="8" width="310" height="32"/>
      <text font="digits" size="32" shadow="0 2" shadow-color="#b82c66" message="name" color="warning"/>
      <entity name="logo"><place anchor="left" x="8"/><sprite name="logo"/></entity>
      <entity name="logo-twin"><place anchor="right" x="-8"/><sprite name="logo"/></entity>
    </entity>
    <entity name="tagline"><place anchor="top" y="42" width="100%-32"/><show when="scan" is="idle looking"/><text size="16" message="songs.drop" color="dim"/></entity>
    <entity name="scan">
      <place anchor="top" y="42" width="300" height="19"/>
      <show when="scan" is="reading rating"/>
      <entity name="scan-words"><show when="scan.total"/><text size="16" message="songs.scan.{scan}" color="dim"/></entity>
      <entity name="scan-bar"><place anchor="bottom" height="2"/><show when="scan.total"/><rect color="faint"/><gauge value="scan.progress" color="accent"/></entity>
    </entity>

    <entity name="shelf">
      <place anchor="top-right" x="-16" y="66" width="56%-20" height="100%-94"/>
      <sprite name="window"/>
      <entity name="search">
        <place anchor="top-left" x="6" y="6" width="100%-112" height="22"/>
        <use scene="search-box"/>
        <entity name="search-count"><place anchor="right" x="-8"/><text size="16" message="songs.found" color="dim"/></entity>
      </entity>
      <entity name="filter">
        <place anchor="top-right" x="-6" y="6" width="96" height="22"/>
        <button key="f9"/>
        <entity name="filter-key"><place anchor="left" width="18" height="14"/><sprite name="keycap"/><entity name="filter-key-name"><place/><text size="11" value="{filters.key}" color="ink"/></entity></entity>
        <entity name="filter-off"><place anchor="left" x="22" width="100%-22"/><show unless="filters"/><text size="16" message="songs.filter" color="accent"/></entity>
        <entity name="filter-on"><place anchor="left" x="22" width="100%-22"/><show when="filters"/><text size="16" message="songs.filter" color="warning"/></entity>
      </entity>
      <entity name="choices">
        <place anchor="bottom" y="-6" width="100%-18" height="16"/>
        <entity name="sort">
          <place anchor="left" width="56%"/>
          <show when="sortable"/>
          <button key="right"/>
          <entity name="sort-key"><place anchor="left" width="30" height="14"/><sprite name="keycap"/><entity name="sort-key-name"><place/><text size="11" message="songs.sort-keys" color="ink"/></entity></entity>
          <entity name="sort-name"><place anchor="left" x="34" width="100%-34"/><text size="16" message="songs.sort" color="accent"/></entity>
        </entity>
        <entity name="for-you"><place anchor="left" width="54%"/><show when="view" is="for-you"/><text size="16" message="songs.target" color="warning"/></entity>
        <entity name="view">
          <place anchor="right" width="44%"/>
          <button key="tab"/>
          <entity name="view-key"><place anchor="left" width="24" height="14"/><sprite name="keycap"/><entity name="view-key-name"><place/><text size="11" value="{view.key}" color="ink"/></entity></entity>
          <entity name="view-name"><place anchor="left" x="28" width="100%-28"/><text size="16" message="setting-value.{view}" color="accent"/></entity>
        </entity>
      </entity>
      <entity name="songs">
        <place anchor="top" y="32" width="100%-12" height="100%-56"/>
        <list of="songs" row="20" gap="1"/>
        <entity name="row"><button/></entity>
        <entity name="row-hover"><show hover="true"/><sprite name="plate" opacity="0.5"/></entity>
        <entity name="row-selection"><show when="songs.selected"/><use scene="cursor"/></entity>
        <entity name="row-song">
          <show when="songs.kind" is="song"/>
          <entity name="row-title"><place anchor="left" x="15" width="100%-162"/><text size="16" value="{songs.title}" color="ink"/></entity>
          <entity name="row-lamp"><place anchor="right" x="-93"/><text size="16" message="songs.lamp.{songs.lamp}" color="lamp-{songs.lamp}"/></entity>
          <entity name="row-favourite"><place anchor="right" x="-134"/><show when="songs.favourite"/><sprite name="heart"/></entity>
          <entity name="row-grade"><place anchor="right" x="-68"/><show when="songs.graded"/><text font="digits" size="16" value="{songs.grade}" color="grade-{songs.grade}"/></entity>
          <entity name="row-rating"><place anchor="right" x="-40"/><show when="songs.rating"/><text size="16" value="{songs.rating:1}" color="warning"/></entity>
          <entity name="row-length"><place anchor="right" x="-6"/><text size="16" value="{songs.length:clock}" color="dim"/></entity>
        </entity>
        <entity name="row-unreadable"><place anchor="left" x="15" width="100%-20"/><show when="songs.kind" is="unreadable"/><text size="16" value="{songs.title}" color="miss"/></entity>
        <entity name="row-heading">
          <show when="songs.kind" is="closed open"/>
          <entity name="heading-sign"><place anchor="left" x="15"/><text font="heading" size="16" message="songs.sign.{songs.kind}" color="accent"/></entity>
          <entity name="heading-folder"><place anchor="left" x="28" width="100%-76"/><text font="heading" size="16" value="{songs.folder}" color="accent"/></entity>
          <entity name="heading-embedded"><place anchor="left" x="28"/><show unless="songs.folder"/><text font="heading" size="16" message="songs.embedded" color="accent"/></entity>
          <entity name="heading-count"><place anchor="right" x="-6"/><text size="16" value="{songs.count:grouped}" color="dim"/></entity>
        </entity>
      </entity>
      <entity name="nothing">
        <place width="100%-24" height="64"/>
        <show unless="songs"/>
        <entity name="nothing-found"><show when="query"/><text size="16" wrap="true" message="songs.nothing" color="dim"/></entity>
        <entity name="nothing-chosen"><show unless="query"/><text size="16" wrap="true" value="{empty}" color="dim"/></entity>
      </entity>
    </entity>

    <entity name="card">
      <place anchor="top-left" x="16" y="66" width="44%-18" height="100%-94"/>
      <show unless="covered"/>
      <sprite name="window"/>
      <entity name="cat"><place width="64"/><show when="songs.kind" is="closed open"/><sprite name="cat" on="songs.moved"/></entity>
      <entity name="details">
        <place width="100%-20" height="100%-16"/>
        <show when="songs.kind" is="song"/>
        <entity name="details-title"><place anchor="top-left"/><text font="heading" size="16" value="{songs.title}" color="warning"/></entity>
        <entity name="details-artist"><place anchor="top-left" y="16"/><text size="16" value="{songs.artist}" color="ink"/></entity>
        <entity name="details-folder"><place anchor="top-left" y="16"/><show unless="songs.artist"/><text size="16" value="{songs.folder}" color="dim"/></entity>
        <entity name="details-huge"><place anchor="top-left" y="40" height="100%-40"/><show when="songs.huge"/><text size="16" wrap="true" message="songs.huge" color="dim"/></entity>
        <entity name="details-known">
          <show when="levels"/>
          <entity name="details-facts"><place anchor="top-left" y="32"/><text size="16" message="songs.summary" color="dim"/></entity>
          <entity name="details-parts"><place anchor="top-left" y="48"/><text size="16" value="{song.part-names}" color="dim"/></entity>
          <entity name="details-density"><place anchor="top" y="72" height="100%-196"/><show when="levels" below="5"/><graph of="song.density" thickness="1" color="inner"/></entity>
          <entity name="details-chart"><place anchor="bottom-left" y="-98"/><show when="levels" below="5"/><text font="heading" size="16" message="songs.chart" color="ink"/></entity>
          <entity name="many-chart"><place anchor="top-left" y="70" width="100%-64"/><show when="levels" above="4"/><text font="heading" size="16" message="songs.chart" color="ink"/></entity>
          <entity name="details-many">
            <show when="levels" above="4"/>
            <entity name="many-count"><place anchor="top-right" y="73"/><text size="11" message="songs.levels" color="dim"/></entity>
            <entity name="many-levels">
              <place anchor="top" y="90" width="100%+10" height="100%-90"/>
              <list of="levels" row="15" columns="2"/>
              <entity name="many-chosen"><show when="levels.selected"/><sprite name="plate"/></entity>
              <entity name="many-name"><place anchor="left" x="5" width="100%-55"/><text size="11" value="{levels.name}" color="ink"/></entity>
              <entity name="many-grade"><place anchor="right" x="-30"/><show when="levels.best"/><text size="11" value="{levels.best.grade}" color="grade-{levels.best.grade}"/></entity>
              <entity name="many-rating"><place anchor="right" x="-5"/><text size="11" value="{levels.rating:1}" color="warning"/></entity>
            </entity>
          </entity>
          <entity name="details-columns">
            <place anchor="bottom" y="-78" height="16"/>
            <show when="levels" below="5"/>
            <entity name="column-rating"><place anchor="right" x="-60%"/><text size="11" message="songs.column-rating" color="dim"/></entity>
            <entity name="column-best"><place anchor="right" x="-24%"/><text size="11" message="songs.column-best" color="dim"/></entity>
            <entity name="column-mastery"><place anchor="right"/><text size="11" message="setup.mastery" color="dim"/></entity>
          </entity>
          <entity name="details-levels">
            <place anchor="bottom" height="76"/>
            <show when="levels" below="5"/>
            <list of="levels" row="19"/>
            <entity name="level-chosen"><place width="100%+8" height="100%"/><show when="levels.selected"/><sprite name="plate"/></entity>
            <entity name="level-name"><place anchor="left"/><text size="16" value="{levels.name}" color="ink"/></entity>
            <entity name="level-rating"><place anchor="right" x="-60%"/><text size="16" value="{levels.rating:1}" color="warning"/></entity>
            <entity name="level-best"><place anchor="right" x="-24%"/><show when="levels.best"/><text size="16" message="songs.best" color="grade-{levels.best.grade}"/></entity>
            <entity name="level-no-best"><place anchor="right" x="-24%"/><show unless="levels.best"/><text size="16" value="–" color="dim"/></entity>
            <entity name="level-mastery"><place anchor="right"/><text size="16" value="{levels.mastery:percent}" color="ink"/></entity>
          </entity>
        </entity>
      </entity>
      <entity name="reason">
        <place width="100%-20" height="100%-16"/>
        <show when="songs.kind" is="unreadable"/>
        <entity name="reason-heading"><place anchor="top-left"/><text font="heading" size="16" message="songs.unreadable" color="miss"/></entity>
        <entity name="reason-folder"><place anchor="top-left" y="16"/><text size="16" value="{songs.folder}" color="dim"/></entity>
        <entity name="reason-words"><place anchor="top-left" y="40" height="100%-40"/><text size="16" wrap="true" value="{songs.fault}" color="ink"/></entity>
      </entity>
    </entity>
    <entity name="footer"><show unless="covered"/><use scene="footer"/></entity>
  </scene>

  <!-- The list's menus take the place of the song's card. -->
  <scene name="song-menu" over="true" inherit="false">
    <entity name="card">
      <place anchor="top-left" x="16" y="66" width="44%-18" height="100%-94"/>
      <entity name="heading-window"><place anchor="top" width="100%" height="44"/><sprite name="window"/></entity>
      <entity name="heading"><place anchor="top-left" x="10" y="6" width="100%-20"/><text font="heading" size="16" value="{heading}" color="warning"/></entity>
      <entity name="subject"><place anchor="top-left" x="10" y="22" width="100%-20"/><text size="16" value="{subject}" color="dim"/></entity>
      <entity name="menu"><place anchor="bottom" width="100%" height="100%-46"/><use scene="menu"/></entity>
    </entity>
    <entity name="footer"><use scene="footer"/></entity>
  </scene>
</skin>
