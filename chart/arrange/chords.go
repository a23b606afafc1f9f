package arrange

import (
	"math/bits"
	"time"
)

const (
	accentedWeight = 380      // a row with this weight counts as accented
	fullChordRoom  = 280 * ms // the time that a level's fullest chord needs on each side
	wideChordRoom  = 180 * ms // the time that a chord of more than two keys needs on each side
)

// voicing is the shape of a chord. From the top key down, each two bits hold the distance in lanes
// to the next key. Zero is a single key.
type voicing uint8

// voicings is how many values a voicing can have.
const voicings = 1 << (2 * (maxChord - 1))

// keySet has a bit for each lane that is pressed.
type keySet uint32

func laneKey(lane int) keySet { return 1 << lane }

func (k keySet) count() int { return bits.OnesCount32(uint32(k)) }

func (k keySet) lowest() int { return bits.TrailingZeros32(uint32(k)) }

// lanes yields the pressed lanes from the left.
func (k keySet) lanes(yield func(int) bool) {
	for k != 0 {
		lane := k.lowest()
		if !yield(lane) {
			return
		}
		k &^= laneKey(lane)
	}
}

// chordSize returns the most keys that a row may have. Room is the time to the nearer of its neighbours.
func chordSize(r *row, room time.Duration, l limits) int {
	switch {
	case l.hurried(room):
		return 1
	case room < wideChordRoom:
		return min(2, l.plain, l.chord)
	case room >= fullChordRoom && (r.downbeat || r.weight >= accentedWeight):
		return l.chord
	}
	return min(l.plain, l.chord)
}

// voicingOf spaces a row's highest notes as the music does. Thirds and fourths lie side by side,
// and wider intervals lie apart.
func voicingOf(r *row, size, lanes int) (v voicing) {
	size = min(size, int(r.voices))
	for i := size - 1; i > 0; i-- {
		gap := voicing(1)
		switch interval := r.pitches[i-1] - r.pitches[i]; {
		case interval >= 12 && size == 2 && lanes >= wideLanes:
			gap = 3
		case interval > 5 && (size == 2 || lanes >= wideLanes):
			gap = 2
		}
		v = v<<2 | gap
	}
	return v
}

// size returns how many keys the chord has.
func (v voicing) size() int {
	size := 1
	for ; v != 0; v >>= 2 {
		size++
	}
	return size
}

// under returns the chord's keys with the highest in lane top.
// Near the left edge the chord closes up, and then loses its lowest keys.
func (v voicing) under(top int) keySet {
	keys := laneKey(top)
	lane := top
	for remaining := min(v.size()-1, top); remaining > 0; remaining-- {
		lane = max(lane-int(v&3), remaining-1)
		keys |= laneKey(lane)
		v >>= 2
	}
	return keys
}
