package musicxml_test

import (
	"fmt"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/musicxml"
)

func ExampleRead() {
	const score = `<score-partwise>
	  <movement-title>Air</movement-title>
	  <part-list><score-part id="P1"><part-name>Flute</part-name></score-part></part-list>
	  <part id="P1">
	    <measure number="1">
	      <sound tempo="60"/>
	      <note><pitch><step>B</step><alter>-1</alter><octave>4</octave></pitch><duration>4</duration></note>
	      <barline><repeat direction="backward"/></barline>
	    </measure>
	    <measure number="2">
	      <note><pitch><step>F</step><octave>5</octave></pitch><duration>4</duration></note>
	    </measure>
	  </part>
	</score-partwise>`
	song, err := musicxml.Read("air.musicxml", []byte(score), "")
	if err != nil {
		panic(err)
	}
	fmt.Println(song.Title, "for", song.Parts[0].Name)
	for i, n := range song.Parts[0].Notes {
		name := chart.NoteName(n.Pitch, song.Score.Parts[0].Markings[i].Accidental)
		fmt.Println(n.Time, name, "in bar", song.BarNumber(song.Grid.BarAt(n.Time)))
	}
	// Output:
	// Air for Flute
	// 0s Bb4 in bar 1
	// 4s Bb4 in bar 1
	// 8s F5 in bar 2
}
