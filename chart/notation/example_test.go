package notation_test

import (
	"fmt"
	"log"

	"github.com/stavefall/stavefall/chart/analyze"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/chart/notation"
)

// A song is written out once. Its lines are then engraved as they are needed, at any width.
func Example() {
	song, err := library.Open("ode-to-joy", "")
	if err != nil {
		log.Fatal(err)
	}
	sheet, err := notation.OfHands(song, analyze.HandsOf(song, analyze.Assignment{}))
	if err != nil {
		log.Fatal(err)
	}

	const width = 100 // staff spaces
	var line notation.Line
	for _, bars := range sheet.Break(notation.Bars{First: 1, Last: 8}, width, nil) {
		sheet.Engrave(&line, bars, width)
		fmt.Printf("bars %d to %d are %.0f spaces wide\n", bars.First, bars.Last, line.Width)
	}
	// Output:
	// bars 1 to 6 are 100 spaces wide
	// bars 7 to 8 are 73 spaces wide
}
