package play

import (
	"slices"
	"time"

	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/internal/pads"
)

// Devices is what the game knows of the gamepads and MIDI instruments that are plugged in.
type Devices struct {
	// Latest is where the latest press came from.
	Latest input.Source
	// Drumming is set while the player plays lanes on a drum kit. The screen that plays a song keeps it up to date.
	Drumming bool

	plugged []device
	pads    pads.Filter
}

type device struct {
	name     string
	midiPort bool
	pressed  [input.Families]bool // the families of keys that it has sent
}

// Names returns the name of each device.
func (d *Devices) Names() []string {
	var names []string
	for _, plugged := range d.plugged {
		names = append(names, plugged.name)
	}
	return names
}

// HasMIDIKeyboard reports whether a MIDI keyboard is plugged in.
// Every MIDI port counts as one, unless it has only ever sent drums.
func (d *Devices) HasMIDIKeyboard() bool {
	return slices.ContainsFunc(d.plugged, func(plugged device) bool {
		return plugged.pressed[input.Piano] || plugged.midiPort && !plugged.pressed[input.Kit]
	})
}

// UsesGamepad reports whether the latest press came from a gamepad, so that hints should name its buttons.
func (g *Game) UsesGamepad() bool { return g.Devices.Latest.Family == input.Gamepad }

// forward passes an event on to the top state. False hits on a drum pad arrive as Filtered,
// and a lost device as a Blur, so that a song pauses before the releases that follow.
func (d *Devices) forward(g *Game, e input.Event) {
	sender := slices.IndexFunc(d.plugged, func(plugged device) bool { return plugged.name == e.Device })
	switch {
	case e.Kind == input.Plug && e.Busy:
		g.Notify("notice.device-busy", e.Device)
	case e.Kind == input.Plug:
		d.plugged = append(d.plugged, device{name: e.Device, midiPort: e.Port})
	case e.Kind == input.Unplug && sender < 0:
	case e.Kind == input.Unplug:
		d.plugged = slices.Delete(d.plugged, sender, sender+1)
		g.Top().Handle(input.Event{At: e.At, Kind: input.Blur})
		g.Notify("notice.unplugged", e.Device)
	default:
		debounce := time.Duration(g.Settings.PadDebounceMS) * time.Millisecond
		e = d.pads.Apply(e, g.Settings.PadThreshold, debounce)
		if e.Kind == input.Press {
			d.Latest = e.Source()
		}
		if e.Kind == input.Press && sender >= 0 {
			d.plugged[sender].pressed[d.Latest.Family] = true
		}
		g.Top().Handle(e)
	}
}
