package song

import (
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
)

func TestANoteIsLoudestAtItsStartAndDiesAwayAfterItsEnd(t *testing.T) {
	tune := sketch.Song([]chart.Note{{Time: time.Second, Length: time.Second, Pitch: 69, Velocity: 100}})
	at := func(milliseconds time.Duration) float64 {
		return LoudnessOfNotes(tune, milliseconds*time.Millisecond).Whole
	}
	if at(999) != 0 || at(1000) < 1.5*at(1900) || at(1900) < 0.2 || at(2500) > 0.02 {
		t.Errorf("before it %v, at its start %v, held %v, and after it %v", at(999), at(1000), at(1900), at(2500))
	}
	if allocations := testing.AllocsPerRun(10, func() { at(1500) }); allocations > 0 {
		t.Errorf("it makes %v allocations", allocations)
	}
}

// BenchmarkLoudnessOfNotes is what a frame pays whose skin shows the loudness of a synthesized band.
func BenchmarkLoudnessOfNotes(b *testing.B) {
	band := must.Get(library.Open("comet", ""))(b)
	for b.Loop() {
		LoudnessOfNotes(band, band.Length/2)
	}
}
