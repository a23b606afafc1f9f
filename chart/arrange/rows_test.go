package arrange

import (
	"testing"

	"github.com/stavefall/stavefall/chart"
)

func TestARolledChordIsOneRowOfItsHighestPitches(t *testing.T) {
	rows := rowsOf([]chart.Note{
		{Pitch: 48}, {Pitch: 64}, {Time: 10 * ms, Pitch: 72, Length: 300 * ms}, {Time: 20 * ms, Pitch: 64},
		{Time: 30 * ms, Pitch: 55, Velocity: 90}, {Time: 40 * ms, Pitch: 67}, {Time: 41 * ms, Pitch: 60},
	})
	want := row{end: 310 * ms, to: 6, pitches: [maxChord]uint8{72, 67, 64, 55}, voices: 4, velocity: 90, lane: anyLane}
	if len(rows) != 2 || rows[0] != want || rows[1].top() != 60 {
		t.Errorf("got %+v", rows)
	}
}
