package song

import (
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/audio/bank"
	"github.com/stavefall/stavefall/chart"
)

// Keyboard returns a piano with no song. Load it and leave it paused: it sounds the cues KeyDown, KeyUp,
// PedalDown and PedalUp. As with Open, it can always be played, and an error says what is missing from it.
func Keyboard(instruments bank.Bank) (audio.Source, error) {
	// The synthesizer loads the samples that a song uses and sets its loudness by that song. So it is given
	// a chord at every touch from soft to hard, which is never played.
	const step = 500 * time.Millisecond
	var part chart.Part
	var at time.Duration
	for velocity := uint8(16); velocity < 128; velocity += 15 {
		for _, pitch := range []uint8{48, 55, 64, 72} {
			part.Notes = append(part.Notes, chart.Note{Time: at, Length: step, Pitch: pitch, Velocity: velocity})
		}
		at += step
	}
	chords := &chart.Song{Grid: chart.NewGrid(480, nil, nil), Parts: []chart.Part{part}, Length: at}
	return Open(chords, instruments, Player{Part: part, Chart: chart.Chart{Lanes: chart.PianoLanes}})
}
