<skin format="1">
  <!-- One wide column of large rows, with the selected song's levels in a band below it. -->
  <scene name="songs">
    <entity name="logo" remove="true"/>
    <entity name="name"><place anchor="top-left" x="56" y="22"/><text font="heading" size="44" message="name" color="ink"/></entity>
    <entity name="tagline"><place anchor="top-right" x="-56" y="34" width="100%-400"/><show when="scan" is="idle looking"/><text size="22" message="songs.drop" color="ink"/></entity>
    <entity name="scan" keep-children="true"><place anchor="top-right" x="-56" y="28" width="100%-400" height="34"/><show when="scan" is="reading rating"/></entity>
    <entity name="search" keep-children="true"><place anchor="top-left" x="56" y="80" width="100%-780" height="44"/><use scene="search-box"/></entity>
    <entity name="choices" keep-children="true"><place anchor="top-right" x="-56" y="87" width="428" height="30"/></entity>
    <entity name="filter" keep-children="true"><place anchor="top-right" x="-500" y="87" width="204" height="30"/><button key="f9"/></entity>
    <entity name="for-you">
      <place anchor="top-right" x="-262" y="87" width="232" height="30"/>
      <show when="view" is="for-you"/>
      <entity name="for-you-target"><place anchor="left" width="100%"/><text size="20" message="songs.target" color="ink"/></entity>
    </entity>

    <entity name="songs" keep-children="true">
      <place anchor="top" y="136" width="100%-112" height="100%-388"/>
      <list of="songs" row="62" gap="5"/>
      <entity name="row-selection">
        <show when="songs.selected"/>
        <sprite name="outline"/>
        <entity name="row-pointer"><place anchor="left" x="-32" width="24"/><sprite name="arrow-right" color="accent"/></entity>
      </entity>
      <entity name="row-song">
        <show when="songs.kind" is="song"/>
        <entity name="row-title"><place anchor="left" x="22" width="50%-130"/><text font="heading" size="32" value="{songs.title}" color="ink"/></entity>
        <entity name="row-artist"><place anchor="left" x="50%-95" width="50%-310"/><text size="22" value="{songs.artist}" color="ink"/></entity>
        <entity name="row-folder"><place anchor="left" x="50%-95" width="50%-310"/><show unless="songs.artist"/><text size="22" value="{songs.folder}" color="dim"/></entity>
        <entity name="row-lamp-name"><place anchor="right" x="-322"/><text font="heading" size="22" message="songs.lamp.{songs.lamp}" color="lamp-{songs.lamp}"/></entity>
        <entity name="row-favourite"><place anchor="right" x="-280" width="28"/><show when="songs.favourite"/><sprite name="sign-perfect" color="accent"/></entity>
        <entity name="row-grade"><place anchor="right" x="-226"/><show when="songs.graded"/><text font="heading" size="30" value="{songs.grade}" color="grade-{songs.grade}"/></entity>
        <entity name="row-rating"><place anchor="right" x="-104"/><show when="songs.rating"/><text size="22" message="songs.rating" color="ink"/></entity>
        <entity name="row-length"><place anchor="right" x="-22"/><text font="heading" size="26" value="{songs.length:clock}" color="ink"/></entity>
      </entity>
    </entity>
    <entity name="nothing" keep-children="true"><place anchor="top" y="136" width="100%-112" height="116"/><show unless="songs"/><sprite name="panel"/></entity>

    <entity name="details">
      <place anchor="bottom" y="-72" width="100%-112" height="170"/>
      <show when="songs.kind" is="song"/>
      <entity name="details-title"><place anchor="top-left" width="48%"/><text font="heading" size="28" message="songs.chart" color="accent"/><show when="levels"/></entity>
      <entity name="details-huge"><place anchor="top-left" height="76"/><show when="songs.huge"/><text size="22" wrap="true" message="songs.huge" color="ink"/></entity>
      <entity name="details-known">
        <show when="levels"/>
        <entity name="details-facts"><place anchor="top-left" y="38" width="48%"/><show when="levels" below="5"/><text size="22" message="songs.summary" color="ink"/></entity>
        <entity name="details-parts"><place anchor="top-left" y="66" width="48%"/><show when="levels" below="5"/><text size="22" value="{song.part-names}" color="ink"/></entity>
        <entity name="details-density"><place anchor="bottom-left" y="-6" width="46%" height="58"/><show when="levels" below="5"/><graph of="song.density" color="inner"/></entity>
        <entity name="details-many">
          <show when="levels" above="4"/>
          <entity name="many-count"><place anchor="top-right" y="4"/><text size="22" message="songs.levels" color="ink"/></entity>
          <entity name="many-levels">
            <place anchor="bottom" width="100%+22" height="136"/>
            <list of="levels" row="34" columns="4"/>
            <entity name="many-chosen"><show when="levels.selected"/><sprite name="keycap"/></entity>
            <entity name="many-name"><place anchor="left" x="11" width="100%-128"/><text size="22" value="{levels.name}" color="ink"/></entity>
            <entity name="many-grade"><place anchor="right" x="-78"/><show when="levels.best"/><text size="22" value="{levels.best.grade}" color="grade-{levels.best.grade}"/></entity>
            <entity name="many-rating"><place anchor="right" x="-30"/><text size="22" value="{levels.rating:1}" color="ink"/></entity>
          </entity>
        </entity>
        <entity name="details-columns">
          <place anchor="top-right" x="-14" width="50%-28" height="28"/>
          <show when="levels" below="5"/>
          <entity name="column-rating"><place anchor="right" x="-58%"/><text size="20" message="songs.column-rating" color="ink"/></entity>
          <entity name="column-best"><place anchor="right" x="-25%"/><text size="20" message="songs.column-best" color="ink"/></entity>
          <entity name="column-mastery"><place anchor="right"/><text size="20" message="setup.mastery" color="ink"/></entity>
        </entity>
        <entity name="details-levels">
          <place anchor="bottom-right" x="-14" width="50%-28" height="140"/>
          <show when="levels" below="5"/>
          <list of="levels" row="35"/>
          <entity name="level-chosen"><place width="100%+28" height="100%"/><show when="levels.selected"/><sprite name="keycap"/></entity>
          <entity name="level-name"><place anchor="left" width="28%"/><text font="heading" size="24" value="{levels.name}" color="ink"/></entity>
          <entity name="level-rating"><place anchor="right" x="-58%"/><text size="24" value="{levels.rating:1}" color="ink"/></entity>
          <entity name="level-best"><place anchor="right" x="-25%"/><show when="levels.best"/><text size="24" message="songs.best" color="grade-{levels.best.grade}"/></entity>
          <entity name="level-no-best"><place anchor="right" x="-25%"/><show unless="levels.best"/><text size="24" value="–" color="ink"/></entity>
          <entity name="level-mastery"><place anchor="right"/><text size="24" value="{levels.mastery:percent}" color="ink"/></entity>
        </entity>
      </entity>
    </entity>
    <entity name="reason" keep-children="true">
      <place anchor="bottom" y="-72" width="100%-112" height="170"/>
      <show when="songs.kind" is="unreadable"/>
      <sprite name="panel"/>
      <entity name="reason-words"><place anchor="top-left" x="24" y="84" width="100%-48" height="76"/><text size="22" wrap="true" value="{songs.fault}" color="ink"/></entity>
    </entity>
  </scene>

  <!-- The list's menus hide it, so they say how many songs it has. -->
  <scene name="song-menu" over="true" inherit="false">
    <entity name="veil"><rect color="night"/></entity>
    <entity name="heading"><place anchor="top-left" x="56" y="22" width="100%-360"/><text font="heading" size="44" value="{heading}" color="ink"/></entity>
    <entity name="found"><place anchor="top-right" x="-56" y="34"/><text size="26" message="songs.found" color="accent"/></entity>
    <entity name="subject"><place anchor="top-left" x="56" y="74" width="100%-112"/><text size="22" value="{subject}" color="ink"/></entity>
    <entity name="menu"><place anchor="top" y="112" width="100%-112" height="100%-182"/><use scene="menu"/></entity>
    <entity name="footer"><use scene="footer"/></entity>
  </scene>
</skin>
