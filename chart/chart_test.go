package chart_test

import (
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
)

func TestWithinKeepsTheNotesOfASpanAndCutsTheirHolds(t *testing.T) {
	whole := chart.Chart{Lanes: 2, Notes: []chart.LaneNote{
		{}, {Time: time.Second, Length: 5 * time.Second, Lane: 1}, {Time: 3 * time.Second},
	}}
	cut := whole.Within(chart.Span{From: time.Second, To: 3 * time.Second})
	if sketch.Notes(cut) != "1@1s+2s" || sketch.Notes(whole) != "0@0s 1@1s+5s 0@3s" {
		t.Errorf("%s was cut to %s", sketch.Notes(whole), sketch.Notes(cut))
	}
}

func TestPlayableKeepsTheLongerOfTwinsAndEndsAHoldAtTheNextNote(t *testing.T) {
	written := chart.Chart{Lanes: 1, Notes: []chart.LaneNote{
		{Length: time.Second}, {}, {Time: 2 * time.Second, Length: 5 * time.Second}, {Time: 3 * time.Second},
	}}
	if got := sketch.Notes(written.Playable()); got != "0@0s+1s 0@2s+1s 0@3s" {
		t.Errorf("got %s", got)
	}
}
