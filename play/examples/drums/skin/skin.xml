<skin name="Drums" format="1">
  <scene name="drums">
    <entity name="backdrop"><use scene="backdrop"/></entity>
    <entity name="title"><place anchor="top-left" x="56" y="40" width="60%"/><text font="heading" size="40" value="{title}"/></entity>
    <entity name="score"><place anchor="top-right" x="-56" y="40"/><text font="digits" size="44" value="{score:grouped}"/></entity>
    <entity name="stage">
      <place y="-20" width="100%" height="150"/>
      <show unless="finished"/>
      <rect color="night" opacity="0.85"/>
      <entity name="target">
        <place anchor="left" x="150" width="120" height="120"/>
        <entity name="flash"><place width="100%" height="100%"/><animate on="hit" ms="200" opacity="1 0" scale="1.6 2.4"/><sprite name="glow" color="warning" blend="add"/></entity>
        <entity name="ring"><sprite name="ring" color="ink"/></entity>
        <entity name="judgement">
          <place y="-115" width="300"/>
          <animate on="judged" ms="500" opacity="1 1 0"/>
          <text font="digits" size="34" message="judgement.{judgement}" color="{judgement}"/>
        </entity>
        <entity name="combo"><place y="115" width="300"/><show when="combo"/><text font="digits" size="44" value="{combo}"/></entity>
      </entity>
      <entity name="notes">
        <place anchor="right" width="100%-210"/>
        <track of="field" sprite="drum" size="84" low="#ff5a4d" high="#4dc3ff"/>
      </entity>
    </entity>
    <entity name="result">
      <place y="-20" width="560" height="300"/>
      <show when="finished"/>
      <sprite name="plate" color="night" opacity="0.9"/>
      <entity name="grade"><place y="-40"/><text font="digits" size="140" value="{grade}" color="warning"/></entity>
      <entity name="totals"><place y="90"/><text size="28" message="drums.result"/></entity>
    </entity>
    <entity name="footer"><use scene="footer"/></entity>
  </scene>
</skin>
