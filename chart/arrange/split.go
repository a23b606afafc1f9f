package arrange

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
)

const (
	middleC         = 60
	fingers         = 10
	handSpan        = 12 // semitones
	fifth           = 7
	restingDistance = 10 // the semitones from middle C at which each hand starts

	// What each semitone costs a hand.
	stretchCost  = 60 // beyond its span, counting the keys that it still holds
	travelCost   = 5  // from where it has been playing
	leapCost     = 12 // in addition, beyond a fifth, when there is no time to move
	registerCost = 2  // into the other hand's side of middle C
	crossingCost = 25 // past the other hand

	leapTime      = 400 * ms // enough to move anywhere
	semitoneSteps = 8        // a hand's position is measured in these parts of a semitone
)

// hand is where one hand is.
type hand struct {
	struck, released time.Duration // when it last played, and when it lets go of that
	position         int32         // the middle of its recent playing, in semitoneSteps
	low, high        int32         // the pitches that it last played
}

// fingering is the cheapest way found to play everything so far, given how the latest chord is split.
type fingering struct {
	left, right hand
	cost        int64
}

// handAt returns the hand that plays a pitch of a chord. The chord's cut is the lowest pitch that the right hand takes.
func handAt(cut, pitch uint8) chart.Hand {
	if pitch >= cut {
		return chart.RightHand
	}
	return chart.LeftHand
}

// cutOption is one place to cut a chord, and the option of the chord before that leads to it most cheaply.
type cutOption struct{ cut, previous uint8 }

// findCuts returns the cut of each chord, so that the hands move and stretch least.
// The Viterbi algorithm finds the cheapest sequence of them.
func findCuts(notes runs) []uint8 {
	// A chord has at most one more option than it has notes.
	options := make([]cutOption, 0, 2*notes.count()) // of all the chords
	var (
		optionCounts []uint8 // for each chord
		keys         []chart.Note
		current      []fingering // one for each option of this chord
	)
	previous := []fingering{{
		left:  hand{position: (middleC - restingDistance) * semitoneSteps},
		right: hand{position: (middleC + restingDistance) * semitoneSteps},
	}}
	for chord := range notes.chords() {
		keys = appendKeys(keys[:0], chord)
		current = current[:0]
		for leftKeys := range len(keys) + 1 {
			best := fingering{cost: math.MaxInt64}
			var option cutOption
			for i, f := range previous {
				f.play(keys[:leftKeys], keys[leftKeys:], chord[0].Time)
				if f.cost < best.cost {
					best = f
					option.previous = uint8(i)
				}
			}
			if leftKeys > 0 {
				option.cut = keys[leftKeys-1].Pitch + 1
			}
			current = append(current, best)
			options = append(options, option)
		}
		optionCounts = append(optionCounts, uint8(len(current)))
		previous, current = current, previous
	}
	cheapest := slices.MinFunc(previous, func(a, b fingering) int { return cmp.Compare(a.cost, b.cost) })
	chosen := slices.Index(previous, cheapest)
	cuts := make([]uint8, len(optionCounts))
	firstOption := len(options)
	for i, count := range slices.Backward(optionCounts) {
		firstOption -= int(count)
		option := options[firstOption+chosen]
		cuts[i] = option.cut
		chosen = int(option.previous)
	}
	return cuts
}

// appendKeys adds a chord's notes to keys, from the lowest up. A cluster of more notes than there are fingers
// can only be cut at middle C, so three notes stand for it: its lowest, its highest and the one below middle C.
func appendKeys(keys, chord []chart.Note) []chart.Note {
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

// play adds the cost of a chord that starts at a time. Each hand's keys are given from the lowest up.
func (f *fingering) play(left, right []chart.Note, at time.Duration) {
	cost := 0
	if len(left) > 0 {
		highest := int(left[len(left)-1].Pitch)
		cost += f.left.play(left, at) + registerCost*max(0, highest-middleC)
	}
	if len(right) > 0 {
		lowest := int(right[0].Pitch)
		cost += f.right.play(right, at) + registerCost*max(0, middleC-lowest)
	}
	crossing := int(max(0, f.left.position-f.right.position))
	f.cost += int64(cost + crossingCost*crossing/semitoneSteps)
}

// play moves the hand to keys, and returns the cost.
func (h *hand) play(keys []chart.Note, at time.Duration) int {
	bottom, top := &keys[0], &keys[len(keys)-1]
	low, high := int32(bottom.Pitch), int32(top.Pitch)
	span := high - low
	if h.released > at+releaseRest {
		withHeldKeys := max(high, h.high) - min(low, h.low)
		span = (span + withHeldKeys) / 2 // they count half, because the pedal may hold them instead
	}
	middle := (low + high) * semitoneSteps / 2
	travel := abs(int(middle - h.position))
	leap := portion(leapCost*max(0, travel-fifth*semitoneSteps), leapTime-(at-h.struck), leapTime)
	*h = hand{struck: at, released: min(bottom.End(), top.End()), position: (h.position + middle) / 2, low: low, high: high}
	return stretchCost*max(0, int(span)-handSpan) + (travelCost*travel+leap)/semitoneSteps
}
