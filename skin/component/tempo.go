package component

import (
	"math"

	"github.com/stavefall/stavefall/skin/scene"
)

// tempoLock makes something repeat with the music, in place of the clock.
type tempoLock struct {
	beats    float64      // in one cycle
	position *scene.Value // nil if it is not locked
}

func readTempoLock(a *scene.Attrs, doc string) tempoLock {
	beats, given := a.Optional("beats", doc)
	if !given || a.Failed() {
		return tempoLock{}
	}
	if beats <= 0 {
		a.Fail("beats must be above 0, such as 1 or 0.5")
	}
	position := a.Offered(scene.BeatsValue)
	if position == nil {
		a.Fail(`beats="…" works only on a screen where a song is played: use ms="…" or the sprite's own frame times here`)
	}
	return tempoLock{beats: float64(beats), position: position}
}

func (l tempoLock) locked() bool { return l.position != nil }

// phase returns how far through its cycle the music is, from 0 up to 1.
func (l tempoLock) phase() float32 {
	cycles := l.position.Number() / l.beats
	return float32(cycles - math.Floor(cycles))
}
