package audio_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/chart"
)

func TestMetronomeClicksOnTheFrameOfEachBeatInItsSpan(t *testing.T) {
	grid := chart.NewGrid(480, []chart.Tempo{{Tick: 480, Quarter: time.Second / 4}}, nil)
	m := audio.NewMetronome(grid, chart.Span{From: -time.Second / 2, To: time.Second})
	out := make([][2]float64, 5*audio.Rate)
	m.Seek(-time.Second)
	for i := 0; i < len(out); i += 100 {
		m.Render(out[i:i+100], audio.Duration(int64(i))/2-time.Second, 0.5)
	}
	var starts []int
	for i := 2; i < len(out); i++ {
		if out[i][0] != 0 && out[i-1][0] == 0 && out[i-2][0] == 0 {
			starts = append(starts, i)
		}
	}
	if want := []int{48000, 96000, 144000, 168000}; !slices.Equal(starts, want) {
		t.Fatalf("clicks start at %v, want %v", starts, want)
	}
	if bar, beat := out[starts[1]][0], out[starts[2]][0]; bar <= beat {
		t.Errorf("the bar's click starts at %v, no stronger than a beat's %v", bar, beat)
	}
}
