package analyze_test

import (
	"fmt"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/analyze"
	"github.com/stavefall/stavefall/chart/library"
)

func Example() {
	song, err := library.Read("korobeiniki", "")
	if err != nil {
		panic(err)
	}
	song = analyze.Song(song, chart.Corrections{})
	fmt.Println("bars:", song.GridSource())
	fmt.Println("key:", analyze.Keys(song)[0])

	melody, accidentals := analyze.MelodyOf(song), analyze.Accidentals(song)
	var tune []string
	for place, note := range analyze.InOrder(song) {
		if melody.Has(place) {
			tune = append(tune, chart.NoteName(note.Pitch, accidentals[place.Part][place.Index]))
		}
	}
	fmt.Println("tune:", tune[:7])
	// Output:
	// bars: file
	// key: A minor
	// tune: [E5 B4 C5 D5 C5 B4 A4]
}
