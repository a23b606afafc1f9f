package play

import (
	"slices"

	"github.com/stavefall/stavefall/play/input"
)

// devices is what the game knows of the things that the player presses.
type devices struct {
	plugged  []device
	latest   input.Source // of a press
	drumming bool         // the latest pass was begun on a drum kit
	pads     input.PadFilter
}

type device struct {
	name string
	port bool // it speaks MIDI
	sent [input.Families]bool
}

// handle hands an event on to the top state, with false drum hits marked and a lost device as a loss of focus.
func (d *devices) handle(g *Game, e input.Event) {
	i := slices.IndexFunc(d.plugged, func(known device) bool { return known.name == e.Device })
	switch e.Kind {
	case input.Plug:
		if e.Busy {
			g.Notify("notice.device-busy", e.Device)
		} else {
			d.plugged = append(d.plugged, device{name: e.Device, port: e.Port})
		}
	case input.Unplug:
		if i >= 0 {
			d.plugged = slices.Delete(d.plugged, i, i+1)
			g.top().Handle(input.Event{At: e.At, Kind: input.Blur}) // a song pauses before the releases that follow
			g.Notify("notice.unplugged", e.Device)
		}
	default:
		if e = d.pads.Filter(e, g.Settings.PadThreshold, milliseconds(g.Settings.PadDebounceMS)); e.Kind == input.Press {
			if d.latest = e.Source(); i >= 0 {
				d.plugged[i].sent[d.latest.Family] = true
			}
		}
		g.top().Handle(e)
	}
}

// keyboard reports whether a MIDI port is plugged in that has not shown itself to be only a drum kit.
func (d *devices) keyboard() bool {
	return slices.ContainsFunc(d.plugged, func(known device) bool { return known.sent[input.Piano] || known.port && !known.sent[input.Kit] })
}

func (d *devices) names() (names []string) {
	for _, known := range d.plugged {
		names = append(names, known.name)
	}
	return names
}

// bindings returns which keys play each column. Loading the settings has named any fault in them.
func (g *Game) bindings(lanes int) input.Bindings {
	bindings, _ := input.ParseBindings(lanes, g.Settings.Keys[lanes])
	return bindings
}

// laneKeys is the one place that says which keys play each column of a play, from the left.
type laneKeys struct {
	input.Lanes
	named input.Source
	names []string
}

func (g *Game) newLaneKeys(lanes int) laneKeys {
	return laneKeys{Lanes: input.Lanes{Bindings: g.bindings(lanes)}}
}

// labels returns the name of each column's first key on a source.
func (k *laneKeys) labels(g *Game, source input.Source) []string {
	if k.names == nil || source != k.named {
		k.named, k.names = source, make([]string, k.Count())
		for column := range k.names {
			if keys := k.Keys(column, source); len(keys) > 0 {
				k.names[column] = g.shortName(keys[0])
			}
		}
	}
	return k.names
}

// shortName returns what is written on a key of any family.
func (g *Game) shortName(key input.Key) string {
	if key.Family() == input.Keyboard {
		return g.keyName(key)
	}
	return key.Short()
}

// stray reports whether an event that plays no lane should do nothing at all during a song.
// A thumb that slips on a gamepad must not pause, seek or change the scroll speed.
func stray(e input.Event) bool {
	return e.Key.Family() == input.Gamepad && e.Key != input.GamepadStart && !e.Is(input.Enter, drillKey)
}
