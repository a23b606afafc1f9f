package chart_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
)

func TestPedallingFollowsTheChannelsOfTheHands(t *testing.T) {
	const ms = time.Millisecond
	line := sketch.Line(time.Second, 60, 60, 60, 60, 60)
	song := sketch.Song(line, line, line)
	pedal := func(at time.Duration, value byte, channels ...byte) {
		for _, channel := range channels {
			song.Controls = append(song.Controls, chart.Control{Time: at * ms, Message: [3]byte{0xB0 + channel, 64, value}})
		}
	}
	pedal(0, 127, 2) // the accompaniment's
	pedal(100, 127, 0, 1)
	pedal(1000, 0, 0, 1)
	pedal(1000, 127, 0, 1)
	pedal(2000, 63, 0, 1)
	pedal(2100, 64, 0) // a tremble
	pedal(2110, 60, 0)
	pedal(3000, 100, 1)
	hands := chart.Chart{Notes: []chart.LaneNote{{Hand: chart.RightHand}}, Given: []chart.LaneNote{{Part: 1, Hand: chart.LeftHand}, {Part: 2}}}
	want := []chart.Span{{From: 100 * ms, To: 1000 * ms}, {From: 1000 * ms, To: 2000 * ms}, {From: 3000 * ms, To: song.Length}}
	if got := song.Pedalling(hands); !slices.Equal(got, want) {
		t.Errorf("the pedal is down in %v", got)
	}
}
