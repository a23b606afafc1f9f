package edit_test

import (
	"fmt"
	"log"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/edit"
	"github.com/stavefall/stavefall/chart/library"
)

// Delete the notes of a bar of the arranger's draft, and take that back.
func Example() {
	song, err := library.Open("comet", "")
	if err != nil {
		log.Fatal(err)
	}
	draft, err := edit.New(song, library.Choice{Lanes: 4})
	if err != nil {
		log.Fatal(err)
	}
	history := edit.NewHistory(draft)
	inBar := func() []edit.Note {
		d := history.Document()
		return d.Starting(chart.Hard, d.BarTick(5), d.BarTick(6))
	}
	if _, err := history.Do(edit.Delete{Level: chart.Hard, Notes: inBar()}); err != nil {
		log.Fatal(err)
	}
	fmt.Println("deleted:", len(inBar()) == 0)
	history.Undo()
	fmt.Println("back:", len(inBar()) > 0)
	// Output:
	// deleted: true
	// back: true
}
