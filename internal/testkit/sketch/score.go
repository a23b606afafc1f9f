package sketch

// Score is a MusicXML song for voice and piano, at 60 quarter notes a minute in 2/4. It has a pickup, bar 0, and then
// bars 1 and 2, which are repeated. Much of it is written as no analysis would have it: the voice is below the piano,
// the hands cross, the first note of the right hand is an E sharp for the little finger, and the left starts with the thumb.
const Score = `<?xml version="1.0" encoding="UTF-8"?>
<score-partwise version="4.0">
<movement-title>Crossing</movement-title>
<identification><creator type="composer">Stavefall</creator></identification>
<part-list>
<score-part id="P1"><part-name>Voice</part-name></score-part>
<score-part id="P2"><part-name>Piano</part-name></score-part>
</part-list>
<part id="P1">
<measure number="0" implicit="yes">
<attributes><divisions>1</divisions><key><fifths>0</fifths></key><time><beats>2</beats><beat-type>4</beat-type></time></attributes>
<sound tempo="60"/>
<note><rest/><duration>1</duration></note>
</measure>
<measure number="1">
<barline location="left"><repeat direction="forward"/></barline>
<direction><direction-type><rehearsal>Verse</rehearsal></direction-type></direction>
<note><pitch><step>C</step><octave>3</octave></pitch><duration>2</duration><lyric><text>Come</text></lyric></note>
</measure>
<measure number="2">
<note><pitch><step>C</step><octave>3</octave></pitch><duration>2</duration><lyric><text>home</text></lyric></note>
<barline><repeat direction="backward"/></barline>
</measure>
</part>
<part id="P2">
<measure number="0" implicit="yes">
<attributes><divisions>1</divisions><staves>2</staves></attributes>
<note><pitch><step>E</step><alter>1</alter><octave>4</octave></pitch><duration>1</duration><staff>1</staff>
<notations><technical><fingering>5</fingering></technical></notations></note>
</measure>
<measure number="1">
<note><pitch><step>G</step><octave>4</octave></pitch><duration>1</duration><staff>1</staff></note>
<note><pitch><step>A</step><octave>4</octave></pitch><duration>1</duration><staff>1</staff></note>
</measure>
<measure number="2">
<note><pitch><step>G</step><octave>4</octave></pitch><duration>2</duration><staff>1</staff></note>
<backup><duration>2</duration></backup>
<note><pitch><step>C</step><octave>6</octave></pitch><duration>1</duration><voice>5</voice><staff>2</staff>
<notations><technical><fingering>1</fingering></technical></notations></note>
<note><pitch><step>E</step><octave>6</octave></pitch><duration>1</duration><voice>5</voice><staff>2</staff></note>
</measure>
</part>
</score-partwise>
`
