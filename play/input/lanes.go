package input

import "slices"

// Lanes follows the keys of a play. A lane is down for as long as any of its keys is.
type Lanes struct {
	Bindings
	held []heldKey
}

type heldKey struct {
	Binding
	lane int
}

// Follow returns the lane that an event belongs to, and whether it presses or releases that lane.
// The kind is 0 if it does neither.
func (l *Lanes) Follow(e Event) (lane int, kind Kind, bound bool) {
	if lane, bound = l.Lane(e.Key, e.Device); !bound || e.Kind != Press && e.Kind != Release {
		return lane, 0, bound
	}
	key := heldKey{Binding{e.Key, e.Device}, lane}
	l.held = slices.DeleteFunc(l.held, func(other heldKey) bool { return other == key })
	if e.Kind == Press {
		l.held = append(l.held, key)
	} else if slices.ContainsFunc(l.held, func(other heldKey) bool { return other.lane == lane }) {
		return lane, 0, true
	}
	return lane, e.Kind, true
}
