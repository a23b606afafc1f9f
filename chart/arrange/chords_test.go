package arrange_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
)

func TestChordsGrowWithTheLevelTheLanesAndTheRoom(t *testing.T) {
	for _, c := range []struct {
		step        time.Duration
		lanes       int
		level, want int
	}{
		{500 * ms, 4, easy, 1}, {500 * ms, 4, normal, 2}, {500 * ms, 4, hard, 2}, {500 * ms, 4, expert, 3},
		{500 * ms, 7, hard, 3}, {500 * ms, 7, expert, 4}, {500 * ms, 1, expert, 1},
		{125 * ms, 7, expert, 2}, {80 * ms, 7, expert, 1},
	} {
		var voices [][]chart.Note
		for _, below := range []uint8{0, 3, 7, 12, 19} {
			pitches := wander(32)
			for i := range pitches {
				pitches[i] -= below
			}
			voices = append(voices, sketch.Line(c.step, pitches...))
		}
		got := 0
		for row := range chartsOf(together(voices...), c.lanes)[c.level].Rows() {
			got = max(got, len(row))
		}
		if got != c.want {
			t.Errorf("%+v: the widest has %d keys", c, got)
		}
	}
}

func TestAnOctaveLiesWiderThanAThird(t *testing.T) {
	notes := together(sketch.Line(500*ms, 60, 72, 72), sketch.Line(500*ms, 60, 68, 60))
	rows := slices.Collect(chartsOf(notes, 7)[expert].Rows())
	if third, octave := rows[1][1].Lane-rows[1][0].Lane, rows[2][1].Lane-rows[2][0].Lane; third != 1 || octave < 2 {
		t.Errorf("got %v", rows)
	}
}
