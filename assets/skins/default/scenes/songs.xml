<skin format="1">
  <scene name="songs">
    <entity name="backdrop"><use scene="backdrop"/></entity>
    <entity name="logo">
      <place anchor="top-left" x="56" y="34"/>
      <sprite name="logo"/>
    </entity>
    <entity name="name">
      <place anchor="top-left" x="128" y="34"/>
      <text font="digits" size="56" message="name" color="ink"/>
    </entity>
    <entity name="tagline">
      <place anchor="top-right" x="-56" y="62" width="48%-88"/>
      <show when="scan" is="idle looking"/>
      <text size="19" message="songs.drop" color="dim"/>
    </entity>
    <entity name="scan">
      <place anchor="top-right" x="-56" y="62" width="48%-88" height="34"/>
      <show when="scan" is="reading rating"/>
      <entity name="scan-words"><place anchor="top-right"/><show when="scan.total"/><text size="19" message="songs.scan.{scan}" color="dim"/></entity>
      <entity name="scan-bar"><place anchor="bottom" height="4"/><show when="scan.total"/><rect color="faint"/><gauge value="scan.progress" color="accent"/></entity>
    </entity>

    <entity name="search">
      <place anchor="top-left" x="56" y="114" width="52%-56" height="44"/>
      <use scene="search-box"/>
      <entity name="search-count"><place anchor="right" x="-22"/><text size="18" message="songs.found" color="dim"/></entity>
    </entity>
    <entity name="choices">
      <place anchor="top-left" x="56" y="170" width="52%-56" height="30"/>
      <entity name="sort">
        <place anchor="left" width="52%"/>
        <show when="sortable"/>
        <button key="right"/>
        <entity name="sort-key"><place anchor="left" width="52" height="26"/><sprite name="keycap"/>
          <entity name="sort-key-name"><place/><text size="17" message="songs.sort-keys" color="ink"/></entity>
        </entity>
        <entity name="sort-name"><place anchor="left" x="62" width="100%-62"/><text size="19" message="songs.sort" color="accent"/></entity>
      </entity>
      <entity name="view">
        <place anchor="right" width="46%"/>
        <button key="tab"/>
        <entity name="view-key"><place anchor="left" width="52" height="26"/><sprite name="keycap"/>
          <entity name="view-key-name"><place/><text size="17" value="{view.key}" color="ink"/></entity>
        </entity>
        <entity name="view-name"><place anchor="left" x="68" width="100%-68"/><text size="19" message="setting-value.{view}" color="accent"/></entity>
      </entity>
    </entity>
    <entity name="filter">
      <place anchor="top-right" x="-56" y="170" width="48%-88" height="30"/>
      <show unless="covered"/>
      <button key="f9"/>
      <entity name="filter-key"><place anchor="left" width="52" height="26"/><sprite name="keycap"/>
        <entity name="filter-key-name"><place/><text size="17" value="{filters.key}" color="ink"/></entity>
      </entity>
      <entity name="filter-off"><place anchor="left" x="62" width="100%-62"/><show unless="filters"/><text size="19" message="songs.filter" color="accent"/></entity>
      <entity name="filter-on"><place anchor="left" x="62" width="100%-62"/><show when="filters"/><text size="19" message="songs.filter" color="warning"/></entity>
    </entity>
    <entity name="for-you">
      <place anchor="top-right" x="-56" y="114" width="48%-88" height="44"/>
      <show when="view" is="for-you" unless="covered"/>
      <sprite name="panel"/>
      <entity name="for-you-skill"><place anchor="left" x="24" width="40%"/><text size="19" message="songs.skill" color="dim"/></entity>
      <entity name="for-you-target"><place anchor="right" x="-24" width="100%-60"/><text size="19" message="songs.target" color="warning"/></entity>
    </entity>

    <entity name="songs">
      <place anchor="top-left" x="56" y="210" width="52%-56" height="100%-294"/>
      <animate on="enter" ms="300" x="-30 0" opacity="0 1" ease="out"/>
      <list of="songs" row="56" gap="4"/>
      <entity name="row"><sprite name="panel"/><button/></entity>
      <entity name="row-hover"><show hover="true"/><sprite name="plate" color="faint" opacity="0.5"/></entity>
      <entity name="row-selection">
        <show when="songs.selected"/>
        <animate on="songs.moved" ms="140" opacity="0.3 1" ease="out"/>
        <sprite name="plate" color="accent" opacity="0.16"/>
        <sprite name="outline" color="accent"/>
      </entity>
      <entity name="row-song">
        <show when="songs.kind" is="song"/>
        <entity name="row-title">
          <place anchor="top-left" x="22" y="6" width="100%-116"/>
          <text font="heading" size="23" value="{songs.title}" color="ink"/>
        </entity>
        <entity name="row-artist">
          <place anchor="top-left" x="22" y="33" width="100%-290"/>
          <text size="16" value="{songs.artist}" color="dim"/>
        </entity>
        <entity name="row-folder">
          <place anchor="top-left" x="22" y="33" width="100%-290"/>
          <show unless="songs.artist"/>
          <text size="16" value="{songs.folder}" color="dim" opacity="0.7"/>
        </entity>
        <entity name="row-lamp"><place anchor="left" x="8" width="5" height="36"/><show unless="terminal"/><rect color="lamp-{songs.lamp}"/></entity>
        <entity name="row-lamp-name"><place anchor="top-right" x="-184" y="34"/><text font="heading" size="15" message="songs.lamp.{songs.lamp}" color="lamp-{songs.lamp}"/></entity>
        <entity name="row-favourite"><place anchor="top-right" x="-150" y="26"/><show when="songs.favourite"/><text size="28" message="songs.star" color="inner"/></entity>
        <entity name="row-grade"><place anchor="top-right" x="-116" y="32"/><show when="songs.graded"/><text font="digits" size="18" value="{songs.grade}" color="grade-{songs.grade}"/></entity>
        <entity name="row-length"><place anchor="top-right" x="-22" y="8"/><text font="digits" size="19" value="{songs.length:clock}" color="ink"/></entity>
        <entity name="row-rating"><place anchor="top-right" x="-22" y="33"/><show when="songs.rating"/><text size="16" message="songs.rating" color="warning"/></entity>
      </entity>
      <entity name="row-unreadable">
        <show when="songs.kind" is="unreadable"/>
        <entity name="row-file"><place anchor="top-left" x="22" y="6" width="100%-44"/><text font="heading" size="23" value="{songs.title}" color="dim"/></entity>
        <entity name="row-fault"><place anchor="top-left" x="22" y="33" width="100%-44"/><text size="16" value="{songs.fault}" color="miss"/></entity>
      </entity>
      <entity name="row-heading">
        <show when="songs.kind" is="closed open"/>
        <sprite name="plate" color="faint" opacity="0.7"/>
        <entity name="heading-sign"><place anchor="left" x="22" y="-1"/><text font="heading" size="26" message="songs.sign.{songs.kind}" color="accent"/></entity>
        <entity name="heading-folder"><place anchor="left" x="54" y="-1" width="100%-170"/><text font="heading" size="23" value="{songs.folder}" color="accent"/></entity>
        <entity name="heading-embedded"><place anchor="left" x="54" y="-1"/><show unless="songs.folder"/><text font="heading" size="23" message="songs.embedded" color="accent"/></entity>
        <entity name="heading-count"><place anchor="right" x="-22" y="-1"/><text font="digits" size="19" value="{songs.count:grouped}" color="dim"/></entity>
      </entity>
    </entity>
    <entity name="nothing">
      <place anchor="top-left" x="56" y="210" width="52%-56" height="116"/>
      <show unless="songs"/>
      <sprite name="panel"/>
      <entity name="nothing-found"><place width="100%-44"/><show when="query"/><text size="21" message="songs.nothing" color="dim"/></entity>
      <entity name="nothing-chosen"><place width="100%-44" height="90"/><show unless="query"/><text size="21" wrap="true" value="{empty}" color="dim"/></entity>
    </entity>

    <entity name="details">
      <place anchor="top-right" x="-56" y="210" width="48%-88" height="416"/>
      <show when="songs.kind" is="song" unless="covered"/>
      <sprite name="panel"/>
      <entity name="details-plain">
        <show unless="song.art"/>
        <entity name="details-wide"><show unless="song.banner"/><use scene="song-facts"/></entity>
      </entity>
      <entity name="details-with-banner">
        <show when="song.banner"/>
        <entity name="details-beside-banner"><place anchor="left" width="100%-196" height="100%"/><use scene="song-facts"/></entity>
        <entity name="details-banner"><place anchor="top-right" x="-24" y="22" width="184" height="64"/><show unless="ascii"/><picture of="song.banner"/></entity>
      </entity>
      <entity name="details-with-art">
        <show when="song.art" unless="song.banner"/>
        <entity name="details-narrow"><place anchor="left" width="100%-104" height="100%"/><use scene="song-facts"/></entity>
        <entity name="details-art"><place anchor="top-right" x="-24" y="18" width="92" height="92"/><show unless="ascii"/><picture of="song.art"/></entity>
      </entity>
      <entity name="details-huge">
        <place anchor="top-left" x="24" y="58" width="100%-48" height="96"/>
        <show when="songs.huge"/>
        <text size="19" wrap="true" spacing="1.5" message="songs.huge" color="dim"/>
      </entity>
      <entity name="details-known">
        <show when="levels"/>
        <animate on="song.arrived" ms="160" opacity="0 1"/>
        <entity name="details-density">
          <place anchor="top" y="120" width="100%-48" height="64"/>
          <show when="levels" below="5"/>
          <graph of="song.density" color="accent" opacity="0.8"/>
        </entity>
        <entity name="details-chart">
          <place anchor="top-left" x="24" y="202" width="100%-48"/>
          <show when="levels" below="5"/>
          <text font="heading" size="21" message="songs.chart" color="ink"/>
        </entity>
        <entity name="many-chart"><place anchor="top-left" x="24" y="122" width="100%-170"/><show when="levels" above="4"/><text font="heading" size="21" message="songs.chart" color="ink"/></entity>
        <entity name="details-many">
          <show when="levels" above="4"/>
          <entity name="many-count"><place anchor="top-right" x="-24" y="124"/><text size="18" message="songs.levels" color="dim"/></entity>
          <entity name="many-levels">
            <place anchor="top" y="154" width="100%-24" height="250"/>
            <list of="levels" row="24" columns="2" gap="1"/>
            <entity name="many-chosen"><show when="levels.selected"/><sprite name="plate" color="faint" opacity="0.7"/></entity>
            <entity name="many-name"><place anchor="left" x="12" width="100%-100"/><text size="18" value="{levels.name}" color="ink"/></entity>
            <entity name="many-grade"><place anchor="right" x="-56"/><show when="levels.best"/><text font="digits" size="17" value="{levels.best.grade}" color="grade-{levels.best.grade}"/></entity>
            <entity name="many-rating"><place anchor="right" x="-16"/><text font="digits" size="17" value="{levels.rating:1}" color="warning"/></entity>
          </entity>
        </entity>
        <entity name="details-columns">
          <place anchor="top" y="236" width="100%-48" height="30"/>
          <show when="levels" below="5"/>
          <entity name="column-rating"><place anchor="right" x="-58%"/><text size="16" message="songs.column-rating" color="dim"/></entity>
          <entity name="column-best"><place anchor="right" x="-25%"/><text size="16" message="songs.column-best" color="dim"/></entity>
          <entity name="column-mastery"><place anchor="right"/><text size="16" message="setup.mastery" color="dim"/></entity>
        </entity>
        <entity name="details-levels">
          <place anchor="top" y="268" width="100%-48" height="132"/>
          <show when="levels" below="5"/>
          <list of="levels" row="33"/>
          <entity name="level-chosen"><place width="100%+20" height="31"/><show when="levels.selected"/><sprite name="plate" color="faint" opacity="0.7"/></entity>
          <entity name="level-name"><place anchor="left" width="28%"/><text size="20" value="{levels.name}" color="ink"/></entity>
          <entity name="level-rating"><place anchor="right" x="-58%"/><text font="digits" size="19" value="{levels.rating:1}" color="warning"/></entity>
          <entity name="level-best"><place anchor="right" x="-25%"/><show when="levels.best"/><text font="digits" size="18" message="songs.best" color="grade-{levels.best.grade}"/></entity>
          <entity name="level-no-best"><place anchor="right" x="-25%"/><show unless="levels.best"/><text size="19" value="–" color="dim"/></entity>
          <entity name="level-mastery"><place anchor="right"/><text font="digits" size="18" value="{levels.mastery:percent}" color="ink"/></entity>
        </entity>
      </entity>
    </entity>
    <entity name="reason">
      <place anchor="top-right" x="-56" y="210" width="48%-88" height="236"/>
      <show when="songs.kind" is="unreadable" unless="covered"/>
      <sprite name="panel"/>
      <entity name="reason-heading"><place anchor="top-left" x="24" y="16" width="100%-48"/><text font="heading" size="26" message="songs.unreadable" color="miss"/></entity>
      <entity name="reason-folder"><place anchor="top-left" x="24" y="52" width="100%-48"/><text size="19" value="{songs.folder}" color="dim"/></entity>
      <entity name="reason-words"><place anchor="top-left" x="24" y="94" width="100%-48" height="124"/><text size="20" wrap="true" spacing="1.5" value="{songs.fault}" color="ink"/></entity>
    </entity>
    <entity name="footer"><show unless="covered"/><use scene="footer"/></entity>
  </scene>

  <!-- The filter and the other menus of the song list, beside the rows that they change. -->
  <scene name="song-menu" over="true">
    <entity name="card">
      <place anchor="top-right" width="48%-16" height="100%"/>
      <animate on="enter" ms="160" x="40 0" opacity="0 1" ease="out"/>
      <rect color="night"/>
      <entity name="heading"><place anchor="top-left" x="24" y="36" width="100%-80"/><text font="heading" size="36" value="{heading}" color="ink"/></entity>
      <entity name="subject"><place anchor="top-left" x="24" y="80" width="100%-80"/><text size="19" value="{subject}" color="dim"/></entity>
      <entity name="menu"><place anchor="top-left" x="24" y="114" width="100%-80" height="100%-194"/><use scene="menu"/></entity>
    </entity>
    <entity name="footer-veil"><place anchor="bottom" width="100%" height="60"/><rect color="night"/></entity>
    <entity name="footer"><use scene="footer"/></entity>
  </scene>

  <!-- The first lines about the selected song, in whatever box uses it. -->
  <scene name="song-facts">
    <entity name="facts-title">
      <place anchor="top-left" x="24" y="14" width="100%-48"/>
      <text font="heading" size="30" value="{songs.title}" color="ink"/>
    </entity>
    <entity name="facts-known">
      <show when="levels"/>
      <animate on="song.arrived" ms="160" opacity="0 1"/>
      <entity name="facts-summary"><place anchor="top-left" x="24" y="52" width="100%-48"/><text size="19" message="songs.summary" color="dim"/></entity>
      <entity name="facts-parts"><place anchor="top-left" x="24" y="82" width="100%-48"/><text size="19" value="{song.part-names}" color="dim"/></entity>
    </entity>
  </scene>

  <!-- What has been typed, on a screen that has a {query}. -->
  <scene name="search-box">
    <entity name="search-panel"><sprite name="panel"/></entity>
    <entity name="search-active"><show when="query"/><sprite name="outline" color="warning" opacity="0.8"/></entity>
    <entity name="search-prompt"><place anchor="left" x="22" width="100%-190"/><show unless="query"/><text size="21" message="search.prompt" color="dim"/></entity>
    <entity name="search-query"><place anchor="left" x="22" width="100%-190"/><show when="query"/><text size="21" value="{query}_" color="ink"/></entity>
  </scene>
</skin>
