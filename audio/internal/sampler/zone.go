// Package sampler describes an instrument as SoundFont 2 does: zones of keys and velocities, each with a wave,
// parameters and modulators. Banks make zones and the synthesizer plays them. It knows no file format and no song.
package sampler

// Patch names an instrument as General MIDI does.
type Patch struct {
	Variation uint8 // what bank select chooses; 0 is General MIDI's own sound
	Program   uint8
	Drums     bool
}

// Zone is a wave and how to play it over a range of notes. Zones that overlap sound together.
type Zone struct {
	Keys, Velocities Range
	Wave             *Wave
	Root             float64 // the key, in semitones, that plays the wave at its own rate
	PlaysOut         bool    // once released, the note leaves its loop and plays the wave to its end
	Exclusive        int     // above 0, a new note cuts the others of the same number, as a hi-hat does
	Params           Params
	Modulators       []Modulator
}

// NewZone returns a zone that plays a wave as it is on every note, and obeys General MIDI's controllers.
func NewZone(wave *Wave, root float64) Zone {
	return Zone{
		Keys: FullRange, Velocities: FullRange,
		Wave: wave, Root: root,
		Params: DefaultParams, Modulators: DefaultModulators,
	}
}

// Range is the keys or velocities from Low to High, both included.
type Range struct{ Low, High uint8 }

// FullRange is every key, or every velocity.
var FullRange = Range{0, 127}

// Has reports whether n is in the range.
func (r Range) Has(n uint8) bool { return r.Low <= n && n <= r.High }

// Intersect returns what lies in both ranges.
func (r Range) Intersect(other Range) Range {
	return Range{max(r.Low, other.Low), min(r.High, other.High)}
}

// Notes is a set of keys, each with a bit for every velocity that it is played at.
type Notes [128][2]uint64

// Add puts a note in the set.
func (n *Notes) Add(key, velocity uint8) {
	n[key&127][velocity>>6&1] |= 1 << (velocity & 63)
}

// Has reports whether a note is in the set.
func (n *Notes) Has(key, velocity uint8) bool {
	return n[key&127][velocity>>6&1]>>(velocity&63)&1 != 0
}

// HasKey reports whether a key is in the set at any velocity.
func (n *Notes) HasKey(key uint8) bool { return n[key&127] != [2]uint64{} }

// AnyIn reports whether any note of the set lies in both ranges.
func (n *Notes) AnyIn(keys, velocities Range) bool {
	for key := keys.Low; key <= min(keys.High, 127); key++ {
		if !n.HasKey(key) {
			continue
		}
		for velocity := velocities.Low; velocity <= min(velocities.High, 127); velocity++ {
			if n.Has(key, velocity) {
				return true
			}
		}
	}
	return false
}
