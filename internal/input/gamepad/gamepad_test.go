package gamepad

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/internal/input/keyname"
	"github.com/stavefall/stavefall/play/input"
)

func TestAControllerPressesRepeatsAndLetsGoWhenUnplugged(t *testing.T) {
	var got []string
	kinds := map[input.Kind]string{
		input.Plug: "plug", input.Press: "press", input.Repeat: "repeat", input.Release: "release", input.Unplug: "unplug",
	}
	c := Plug("Pad", true, func(e input.Event) { got = append(got, fmt.Sprint(kinds[e.Kind], " ", e.Key.Short())) })
	levels := make([]float32, len(keyname.GamepadKeys))
	for i, level := range []float32{0.2, 0.6, 0.45, 0.55, 0.1} {
		levels[slices.Index(keyname.GamepadKeys[:], "gamepad-rt")] = level
		c.Poll(time.Duration(i)*time.Millisecond, levels)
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
	var events []input.Event
	push := func(e input.Event) { events = append(events, e) }
	first := Plug("Pad", true, push)
	second := Plug("Pad", true, push)
	second.Poll(0, []float32{1})
	events = nil
	first.Unplug()
	second.Poll(time.Millisecond, []float32{1, 1})
	want := []input.Event{{Kind: input.Unplug, Device: "Pad"}, {Kind: input.Press, Key: "gamepad-b", Device: "Pad"}}
	if !slices.Equal(events, want) {
		t.Errorf("they sent %+v", events)
	}
}
