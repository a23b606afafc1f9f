<!-- Pixel art on a canvas 360 high. A unit is always a whole number of the screen's pixels, so the canvas
     grows a little to take up the rest: at 1024x768 it is 512x384. The fonts' lines are 16 high, and any
     other size is drawn at the nearest that keeps their pixels whole. -->
<skin name="Arcade Dusk" author="Stavefall" format="1" pixel-art="true" height="360">
  <color name="ink" value="#fff6e0"/>
  <color name="dim" value="#a99bd9"/>
  <color name="faint" value="#3a2d6e"/>
  <color name="deep" value="#1d1740"/>
  <color name="night" value="#0f0b1e"/>
  <color name="accent" value="#45c4f5"/>
  <color name="warning" value="#ffd447"/>

  <color name="outer" value="#45c4f5"/>
  <color name="inner" value="#ff5c8a"/>
  <color name="middle" value="#ffd447"/>

  <color name="beat-1" value="inner"/>
  <color name="beat-2" value="outer"/>
  <color name="beat-4" value="middle"/>

  <color name="perfect" value="#b5f4ff"/>
  <color name="great" value="#7be06b"/>
  <color name="good" value="#ffd447"/>
  <color name="ok" value="#ff9b3d"/>
  <color name="miss" value="#ff5c8a"/>
  <color name="timing-none" value="ink"/>
  <color name="timing-early" value="accent"/>
  <color name="timing-late" value="ok"/>

  <color name="plan-learn" value="warning"/>
  <color name="plan-review" value="accent"/>
  <color name="plan-done" value="great"/>
  <color name="day-short" value="#2b4f8f"/>

  <color name="grade-SS" value="ink"/>
  <color name="grade-S" value="good"/>
  <color name="grade-A" value="great"/>
  <color name="grade-B" value="accent"/>
  <color name="grade-C" value="dim"/>
  <color name="grade-D" value="miss"/>

  <color name="sheet-paper" value="ink"/>
  <color name="sheet-ink" value="night"/>
  <color name="sheet-staff" value="#5d5096"/>
  <color name="sheet-label" value="#5d5096"/>
  <color name="sheet-given" value="dim"/>
  <color name="sheet-outside" value="#fff6e0a0"/>

  <scene name="backdrop" inherit="false">
    <entity name="night"><rect color="night"/></entity>
    <entity name="sky"><place anchor="bottom"/><show unless="terminal"/><sprite name="sky"/></entity>
    <entity name="twinkle">
      <place anchor="top" height="45%"/>
      <show unless="terminal"/>
      <particles count="16" size="3" ms="3600" color="dim"/>
    </entity>
  </scene>

  <scene name="footer">
    <entity name="footer-shade"><place anchor="bottom" height="22"/><rect color="night"/></entity>
    <entity name="hints">
      <place anchor="bottom" y="-2" width="100%-8" height="19"/>
      <hints size="12" gap="5" color="dim" key-color="ink"/>
    </entity>
  </scene>

  <scene name="notice">
    <entity name="notice">
      <place anchor="top" y="4" width="100%-32" height="42"/>
      <animate on="notice.given" ms="7000" opacity="1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 0"/>
      <sprite name="window"/>
      <entity name="notice-word"><place anchor="top-left" x="10" y="6" width="100%-20"/><text size="16" value="{notice}" color="warning"/></entity>
      <entity name="notice-detail"><place anchor="bottom-left" x="10" y="-7" width="100%-20"/><text size="11" value="{notice.detail}" color="ink"/></entity>
    </entity>
  </scene>

  <!-- What marks the selected row of any list. -->
  <scene name="cursor">
    <entity name="cursor-bar"><sprite name="plate"/></entity>
    <entity name="cursor-arrow"><place anchor="left" x="3"/><animate ms="700" x="0 2 0"/><sprite name="cursor"/></entity>
  </scene>

  <!-- Both kinds of menu are one window, with a cursor. -->
  <scene name="menu" inherit="false">
    <entity name="menu-window"><sprite name="window"/></entity>
    <entity name="menu-rows">
      <place width="100%-12" height="100%-12"/>
      <list of="menu" row="22" gap="1"/>
      <entity name="menu-row"><button/></entity>
      <entity name="menu-hover"><show hover="true"/><sprite name="plate" opacity="0.5"/></entity>
      <entity name="menu-selection"><show when="menu.selected"/><use scene="cursor"/></entity>
      <entity name="menu-label"><place anchor="left" x="15" width="100%-20"/><text size="16" value="{menu.label}" color="ink"/></entity>
      <entity name="menu-setting">
        <place anchor="right" width="46%"/>
        <entity name="menu-value"><place width="100%-28"/><text size="16" value="{menu.value}" color="warning"/></entity>
        <entity name="menu-slider">
          <place width="100%-36"/>
          <show when="menu.slider"/>
          <button key="slider"/>
          <entity name="menu-least"><place anchor="left"/><text size="11" value="{menu.least:1}" color="dim"/></entity>
          <entity name="menu-most"><place anchor="right"/><text size="11" value="{menu.most:1}" color="dim"/></entity>
          <entity name="menu-track"><place anchor="bottom" y="-1" height="2"/><rect color="night"/><gauge value="menu.share" color="warning"/></entity>
          <entity name="menu-thumb"><place anchor="bottom" height="4"/><marks of="menu.thumb" thickness="3" color="ink"/></entity>
        </entity>
        <entity name="menu-less">
          <place anchor="left" width="16"/>
          <show when="menu.adjustable"/>
          <button key="left"/>
          <entity name="menu-less-arrow"><place/><sprite name="arrow-left"/></entity>
        </entity>
        <entity name="menu-more">
          <place anchor="right" width="16"/>
          <show when="menu.adjustable"/>
          <button key="right"/>
          <entity name="menu-more-arrow"><place/><sprite name="arrow-right"/></entity>
        </entity>
      </entity>
    </entity>
  </scene>
  <scene name="slim-menu" inherit="false">
    <entity name="slim-rows"><use scene="menu"/></entity>
  </scene>

  <scene name="search-box" inherit="false">
    <entity name="search-panel"><sprite name="panel"/></entity>
    <entity name="search-active"><show when="query"/><sprite name="outline"/></entity>
    <entity name="search-prompt"><place anchor="left" x="8" width="100%-70"/><show unless="query"/><text size="16" message="search.prompt" color="dim"/></entity>
    <entity name="search-query"><place anchor="left" x="8" width="100%-70"/><show when="query"/><text size="16" value="{query}_" color="ink"/></entity>
  </scene>

  <scene name="song-heading">
    <entity name="heading-title"><place anchor="top-left" x="28" y="10" width="100%-56"/><text font="heading" size="32" value="{title}" color="ink"/></entity>
    <entity name="heading-chart"><place anchor="top-left" x="28" y="44" width="100%-56"/><text size="16" message="chart" color="dim"/></entity>
  </scene>
</skin>
