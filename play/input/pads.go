package input

import "time"

// Fault is why a hit on a drum pad does not count.
type Fault uint8

// The faults.
const (
	TooSoft   Fault = iota + 1
	Bounce          // the stick or beater came back on the pad
	Crosstalk       // a hard hit on another pad shook this one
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
	for _, hit := range f.recent {
		switch {
		case hit.Device != e.Device:
		case hit.Key == e.Key:
			e.Fault = Bounce
		case e.At-hit.At < debounce/2 && float64(e.Velocity) < crosstalkShare*float64(hit.Velocity) && onRack(e) && onRack(hit):
			e.Fault = Crosstalk
		}
	}
	if e.Fault == 0 && int(e.Velocity) < threshold {
		e.Fault = TooSoft
	}
	if e.Fault != 0 {
		e.Kind = Filtered
	} else {
		f.recent = append(f.recent, e)
	}
	return e
}

// onRack is false for what the feet play, so that a ghost note counts on top of a hard kick.
func onRack(hit Event) bool {
	const acousticKick, kick, pedalHat = 35, 36, 44
	return hit.Pitch != acousticKick && hit.Pitch != kick && hit.Pitch != pedalHat
}
