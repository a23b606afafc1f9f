package song_test

import (
	"bytes"
	"fmt"
	"log"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/audio/bank"
	"github.com/stavefall/stavefall/audio/song"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
)

// Two seconds of a song become a WAV file. To hear it instead, load the source into an audio.Transport,
// and pass that to audio.OpenOutput.
func Example() {
	tune, err := library.Open("ode-to-joy", "") // or the path of any song
	if err != nil {
		log.Fatal(err)
	}
	source, err := song.Open(tune, bank.Generated{}, song.Player{})
	if err != nil {
		fmt.Println("it plays, but:", err)
	}

	var file bytes.Buffer
	if err := audio.WriteWAV(&file, source, chart.Span{To: 2 * time.Second}, 1, false); err != nil {
		log.Fatal(err)
	}
	if err := song.Close(source); err != nil {
		fmt.Println("it played, but:", err)
	}
	fmt.Println(file.Len(), "bytes")
	// Output: 384044 bytes
}
