package input

import (
	"fmt"
	"slices"
	"testing"
	"time"
)

const ms = time.Millisecond

func TestANameIsTheSameInEverySocket(t *testing.T) {
	for name, want := range map[string]string{
		"Kit 20:0":                "Kit",
		"TD-17:TD-17 MIDI 1 24:0": "TD-17 MIDI 1",
		"2- Keystation 49":        "Keystation 49",
		"Hub:Port 2 28:1":         "Hub:Port 2",
		" ":                       "?",
	} {
		if got := StableName(name); got != want {
			t.Errorf("%q is %q, not %q", name, got, want)
		}
	}
}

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

func TestAControllerPressesRepeatsAndLetsGoWhenUnplugged(t *testing.T) {
	var got []string
	kinds := map[Kind]string{Plug: "plug", Press: "press", Repeat: "repeat", Release: "release", Unplug: "unplug"}
	c := PlugController("Pad", true, func(e Event) { got = append(got, fmt.Sprint(kinds[e.Kind], " ", e.Key.Short())) })
	levels := make([]float32, len(GamepadKeys))
	for i, level := range []float32{0.2, 0.6, 0.45, 0.55, 0.1} {
		levels[slices.Index(GamepadKeys[:], "gamepad-rt")] = level
		c.Poll(time.Duration(i)*ms, levels)
	}
	levels[0] = 1
	c.Poll(time.Second, levels)
	c.Poll(time.Second+repeatDelay, levels)
	c.Unplug()
	if want := []string{"plug ", "press rt", "release rt", "press a", "repeat a", "unplug ", "release a"}; !slices.Equal(got, want) {
		t.Errorf("it sent %q", got)
	}
}

func TestAControllerPlaysOnWhenItsTwinIsUnplugged(t *testing.T) {
	var events []Event
	push := func(e Event) { events = append(events, e) }
	first := PlugController("Pad", true, push)
	second := PlugController("Pad", true, push)
	second.Poll(0, []float32{1})
	events = nil
	first.Unplug()
	second.Poll(ms, []float32{1, 1})
	want := []Event{{Kind: Unplug, Device: "Pad"}, {Kind: Press, Key: "gamepad-b", Device: "Pad"}}
	if !slices.Equal(events, want) {
		t.Errorf("they sent %+v", events)
	}
}
