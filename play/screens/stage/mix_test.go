package stage

import (
	"slices"
	"testing"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/chart"
)

func TestASoloPartMutesTheOthers(t *testing.T) {
	m := newMix(&chart.Song{Parts: []chart.Part{{Name: "Flute"}, {Name: "Bass"}}})
	m[1].state = partSolo
	want := []audio.Cue{{Kind: audio.Mute, Part: 0}, {Kind: audio.Unmute, Part: 1}}
	if got := m.cues(); !slices.Equal(got, want) {
		t.Errorf("the cues are %+v", got)
	}
}
