package arrange_test

import (
	"slices"
	"testing"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
)

// wander returns pitches that move by small steps and seldom repeat a bar.
func wander(count int) []uint8 {
	pitches := make([]uint8, count)
	pitch := 72
	state := uint32(1) // of a linear congruential generator
	for i := range pitches {
		state = state*1664525 + 1013904223
		pitch = min(max(pitch+int(state>>24)%7-3, 62), 84)
		pitches[i] = uint8(pitch)
	}
	return pitches
}

func TestEachLevelHasItsShareAllThroughTheSong(t *testing.T) {
	charts := chartsOf(sketch.Line(250*ms, wander(800)...), 4)
	for i, want := range []int{336, 496, 648, 800} {
		c := charts[i]
		if early := c.FirstAt(100_000 * ms); len(c.Notes) != want || 100*early < 46*want || 100*early > 54*want {
			t.Errorf("%s has %d notes, %d in the first half; want %d", c.Level, len(c.Notes), early, want)
		}
	}
}

func TestARunTooFastForEasyLeavesItsBeats(t *testing.T) {
	for _, n := range chartsOf(sketch.Line(125*ms, wander(64)...), 4)[easy].Notes {
		if last := 63 * 125 * ms; n.Time%(250*ms) != 0 && n.Time != last {
			t.Errorf("kept the sixteenth at %v", n.Time)
		}
	}
}

func TestWholeNotesAreTheSameAtEveryLevel(t *testing.T) {
	charts := chartsOf(sketch.Line(2000*ms, 60, 64, 62, 67, 65, 60), 4)
	if len(charts[easy].Notes) != 6 || !slices.Equal(charts[easy].Notes, charts[expert].Notes) {
		t.Errorf("easy is %v, expert %v", charts[easy].Notes, charts[expert].Notes)
	}
}

func TestALoneWeakNoteIsKeptSoThatNobodyWaits(t *testing.T) {
	lone := chart.Note{Time: 20_125 * ms, Length: 20 * ms, Pitch: 40, Velocity: 5}
	if c := chartsOf(append(sketch.Line(500*ms, wander(32)...), lone), 4)[easy]; !has(c, lone.Time) {
		t.Errorf("easy ends at %v", c.End())
	}
}
