package fingering

import (
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
)

func TestCMajorScale(t *testing.T) {
	var notes []chart.Note
	for i, pitch := range []uint8{60, 62, 64, 65, 67, 69, 71, 72} {
		notes = append(notes, chart.Note{Time: time.Duration(i) * time.Second / 4, Length: time.Second / 4, Pitch: pitch})
	}
	for hand, want := range map[chart.Hand][]chart.Finger{
		chart.RightHand: {1, 2, 3, 1, 2, 3, 4, 5},
		chart.LeftHand:  {5, 4, 3, 2, 1, 3, 2, 1},
	} {
		if got := Suggest(notes, hand, nil); !slices.Equal(got, want) {
			t.Errorf("the %v hand has %v, want %v", hand, got, want)
		}
	}
}
