package pads

import (
	"testing"
	"time"

	"github.com/stavefall/stavefall/play/input"
)

const ms = time.Millisecond

func TestOnlyFalseDrumHitsAreFiltered(t *testing.T) {
	hit := func(at time.Duration, pitch, velocity uint8) input.Event {
		return input.Event{At: at, Kind: input.Press, Key: input.DrumKey(pitch), Pitch: pitch, Velocity: velocity, Device: "Kit"}
	}
	note := func(at time.Duration, pitch, velocity uint8) input.Event {
		e := hit(at, pitch, velocity)
		e.Key = input.NoteKey(pitch)
		return e
	}
	for name, story := range map[string]struct {
		events []input.Event
		want   []input.Fault
	}{
		"a hard hit's echoes": {
			[]input.Event{hit(0, 38, 120), hit(4*ms, 48, 20), hit(8*ms, 38, 60)},
			[]input.Fault{0, input.Crosstalk, input.Bounce},
		},
		"a brush of the rim":     {[]input.Event{hit(0, 38, 9), hit(5*ms, 38, 10)}, []input.Fault{input.TooSoft, 0}},
		"two pads together":      {[]input.Event{hit(0, 38, 120), hit(ms, 42, 50)}, []input.Fault{0, 0}},
		"a ghost note on a kick": {[]input.Event{hit(0, 36, 127), hit(ms, 38, 15)}, []input.Fault{0, 0}},
		"a roll": {
			[]input.Event{hit(0, 38, 120), hit(15*ms, 38, 30), hit(25*ms, 38, 30)},
			[]input.Fault{0, input.Bounce, 0},
		},
		"a piano's chord and a trill": {[]input.Event{note(0, 60, 127), note(2*ms, 64, 1), note(6*ms, 60, 5)}, []input.Fault{0, 0, 0}},
	} {
		var filter Filter
		for i, e := range story.events {
			if got := filter.Apply(e, 10, 20*ms); got.Fault != story.want[i] || (got.Kind == input.Press) != (got.Fault == 0) {
				t.Errorf("%s: event %d became %+v", name, i, got)
			}
		}
	}
}
