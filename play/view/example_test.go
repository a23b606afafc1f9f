package view_test

import (
	"fmt"
	"log"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/play/perform"
	"github.com/stavefall/stavefall/play/session"
	"github.com/stavefall/stavefall/play/view"
)

// A note's place runs from 1, where it comes into view, to 0 at the line.
func ExamplePerformance() {
	s, err := session.Open("arirang", library.Choice{})
	if err != nil {
		log.Fatal(err)
	}
	transport := audio.NewTransport()
	conductor := perform.NewConductor(transport, &audio.Offline{Streamer: transport})
	conductor.Seek(s.Chart.Notes[0].Time - 500*time.Millisecond)

	performance := view.Performance{Motion: view.Motion{Scroll: 2 * time.Second}}
	performance.Update(perform.NewPerformer(conductor, s), 0)
	fmt.Println(performance.Field.Notes[0].Head)
	// Output: 0.25
}
