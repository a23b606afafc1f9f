package input

import (
	"slices"
	"time"
)

// Fault is why a hit on a drum pad does not count.
type Fault uint8

// The faults.
const (
	TooSoft   Fault = iota + 1 // its velocity is below the threshold
	Bounce                     // the stick or beater came back on the pad
	Crosstalk                  // a hard hit on another pad shook this one
)

// crosstalkShare is the most of a hit's velocity that reaches another pad through the rack.
const crosstalkShare = 0.3

// PadFilter tells a drummer's hits from what the kit adds to them. It decides at once, so it delays
// nothing, and it leaves every other family of key alone. The zero value is ready.
type PadFilter struct {
	recent []Event // hits that counted
}

// Filter returns e, as a Filtered event if it is a false hit. Crosstalk is looked for in the first half of debounce.
func (f *PadFilter) Filter(e Event, threshold int, debounce time.Duration) Event {
	if e.Kind != Press || e.Key.Family() != Kit {
		return e
	}
	for len(f.recent) > 0 && e.At-f.recent[0].At >= debounce {
		f.recent = f.recent[1:]
	}
	e.Fault = f.echoFault(e, debounce)
	if e.Fault == 0 && int(e.Velocity) < threshold {
		e.Fault = TooSoft
	}
	if e.Fault != 0 {
		e.Kind = Filtered
		return e
	}
	f.recent = append(f.recent, e)
	return e
}

// echoFault returns Bounce or Crosstalk if a recent hit on the same kit may have caused e, and otherwise 0.
func (f *PadFilter) echoFault(e Event, debounce time.Duration) (fault Fault) {
	for _, hit := range f.recent {
		if hit.Device != e.Device {
			continue
		}
		soonAfter := e.At-hit.At < debounce/2
		muchSofter := float64(e.Velocity) < crosstalkShare*float64(hit.Velocity)
		if hit.Key == e.Key {
			fault = Bounce
		} else if soonAfter && muchSofter && onRack(e) && onRack(hit) {
			fault = Crosstalk
		}
	}
	return fault
}

// onRack is false for what the feet play, so that a ghost note counts on top of a hard kick.
func onRack(hit Event) bool {
	const pedalHat = 44
	return !slices.Contains(kick, hit.Pitch) && hit.Pitch != pedalHat
}
