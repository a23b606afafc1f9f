package input

import (
	"testing"
	"time"
)

const ms = time.Millisecond

func TestOnlyFalseDrumHitsAreFiltered(t *testing.T) {
	hit := func(at time.Duration, pitch, velocity uint8) Event {
		return Event{At: at, Kind: Press, Key: DrumKey(pitch), Pitch: pitch, Velocity: velocity, Device: "Kit"}
	}
	note := func(at time.Duration, pitch, velocity uint8) Event {
		e := hit(at, pitch, velocity)
		e.Key = NoteKey(pitch)
		return e
	}
	for name, story := range map[string]struct {
		events []Event
		want   []Fault
	}{
		"a hard hit's echoes":         {[]Event{hit(0, 38, 120), hit(4*ms, 48, 20), hit(8*ms, 38, 60)}, []Fault{0, Crosstalk, Bounce}},
		"a brush of the rim":          {[]Event{hit(0, 38, 9), hit(5*ms, 38, 10)}, []Fault{TooSoft, 0}},
		"two pads together":           {[]Event{hit(0, 38, 120), hit(ms, 42, 50)}, []Fault{0, 0}},
		"a ghost note on a kick":      {[]Event{hit(0, 36, 127), hit(ms, 38, 15)}, []Fault{0, 0}},
		"a roll":                      {[]Event{hit(0, 38, 120), hit(15*ms, 38, 30), hit(25*ms, 38, 30)}, []Fault{0, Bounce, 0}},
		"a piano's chord and a trill": {[]Event{note(0, 60, 127), note(2*ms, 64, 1), note(6*ms, 60, 5)}, []Fault{0, 0, 0}},
	} {
		var filter PadFilter
		for i, e := range story.events {
			if got := filter.Filter(e, 10, 20*ms); got.Fault != story.want[i] || (got.Kind == Press) != (got.Fault == 0) {
				t.Errorf("%s: event %d became %+v", name, i, got)
			}
		}
	}
}
