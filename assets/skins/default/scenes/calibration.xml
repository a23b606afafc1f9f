<skin format="1">
  <scene name="calibration">
    <entity name="backdrop"><use scene="backdrop"/></entity>
    <entity name="heading">
      <place anchor="top-left" x="56" y="40"/>
      <text font="heading" size="48" message="setting.calibration" color="ink"/>
    </entity>
    <entity name="menu">
      <place anchor="top-left" x="56" y="124" width="100%-112" height="208"/>
      <animate on="enter" ms="300" x="-30 0" opacity="0 1" ease="out"/>
      <use scene="slim-menu"/>
    </entity>
    <entity name="test">
      <place anchor="top-left" x="56" y="348" width="100%-112" height="292"/>
      <sprite name="panel"/>
      <entity name="stage"><place anchor="top-left" x="22" y="18" width="100%-44"/><text font="heading" size="28" message="calibration.stage.{stage}" color="ink"/></entity>
      <entity name="advice">
        <place anchor="top-left" x="22" y="60" width="100%-44" height="64"/>
        <text size="20" wrap="true" spacing="1.5" message="calibration.advice.{stage}" color="dim"/>
      </entity>

      <!-- Only the picture test may show the beat. -->
      <entity name="track">
        <place anchor="bottom" y="-60" width="100%-120" height="96"/>
        <show when="stage" is="picture"/>
        <entity name="track-rail"><place height="2"/><rect color="faint"/></entity>
        <entity name="track-line"><place x="25%" width="8"/><rect color="ink"/></entity>
        <entity name="track-marker">
          <between from="marker" to="marker"/>
          <entity name="track-glow"><place width="110" height="110"/><sprite name="glow" color="inner" opacity="0.5" blend="add"/></entity>
          <entity name="track-note"><place width="24" height="64"/><sprite name="plate" color="inner"/></entity>
        </entity>
      </entity>
      <entity name="pad">
        <place anchor="bottom" y="-60" width="96" height="96"/>
        <show when="stage" is="sound"/>
        <sprite name="ring" color="dim"/>
        <entity name="pad-flash"><animate on="tapped" ms="160" opacity="1 0"/><sprite name="glow" color="accent" blend="add"/></entity>
      </entity>
      <entity name="progress">
        <place anchor="bottom" y="-22" width="100%-44" height="12"/>
        <show when="stage" is="sound picture"/>
        <button key="space"/>
        <rect color="faint"/>
        <gauge value="progress" color="accent"/>
      </entity>

      <entity name="taps">
        <place anchor="bottom" y="-60" width="100%-120" height="72"/>
        <show when="stage" is="done noisy"/>
        <marks of="taps" thickness="4" color="accent" opacity="0.7"/>
        <entity name="taps-axis"><place anchor="bottom" y="2" height="1"/><rect color="faint"/></entity>
        <entity name="taps-beat"><place anchor="bottom" x="-16.67%" y="12" width="2" height="12"/><rect color="ink"/></entity>
        <entity name="taps-beat-name"><place anchor="bottom" x="-16.67%" y="36"/><text size="17" message="calibration.beat" color="ink"/></entity>
        <entity name="taps-early"><place anchor="bottom-left" y="36"/><text font="digits" size="15" message="timing.early" color="timing-early"/></entity>
        <entity name="taps-late"><place anchor="bottom-right" y="36"/><text font="digits" size="15" message="timing.late" color="timing-late"/></entity>
      </entity>
    </entity>
    <entity name="footer"><use scene="footer"/></entity>
  </scene>

  <!-- The offset that a play's hits suggest, on one line in whatever box uses it. -->
  <scene name="offer">
    <entity name="offer-words"><place anchor="left"/><text size="19" message="offer.{offer}" color="warning"/></entity>
    <entity name="offer-keys">
      <place anchor="right" width="50%"/>
      <show when="offer" is="late early"/>
      <entity name="offer-device">
        <place anchor="left" width="50%"/>
        <button key="o"/>
        <entity name="offer-device-key"><place anchor="left" width="26" height="26"/><entity name="offer-device-cap"><show unless="terminal"/><sprite name="keycap"/></entity><entity name="offer-device-name"><place/><text size="17" value="{offer.device-key}" color="ink"/></entity></entity>
        <entity name="offer-device-words"><place anchor="left" x="36" width="100%-36"/><text size="17" message="offer.take-device" color="dim"/></entity>
      </entity>
      <entity name="offer-song">
        <place anchor="right" width="50%"/>
        <show when="offer.song"/>
        <button key="p"/>
        <entity name="offer-song-key"><place anchor="left" width="26" height="26"/><entity name="offer-song-cap"><show unless="terminal"/><sprite name="keycap"/></entity><entity name="offer-song-name"><place/><text size="17" value="{offer.song-key}" color="ink"/></entity></entity>
        <entity name="offer-song-words"><place anchor="left" x="36" width="100%-36"/><text size="17" message="offer.take-song" color="dim"/></entity>
      </entity>
    </entity>
  </scene>
</skin>
