package input

import (
	"errors"
	"slices"
	"strings"
)

// Bindings say which keys play each of some number of lanes. For each source, a lane has the keys
// chosen for that device, else those chosen for any device, else its defaults. So a change
// for one device leaves the others as they were.
//
// The bindings of ParseActions have an action in the place of each lane.
type Bindings struct {
	chosen, defaults [][]binding // by lane
	actions          []string    // the name of each lane's action; nil for real lanes
}

// binding is a key on one device or, with no device, on any.
type binding struct {
	key    Key
	device string
}

// Source is the keys of one family on one device or, with no Device, on any.
type Source struct {
	Family Family
	Device string
}

// Source returns where e came from.
func (e Event) Source() Source { return Source{Family: e.Key.Family(), Device: e.Device} }

// The reasons that Bind refuses a key.
var (
	ErrReserved = errors.New("is one of the game's own keys")
	ErrOnlyKey  = errors.New("is the only key of another lane")
	ErrNotMIDI  = errors.New("is not on a MIDI instrument")
)

// reserved are the keys without which a player could not pause, skip or leave fullscreen, and the
// two punctuation marks of a binding's text, which only a terminal sends as keys.
var reserved = []Key{Escape, Enter, "f11", GamepadStart, groupSeparator, deviceMark}

// priority says how a lane came by its keys. Where two lanes claim one key, the higher priority wins.
type priority int

const (
	unclaimed priority = iota
	byDefault
	forAnyDevice
	forThisDevice
)

// Count returns how many lanes there are.
func (b Bindings) Count() int { return len(b.chosen) }

// Lane returns the lane that a key plays, counted from 0 on the left.
func (b Bindings) Lane(key Key, device string) (lane int, ok bool) {
	source := Source{Family: key.Family(), Device: device}
	best := unclaimed
	for i := range b.chosen {
		if keys, claim := b.claimedKeys(i, source); claim > best && slices.Contains(keys, key) {
			lane = i
			best = claim
		}
	}
	return lane, best != unclaimed
}

// Keys returns the keys of a source that play a lane.
func (b Bindings) Keys(lane int, source Source) []Key {
	keys, _ := b.claimedKeys(lane, source)
	return slices.DeleteFunc(keys, func(key Key) bool {
		winner, _ := b.Lane(key, source.Device)
		return winner != lane
	})
}

// Sources returns each family on any device, and then the devices that have keys of their own.
func (b Bindings) Sources() []Source {
	var sources []Source
	for family := range Families {
		sources = append(sources, Source{Family: family})
	}
	for _, chosen := range slices.Concat(b.chosen...) {
		source := Source{Family: chosen.key.Family(), Device: chosen.device}
		if !slices.Contains(sources, source) {
			sources = append(sources, source)
		}
	}
	return sources
}

// Bind returns the bindings with a pressed key playing a lane. The key replaces the lane's keys from that
// source or, with add, joins them. If it was another lane's only key, that lane gets the replaced ones.
func (b Bindings) Bind(lane int, press Event, add bool) (Bindings, error) {
	if err := b.checkKey(press.Key); err != nil {
		return b, err
	}
	source := press.Source()
	keys := make([][]Key, len(b.chosen)) // by lane, without the pressed key
	for i := range keys {
		keys[i] = slices.DeleteFunc(b.Keys(i, source), func(key Key) bool { return key == press.Key })
	}
	needsKey := b.actions == nil // an action may be left with none
	if other, taken := b.Lane(press.Key, press.Device); taken && other != lane && len(keys[other]) == 0 && needsKey {
		if add || len(keys[lane]) == 0 {
			return b, ErrOnlyKey
		}
		keys[other] = keys[lane]
	}
	if !add {
		keys[lane] = nil
	}
	keys[lane] = append(keys[lane], press.Key)

	changed := b.Reset(source)
	for i := range keys {
		for _, key := range keys[i] {
			changed.chosen[i] = append(changed.chosen[i], binding{key: key, device: source.Device})
		}
	}
	return changed, nil
}

// checkKey returns why a key cannot be bound, or nil. Actions have keys of the computer already.
func (b Bindings) checkKey(key Key) error {
	if b.actions != nil && key.Family() != Piano && key.Family() != Kit {
		return ErrNotMIDI
	}
	if slices.Contains(reserved, key) {
		return ErrReserved
	}
	return nil
}

// Unbind returns the bindings without the keys of a source that were chosen for one lane.
func (b Bindings) Unbind(lane int, source Source) Bindings {
	b.chosen = slices.Clone(b.chosen)
	anyDevice := Source{Family: source.Family}
	b.chosen[lane] = slices.DeleteFunc(slices.Clone(b.chosen[lane]), func(bound binding) bool { return source.has(bound) || anyDevice.has(bound) })
	return b
}

// Reset returns the bindings without the keys that were chosen for a source.
func (b Bindings) Reset(source Source) Bindings {
	b.chosen = slices.Clone(b.chosen)
	for lane, bound := range b.chosen {
		b.chosen[lane] = slices.DeleteFunc(slices.Clone(bound), source.has)
	}
	return b
}

// claimedKeys returns a lane's keys from a source, before any clash with another lane is settled.
func (b Bindings) claimedKeys(lane int, source Source) ([]Key, priority) {
	if keys := source.keysIn(b.chosen[lane]); keys != nil {
		return keys, forThisDevice
	}
	anyDevice := Source{Family: source.Family}
	if keys := anyDevice.keysIn(b.chosen[lane]); keys != nil {
		return keys, forAnyDevice
	}
	return anyDevice.keysIn(b.defaults[lane]), byDefault
}

func (s Source) has(b binding) bool {
	return b.key.Family() == s.Family && strings.EqualFold(b.device, s.Device)
}

func (s Source) keysIn(bound []binding) []Key {
	var keys []Key
	for _, b := range bound {
		if s.has(b) {
			keys = append(keys, b.key)
		}
	}
	return keys
}
