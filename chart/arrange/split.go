package arrange

import (
	"math"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
)

const (
	middleC  = 60
	fingers  = 10
	handSpan = 12 // semitones

	// What each semitone costs a hand.
	stretchCost  = 60 // beyond its span, counting the keys that it still holds
	travelCost   = 5  // from where it has been playing
	leapCost     = 12 // more, beyond a fifth, with no time to move
	registerCost = 2  // into the other hand's side of middle C
	crossingCost = 25 // past the other hand

	leapTime = 400 * ms // enough to move anywhere
	fine     = 8        // parts of a semitone in a hand's place
)

// hand is where one hand is.
type hand struct {
	struck, free time.Duration // when it last played, and lets go of that
	place        int32         // the middle of its recent playing, in fine steps
	low, high    int32         // what it last played
}

// fingering is the best way found to play so far that ends with a given split of the latest row.
type fingering struct {
	left, right hand
	cost        int64
}

// split shares the notes of one stave between the hands, by span and continuity. Each row is cut
// in two at some pitch, and the Viterbi algorithm finds the cuts that move and stretch the hands least.
func split(notes []chart.Note) (right, left []chart.Note) {
	type option struct{ cut, came uint8 } // the lowest pitch for the right hand, and the option before
	var (
		options = make([]option, 0, 2*len(notes))
		counts  []uint8 // of each row's options
		a, b    [fingers + 1]fingering
		keys    []chart.Note
	)
	before, now := append(a[:0], fingering{left: hand{place: (middleC - 10) * fine}, right: hand{place: (middleC + 10) * fine}}), b[:0]
	for rest := notes; len(rest) > 0; before, now = now, before[:0] {
		chord := together(rest)
		rest, keys = rest[len(chord):], keysOf(keys[:0], chord)
		for k := range len(keys) + 1 {
			best, came := fingering{cost: math.MaxInt64}, 0
			for i, f := range before {
				if f.play(keys[:k], keys[k:], chord[0].Time); f.cost < best.cost {
					best, came = f, i
				}
			}
			cut := uint8(0)
			if k > 0 {
				cut = keys[k-1].Pitch + 1
			}
			now, options = append(now, best), append(options, option{cut, uint8(came)})
		}
		counts = append(counts, uint8(len(now)))
	}
	chosen := 0
	for i, f := range before {
		if f.cost < before[chosen].cost {
			chosen = i
		}
	}
	cuts := make([]uint8, len(counts))
	for i, count := range slices.Backward(counts) {
		options = options[:len(options)-int(count)]
		o := options[:len(options)+int(count)][len(options)+chosen]
		cuts[i], chosen = o.cut, int(o.came)
	}
	return deal(notes, cuts)
}

// keysOf adds a chord's notes to keys from the lowest up. Of more than there are fingers, it adds
// only the outermost and the highest below middle C, as a cluster is cut there.
func keysOf(keys, chord []chart.Note) []chart.Note {
	byPitch := func(a, b chart.Note) int { return int(a.Pitch) - int(b.Pitch) }
	if len(chord) > fingers {
		low, high := slices.MinFunc(chord, byPitch), slices.MaxFunc(chord, byPitch)
		middle := low
		middle.Pitch = min(max(middleC-1, low.Pitch), high.Pitch)
		return append(keys, low, middle, high)
	}
	keys = append(keys, chord...)
	slices.SortFunc(keys, byPitch)
	return keys
}

// deal gives the right hand the notes of each row from its cut up.
func deal(notes []chart.Note, cuts []uint8) (right, left []chart.Note) {
	dealt := make([]chart.Note, len(notes)) // the left hand's fill it from the end
	r, l := 0, len(notes)
	for _, cut := range cuts {
		chord := together(notes)
		for _, n := range chord {
			if n.Pitch >= cut {
				dealt[r], r = n, r+1
			} else {
				dealt[l-1], l = n, l-1
			}
		}
		notes = notes[len(chord):]
	}
	slices.Reverse(dealt[r:])
	return dealt[:r:r], dealt[r:]
}

func (f *fingering) play(left, right []chart.Note, t time.Duration) {
	cost := 0
	if len(left) > 0 {
		high := int(left[len(left)-1].Pitch)
		cost += f.left.play(left, t) + registerCost*max(0, high-middleC)
	}
	if len(right) > 0 {
		cost += f.right.play(right, t) + registerCost*max(0, middleC-int(right[0].Pitch))
	}
	f.cost += int64(cost + crossingCost*int(max(0, f.left.place-f.right.place))/fine)
}

// play moves the hand to keys, and returns the cost.
func (h *hand) play(keys []chart.Note, t time.Duration) int {
	low, high := int32(keys[0].Pitch), int32(keys[len(keys)-1].Pitch)
	span := high - low
	if h.free > t+releaseRest {
		span = (span + max(high, h.high) - min(low, h.low)) / 2 // half, as the pedal may hold them instead
	}
	middle := (low + high) * fine / 2
	travel := abs(int(middle - h.place))
	cost := stretchCost*max(0, int(span)-handSpan) + (travelCost*travel+portion(leapCost*max(0, travel-7*fine), leapTime-(t-h.struck), leapTime))/fine
	*h = hand{t, min(keys[0].End(), keys[len(keys)-1].End()), (h.place + middle) / 2, low, high}
	return cost
}
