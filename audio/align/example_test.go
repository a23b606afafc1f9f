package align_test

import (
	"fmt"

	"github.com/stavefall/stavefall/audio/align"
)

// A song at 120 BPM is found in a recording that starts late and plays it at 100.
func Example() {
	song := tune(1, 4)
	file := synthesize(take{start: 2.4, pace: 1.2}.perform(song))

	recording, err := align.Listen(file)
	if err != nil {
		panic(err)
	}
	alignment, err := align.Align(song, recording)
	if err != nil {
		panic(err)
	}
	tempo := alignment.Grid.TempoAt(alignment.LeadIn)
	fmt.Printf("%.0f BPM from %.1f s\n", tempo.BPM(), alignment.Offset.Seconds())
	// Output: 100 BPM from 2.4 s
}
