package gamepad

import (
	"fmt"
	"slices"
	"strings"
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

func TestAnXboxPadOfAnyFirmwareGetsTheLayoutOfItsDriver(t *testing.T) {
	wired := Shape{Buttons: 12, Axes: 6, Hats: 1}
	wireless := Shape{Buttons: 15, Axes: 6, Hats: 1}
	for _, c := range []struct {
		name, guid string
		shape      Shape
		system     string
		start      string // how the mapping names that button; empty for no mapping
	}{
		{"Series by cable", "030000005e040000120b000017050000", wired, "linux", "start:b7,"},
		{"Elite by cable, with its paddles", "030000005e040000000b000017050000", wireless, "linux", "start:b7,"},
		{"Series by Bluetooth", "050000005e040000130b000022050000", wireless, "linux", "start:b11,"},
		{"Series on macOS", "030000005e040000130b000022050000", wireless, "darwin", "start:b11,"},
		{"Series on Windows", "030000005e040000130b000022050000", wireless, "windows", ""},
		{"a Microsoft joystick", "030000005e0400001b00000000010000", wired, "linux", ""},
		{"another maker's pad", "030000004c050000120b000017050000", wired, "linux", ""},
		{"too few controls", "030000005e040000120b000017050000", Shape{Buttons: 12, Axes: 2}, "linux", ""},
		{"no GUID", "", wired, "linux", ""},
	} {
		mapping := XboxMapping(c.guid, c.shape, c.system)
		if (mapping == "") != (c.start == "") || !strings.Contains(mapping, c.start) {
			t.Errorf("%s: %q", c.name, mapping)
		}
	}
}
