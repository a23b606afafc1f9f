package align_test

import (
	"bytes"
	"fmt"
	"log"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/audio/align"
	"github.com/stavefall/stavefall/audio/bank"
	"github.com/stavefall/stavefall/audio/song"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
)

// A song is found in a recording that starts late and plays it faster.
func Example() {
	tune, err := library.Read("ode-to-joy", "")
	if err != nil {
		log.Fatal(err)
	}

	// This stands in for a real recording, which os.ReadFile would give.
	var take bytes.Buffer
	source, err := song.Open(tune, bank.Generated{}, song.Player{})
	if err != nil {
		log.Fatal(err)
	}
	if err := audio.WriteWAV(&take, source, chart.Span{From: -3 * time.Second, To: tune.Length}, 1.5, true); err != nil {
		log.Fatal(err)
	}

	recording, err := align.Listen(chart.FileOf("take.wav", take.Bytes()).Stem())
	if err != nil {
		log.Fatal(err)
	}
	alignment, err := align.Align(tune, recording)
	if err != nil {
		log.Fatal(err)
	}
	written := tune.Grid.TempoAt(0)
	played := alignment.Grid.TempoAt(alignment.LeadIn)
	fmt.Printf("%.1f times as fast, from %.1f s\n", played.BPM()/written.BPM(), alignment.Offset.Seconds())
	// Output: 1.5 times as fast, from 2.0 s
}
