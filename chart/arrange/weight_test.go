package arrange_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
)

func has(c chart.Chart, t time.Duration) bool {
	return slices.ContainsFunc(c.Notes, func(n chart.LaneNote) bool { return n.Time == t })
}

func TestALongSyncopatedNoteSurvivesOnEasy(t *testing.T) {
	notes := sketch.Line(250*ms, slices.Repeat([]uint8{60, 62, 64, 67, 0, 0, 65, 62}, 4)...)
	notes = slices.DeleteFunc(notes, func(n chart.Note) bool { return n.Pitch == 0 })
	for i := 3; i < len(notes); i += 6 {
		notes[i].Length = 700 * ms
	}
	c := chartsOf(notes, 4)[easy]
	if !has(c, 0) || !has(c, 750*ms) || has(c, 250*ms) {
		t.Errorf("got %v", c.Notes)
	}
}

func TestFreePlayingIsThinnedByItsAccents(t *testing.T) {
	var notes []chart.Note
	for i := range time.Duration(90) {
		n := chart.Note{Time: 217*ms*i + i*i%29*ms, Length: 200 * ms, Pitch: 60 + uint8(i%7), Velocity: 50}
		if i%3 == 1 {
			n.Velocity = 85
		}
		notes = append(notes, n)
	}
	c := chartsOf(notes, 4)[easy]
	for _, n := range notes {
		if n.Velocity > 50 && !has(c, n.Time) {
			t.Errorf("the accent at %v is gone", n.Time)
		}
	}
}
