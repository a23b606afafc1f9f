package arrange

import (
	"math/bits"
	"time"
)

const (
	accentedWeight = 380      // a row this weighty is accented
	fullChordRoom  = 280 * ms // on each side, for the fullest chord of a level
	wideChordRoom  = 180 * ms // on each side, for more than two keys
)

// voicing is the build of a chord: from the top key down, two bits for the lanes between each
// key and the next. Zero is a single key.
type voicing uint8

const voicings = 1 << (2 * (maxChord - 1))

// keySet has a bit for each lane that is pressed.
type keySet uint32

func (k keySet) count() int { return bits.OnesCount32(uint32(k)) }

// lanes yields the pressed lanes from the left.
func (k keySet) lanes(yield func(int) bool) {
	for ; k != 0 && yield(bits.TrailingZeros32(uint32(k))); k &= k - 1 {
	}
}

// chordSize returns the most keys that a row may have, with room between it and its nearer neighbour.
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

// voicingOf spaces a row's highest notes as the music does: thirds lie side by side, wider intervals apart.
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
	keys, lane := keySet(1)<<top, top
	for left := min(v.size()-1, top); left > 0; left, v = left-1, v>>2 {
		lane = max(lane-int(v&3), left-1)
		keys |= 1 << lane
	}
	return keys
}
