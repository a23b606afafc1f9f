package cli

import (
	"testing"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/play/profile"
)

func TestFlagsWinOverTheChartThatPracticeWasLeftOn(t *testing.T) {
	last := profile.Preferences{Part: "left", Lanes: chart.PianoLanes, Level: chart.Easy, Transposition: 2}
	ownKey := transposeFlag{Transpose: new(semitones(0))}
	for _, c := range []struct {
		flags     choiceFlags
		want      library.Choice
		semitones int
	}{
		{choiceFlags{}, library.Choice{Part: "left", Lanes: chart.PianoLanes, Level: chart.Easy}, 2},
		{choiceFlags{Part: "right", transposeFlag: ownKey}, library.Choice{Part: "right", Lanes: chart.PianoLanes, Level: chart.Easy}, 0},
		{choiceFlags{Lanes: 5}, library.Choice{Lanes: 5}, 2},
	} {
		completed := c.flags.completedBy(last)
		if got := completed.choice(); got.Part != c.want.Part || got.Lanes != c.want.Lanes || got.Level != c.want.Level || completed.semitones() != c.semitones {
			t.Errorf("%+v gives %+v at %+d", c.flags, got, completed.semitones())
		}
	}
}
