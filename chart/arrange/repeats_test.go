package arrange_test

import (
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
)

func TestEqualBarsGetEqualPatternsWhateverIsAroundThem(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		bar := rapid.SliceOfN(rapid.Uint8Range(55, 80), 8, 8)
		refrain := bar.Draw(t, "refrain")
		lanes := rapid.IntRange(3, chart.MaxLanes).Draw(t, "lanes")
		tune := slices.Concat(refrain, bar.Draw(t, "b"), refrain, refrain, bar.Draw(t, "c"), refrain)
		for _, c := range chartsOf(sketch.Line(250*ms, tune...), lanes) {
			in := func(bar time.Duration) (keys [][2]time.Duration) {
				for _, n := range c.Within(chart.Span{From: 2000 * ms * bar, To: 2000 * ms * (bar + 1)}).Notes {
					keys = append(keys, [2]time.Duration{n.Time % (2000 * ms), time.Duration(n.Lane)})
				}
				return keys
			}
			for _, again := range []time.Duration{2, 3, 5} {
				if !slices.Equal(in(0), in(again)) {
					t.Fatalf("%s: %v became %v", c.Level, in(0), in(again))
				}
			}
		}
	})
}

func TestABrokenChordKeepsItsLanesAsItGoesRound(t *testing.T) {
	notes := chartsOf(sketch.Line(160*ms, slices.Repeat([]uint8{67, 72, 76}, 7)...), 7)[expert].Notes
	for i, n := range notes[3:] {
		if n.Lane != notes[i].Lane {
			t.Fatalf("got %v", notes)
		}
	}
}
