package synth_test

import (
	"bytes"
	"fmt"
	"log"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/audio/bank"
	"github.com/stavefall/stavefall/audio/internal/synth"
	"github.com/stavefall/stavefall/chart"
)

// This records one second of a flute's A as a WAV file. A game would load the synth into an audio.Transport instead.
func Example() {
	flute := chart.Part{Program: 73, Notes: []chart.Note{{Length: time.Second, Pitch: 69, Velocity: 100}}}
	song := &chart.Song{Parts: []chart.Part{flute}, Length: time.Second}
	source := synth.New(song, bank.Generated{}, synth.Player{})

	var file bytes.Buffer
	if err := audio.WriteWAV(&file, source, chart.Span{To: song.Length}, 1, false); err != nil {
		log.Fatal(err)
	}
	fmt.Println(file.Len(), "bytes")
	// Output: 192044 bytes
}
