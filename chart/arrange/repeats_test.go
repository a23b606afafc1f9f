package arrange_test

import (
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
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

func TestBarsThatPassInUnderHalfASecondAreRepeatsToo(t *testing.T) {
	const barRows = 3
	song := sketch.Song(sketch.Line(150*ms, slices.Concat(wander(30), wander(12), wander(30))...))
	song.Grid = chart.NewGrid(480, []chart.Tempo{{Quarter: 150 * ms}}, []chart.Metre{{Beats: barRows, Unit: 4}})
	for i := range song.Parts[0].Notes {
		song.Parts[0].Notes[i].Tick = int64(i) * 480
	}
	notes := arrange.Charts(song, song.Parts[0], 5)[expert].Notes
	if !slices.EqualFunc(notes[:30], notes[42:], func(a, b chart.LaneNote) bool { return a.Lane == b.Lane }) {
		t.Errorf("%v became %v", notes[:30], notes[42:])
	}
}
