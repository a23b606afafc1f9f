package analyze

import (
	"math/rand/v2"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
)

// air describes a plain tune over a bass and chords, which the tests have written out for them.
type air struct {
	bars, beatsInBar int
	pickup           int                              // beats of tune before the first bar line
	timeOf           func(beat float64) time.Duration // counting from the first note
}

// steady returns the times of beats that start at a time and last so long.
func steady(start, length time.Duration) func(float64) time.Duration {
	return func(beat float64) time.Duration { return start + time.Duration(beat*float64(length)) }
}

// downbeat returns when a bar starts, counting bars from 0.
func (a air) downbeat(bar int) time.Duration { return a.timeOf(float64(a.pickup + bar*a.beatsInBar)) }

// notes writes the air out. The harmony changes on each bar line, where the bass is struck and the tune has its long notes.
func (a air) notes() (tune, accompaniment []chart.Note) {
	random := rand.New(rand.NewPCG(1, 2))
	note := func(beat, beats float64, pitch, velocity uint8) chart.Note {
		start := a.timeOf(beat)
		return chart.Note{Time: start, Length: (a.timeOf(beat+beats) - start) * 19 / 20, Pitch: pitch, Velocity: velocity}
	}
	scale := []uint8{67, 69, 71, 72, 74, 76, 77, 79, 81}
	chords := [][]uint8{{36, 52, 55, 60}, {41, 53, 57, 60}, {43, 50, 55, 59}, {45, 52, 57, 60}, {38, 53, 57, 62}, {43, 53, 55, 59}}
	chordDegrees := []int{5, 6, 4, 3, 4, 2} // a note of each chord, in scale
	for beat := range a.pickup {
		tune = append(tune, note(float64(beat), 1, scale[beat], 85))
	}
	for bar := range a.bars {
		line := float64(a.pickup + bar*a.beatsInBar)
		chord, degree := chords[bar%len(chords)], chordDegrees[bar%len(chords)]
		accompaniment = append(accompaniment, note(line, 1, chord[0], 75))
		for beat := 1; beat < a.beatsInBar; beat++ {
			for _, pitch := range chord[1:] {
				accompaniment = append(accompaniment, note(line+float64(beat), 0.8, pitch, 55))
			}
		}
		length := []float64{1, 1.5, 2}[random.IntN(3)]
		for beat := 0.0; beat < float64(a.beatsInBar); {
			tune = append(tune, note(line+beat, length, scale[degree], 90))
			beat += length
			degree = min(max(degree+2*random.IntN(2)-1, 0), len(scale)-1)
			length = 0.5
			if beat == float64(int(beat)) && random.IntN(2) == 0 {
				length = 1
			}
		}
	}
	return tune, accompaniment
}

// song returns the air on two tracks of a file that is in 4/4 at 120.
func (a air) song() *chart.Song { return sketch.Song(a.notes()) }

// onOneTrack returns a song with all its notes in one part.
func onOneTrack(song *chart.Song) *chart.Song { return sketch.Song(song.Notes()) }

// march is an air that fits the grid of a file with no tempo or metre.
var march = air{bars: 24, beatsInBar: 4, timeOf: steady(0, 500*ms)}
