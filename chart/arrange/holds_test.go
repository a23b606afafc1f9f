package arrange_test

import (
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
)

func TestLongNotesAreHeldUntilThereIsJustTimeToLetGo(t *testing.T) {
	notes := chartsOf([]chart.Note{
		{Length: 5000 * ms, Pitch: 72}, {Length: 100 * ms, Pitch: 67},
		{Time: 1120 * ms, Length: 300 * ms, Pitch: 69},
		{Time: 2000 * ms, Length: 1500 * ms, Pitch: 60},
	}, 4)[expert].Notes
	for i, want := range []time.Duration{0, 1000 * ms, 0, 1500 * ms} {
		if notes[i].Length != want {
			t.Errorf("note %d lasts %v, want %v", i, notes[i].Length, want)
		}
	}
}

func TestNoHoldIsShorterThanAThirdOfAQuarterNote(t *testing.T) {
	song := sketch.Song([]chart.Note{{Length: 900 * ms, Pitch: 60}, {Time: 3000 * ms, Length: 1000 * ms, Pitch: 62}})
	song.Grid = chart.NewGrid(480, []chart.Tempo{{Quarter: 3000 * ms}}, nil)
	song.Parts[0].Notes[1].Tick = 480
	if notes := arrange.Charts(song, song.Parts[0], 4)[expert].Notes; notes[0].Length != 0 || notes[1].Length != 1000*ms {
		t.Errorf("got %v", notes)
	}
}
