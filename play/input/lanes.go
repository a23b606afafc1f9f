package input

import "slices"

// Lanes follows the keys of a play. A lane is down for as long as any of its keys is.
type Lanes struct {
	Bindings
	held []heldKey
}

type heldKey struct {
	binding
	lane int
}

// Follow returns the lane that an event's key is bound to, and whether the event is a Press or a Release
// of that lane. The kind is 0 if it is neither, as when another of the lane's keys is still down.
func (l *Lanes) Follow(e Event) (lane int, kind Kind, bound bool) {
	lane, bound = l.Lane(e.Key, e.Device)
	if !bound || e.Kind != Press && e.Kind != Release {
		return lane, 0, bound
	}
	key := heldKey{binding: binding{key: e.Key, device: e.Device}, lane: lane}
	l.held = slices.DeleteFunc(l.held, func(other heldKey) bool { return other == key })
	if e.Kind == Press {
		l.held = append(l.held, key)
		return lane, Press, true
	}
	if slices.ContainsFunc(l.held, func(other heldKey) bool { return other.lane == lane }) {
		return lane, 0, true
	}
	return lane, Release, true
}
