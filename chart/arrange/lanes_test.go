package arrange_test

import (
	"cmp"
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
)

func TestLanesMoveAsThePitchDoes(t *testing.T) {
	for name, c := range map[string]struct {
		step    time.Duration
		pitches []uint8
		want    string
	}{
		"a long scale rolls over": {250 * ms, []uint8{60, 62, 64, 65, 67, 69, 71, 72}, "0 1 2 3 0 1 2 3"},
		"a repeated note stays":   {250 * ms, []uint8{60, 60, 62, 62, 64, 64, 65, 65}, "0 0 1 1 2 2 3 3"},
	} {
		if got := pattern(chartsOf(sketch.Line(c.step, c.pitches...), 4)[expert]); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestALongTuneFollowsItsContourAndUsesEveryLane(t *testing.T) {
	for lanes := 4; lanes <= chart.MaxLanes; lanes++ {
		notes := chartsOf(sketch.Line(250*ms, wander(1000)...), lanes)[expert].Notes
		uses := make([]int, lanes)
		wrong := 0
		for i, n := range notes[1:] {
			uses[n.Lane]++
			if cmp.Compare(n.Lane, notes[i].Lane) != cmp.Compare(n.Pitch, notes[i].Pitch) {
				wrong++
			}
		}
		allowed := 60 >> (lanes - 4) // each lane more halves the need to turn back
		if wrong > allowed || slices.Min(uses)*lanes < 700 {
			t.Errorf("%d lanes: %d wrong steps in 1000, and the lanes have %v", lanes, wrong, uses)
		}
	}
}

func TestAnOddFastFigureStillAlternatesOnTwoLanes(t *testing.T) {
	song := sketch.Song(sketch.Line(2000*ms/25, slices.Repeat(wander(25), 4)...))
	c := chartsOf(song.Parts[0].Notes, 2)[expert]
	if err := playable(song.Grid, c); err != nil || len(c.Notes) != 100 {
		t.Errorf("%d notes: %v", len(c.Notes), err)
	}
}
