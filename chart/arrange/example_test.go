package arrange_test

import (
	"fmt"
	"log"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/chart/library"
)

// The whole band on four lanes, at each level and at a rating between two of them.
func Example() {
	song, err := library.Open("greensleeves", "")
	if err != nil {
		log.Fatal(err)
	}
	band, ok := arrange.BandPart(song)
	if !ok {
		log.Fatal("the song has no notes")
	}
	arranger := arrange.New(song, band, 4)
	for _, c := range arranger.Levels() {
		fmt.Printf("%s: rated %.0f\n", c.Level, arrange.Rating(c))
	}
	fmt.Printf("asked for 4: rated %.0f\n", arrange.Rating(arranger.Rated(4)))
	// Output:
	// easy: rated 2
	// normal: rated 3
	// hard: rated 5
	// expert: rated 6
	// asked for 4: rated 4
}

// The first notes of the right hand on piano lanes, with their fingers.
func ExamplePiece_Chart() {
	song, err := library.Open("ode-to-joy", "")
	if err != nil {
		log.Fatal(err)
	}
	piece := arrange.PieceOf(song, arrange.Assignment{})
	for _, outline := range piece.Parts() {
		if outline.ID != arrange.Right {
			continue
		}
		for _, note := range piece.Chart(outline.Part(), chart.Easy).Notes[:4] {
			fmt.Println(chart.NoteName(note.Pitch, note.Label.Accidental()), note.Label.Finger())
		}
	}
	// Output:
	// E5 3
	// E5 3
	// F5 4
	// G5 5
}
