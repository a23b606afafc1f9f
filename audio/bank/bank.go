// Package bank holds instruments as zones of samples, ready for a synthesizer to play. They come
// from an SF2, SF3 or DLS file, or are generated. It knows nothing of songs or of the sound device.
package bank

import (
	"runtime"

	"golang.org/x/sync/errgroup"
)

// Bank is a set of instruments. Any number of goroutines may use one at once.
type Bank interface {
	// Zones returns the zones of an instrument that some notes sound, and loads no others.
	// It may be slow, so it is called before a song plays. Even with an error it returns zones
	// that can be played: they are generated ones, and the error says why.
	Zones(Patch, *Notes) ([]Zone, error)
}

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
		Keys: fullRange, Velocities: fullRange,
		Wave: wave, Root: root,
		Params: defaultParams, Modulators: defaultModulators,
	}
}

// Range is the keys or velocities from Low to High, both included.
type Range struct{ Low, High uint8 }

var fullRange = Range{0, 127}

const middleC = 60

// Has reports whether n is in the range.
func (r Range) Has(n uint8) bool { return r.Low <= n && n <= r.High }

func (r Range) intersect(other Range) Range {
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

// anyIn reports whether any note of the set lies in both ranges.
func (n *Notes) anyIn(keys, velocities Range) bool {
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

// loadWaves gives each zone its wave, using every processor.
func loadWaves(zones []Zone, load func(i int) (*Wave, error)) error {
	var group errgroup.Group
	group.SetLimit(runtime.NumCPU())
	for i := range zones {
		group.Go(func() (err error) {
			zones[i].Wave, err = load(i)
			return err
		})
	}
	return group.Wait()
}
