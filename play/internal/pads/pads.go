// Package pads filters the false hits out of what a drum kit sends. It knows no lanes.
package pads

import (
	"slices"
	"time"

	"github.com/stavefall/stavefall/play/input"
)

// crosstalkShare is the most of a hit's velocity that reaches another pad through the rack.
const crosstalkShare = 0.3

// Filter tells a drummer's hits from what the kit adds to them. It decides at once, so it delays
// nothing, and it leaves every other family of key alone. The zero value is ready.
type Filter struct {
	recent []input.Event // hits that counted
}

// Apply returns e, as a Filtered event if it is a false hit. Crosstalk is looked for in the first half of debounce.
func (f *Filter) Apply(e input.Event, threshold int, debounce time.Duration) input.Event {
	if e.Kind != input.Press || e.Key.Family() != input.Kit {
		return e
	}
	for len(f.recent) > 0 && e.At-f.recent[0].At >= debounce {
		f.recent = f.recent[1:]
	}
	e.Fault = f.echoFault(e, debounce)
	if e.Fault == 0 && int(e.Velocity) < threshold {
		e.Fault = input.TooSoft
	}
	if e.Fault != 0 {
		e.Kind = input.Filtered
		return e
	}
	f.recent = append(f.recent, e)
	return e
}

// echoFault returns Bounce or Crosstalk if a recent hit on the same kit may have caused e, and otherwise 0.
func (f *Filter) echoFault(e input.Event, debounce time.Duration) (fault input.Fault) {
	for _, hit := range f.recent {
		if hit.Device != e.Device {
			continue
		}
		soonAfter := e.At-hit.At < debounce/2
		muchSofter := float64(e.Velocity) < crosstalkShare*float64(hit.Velocity)
		if hit.Key == e.Key {
			fault = input.Bounce
		} else if soonAfter && muchSofter && onRack(e) && onRack(hit) {
			fault = input.Crosstalk
		}
	}
	return fault
}

// onRack is false for what the feet play, so that a ghost note counts on top of a hard kick.
func onRack(hit input.Event) bool {
	const acousticKick, kick, pedalHat = 35, 36, 44 // General MIDI's pitches
	return !slices.Contains([]uint8{acousticKick, kick, pedalHat}, hit.Pitch)
}
