package input

import (
	"errors"
	"slices"
	"strings"
)

// Binding is a key, on one device or, with no Device, on any.
type Binding struct {
	Key    Key
	Device string
}

// Source is the keys of one family on one device.
type Source struct {
	Family Family
	Device string
}

// Source returns where e came from.
func (e Event) Source() Source { return Source{e.Key.Family(), e.Device} }

// Bindings say which keys play each of some number of lanes. For each source, a lane has the keys
// written for that device, else those written for any device, else its defaults. So a change
// for one device leaves the others as they were.
type Bindings struct {
	written, defaults [][]Binding
}

// The reasons that Bind refuses a key.
var (
	ErrReserved = errors.New("is one of the game's own keys")
	ErrOnlyKey  = errors.New("is the only key of another lane")
)

// reserved are the keys without which a player could not pause, skip or leave fullscreen, and the
// two marks of a binding's text, which only a terminal sends.
var reserved = []Key{Escape, Enter, "f11", GamepadStart, alternatives, onDevice}

// rank says how particular a lane's keys are. Where two lanes have one key, the lower rank wins.
type rank int

const (
	forDevice rank = iota
	forAny
	byDefault
)

// Count returns how many lanes there are.
func (b Bindings) Count() int { return len(b.written) }

// Lane returns the lane that a key plays, counted from 0 on the left.
func (b Bindings) Lane(key Key, device string) (lane int, ok bool) {
	best := byDefault + 1
	for i := range b.written {
		if keys, r := b.claimed(i, Source{key.Family(), device}); r < best && slices.Contains(keys, key) {
			lane, best = i, r
		}
	}
	return lane, best <= byDefault
}

// Keys returns the keys of a source that play a lane.
func (b Bindings) Keys(lane int, source Source) []Key {
	keys, _ := b.claimed(lane, source)
	return slices.DeleteFunc(keys, func(key Key) bool {
		played, _ := b.Lane(key, source.Device)
		return played != lane
	})
}

// Sources returns each family on any device, and then the devices that have keys of their own.
func (b Bindings) Sources() (sources []Source) {
	for family := range Families {
		sources = append(sources, Source{Family: family})
	}
	for _, binding := range slices.Concat(b.written...) {
		if source := (Source{binding.Key.Family(), binding.Device}); !slices.Contains(sources, source) {
			sources = append(sources, source)
		}
	}
	return sources
}

// Bind returns the bindings with a pressed key playing a lane, in place of the lane's keys from that
// source or, with add, beside them. If it was another lane's only key, that lane gets the ones replaced.
func (b Bindings) Bind(lane int, press Event, add bool) (Bindings, error) {
	if slices.Contains(reserved, press.Key) {
		return b, ErrReserved
	}
	source, keys := press.Source(), make([][]Key, len(b.written))
	for i := range keys {
		keys[i] = slices.DeleteFunc(b.Keys(i, source), func(key Key) bool { return key == press.Key })
	}
	if from, taken := b.Lane(press.Key, press.Device); taken && from != lane && len(keys[from]) == 0 {
		if add || len(keys[lane]) == 0 {
			return b, ErrOnlyKey
		}
		keys[from] = keys[lane]
	}
	if !add {
		keys[lane] = nil
	}
	keys[lane] = append(keys[lane], press.Key)
	b = b.Reset(source)
	for i := range keys {
		for _, key := range keys[i] {
			b.written[i] = append(b.written[i], Binding{key, source.Device})
		}
	}
	return b, nil
}

// Reset returns the bindings without what was written for a source.
func (b Bindings) Reset(source Source) Bindings {
	b.written = slices.Clone(b.written)
	for lane, bound := range b.written {
		b.written[lane] = slices.DeleteFunc(slices.Clone(bound), source.has)
	}
	return b
}

// claimed returns a lane's keys from a source, before any clash with another lane is settled.
func (b Bindings) claimed(lane int, source Source) ([]Key, rank) {
	anyDevice := Source{Family: source.Family}
	if keys := source.keysIn(b.written[lane]); keys != nil {
		return keys, forDevice
	}
	if keys := anyDevice.keysIn(b.written[lane]); keys != nil {
		return keys, forAny
	}
	return anyDevice.keysIn(b.defaults[lane]), byDefault
}

func (s Source) has(b Binding) bool {
	return b.Key.Family() == s.Family && strings.EqualFold(b.Device, s.Device)
}

func (s Source) keysIn(bound []Binding) (keys []Key) {
	for _, b := range bound {
		if s.has(b) {
			keys = append(keys, b.Key)
		}
	}
	return keys
}
