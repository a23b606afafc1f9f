// Package fingering suggests fingers for the notes of one hand. It knows nothing of songs, bars or the other hand.
//
// Scales and arpeggios are recognised first, and given their standard fingers by rule. Then a search finds the
// fingers that cost least over the whole part. The cost is the effort of each stretch, crossing and lift of the hand
// (effort.go), plus fitted weights for the habits of pianists (weights.go), plus a price for leaving the standard fingers.
//
// The left hand is fingered as a right hand on a mirrored keyboard. So this package says inner for the thumb's
// side and outer for the little finger's, and never low or high.
package fingering

import (
	"cmp"
	"slices"

	"github.com/stavefall/stavefall/chart"
)

// The fingers.
const (
	thumb chart.Finger = iota + 1
	index
	middle
	ring
	little

	fingerCount = 5
)

// part is the notes of one hand, and their fingers so far.
type part struct {
	notes []chart.Note
	left  bool
	// fingers is parallel to notes. Until the search decides a note, it has the standard finger or zero.
	fingers []chart.Finger
	// corrections is sorted by compareCorrections, and has at most one for a note.
	corrections []chart.FingerCorrection
	bias        Bias // only in fitting
}

// Suggest returns a finger for each of notes, which are in time order.
func Suggest(notes []chart.Note, hand chart.Hand, corrections []chart.FingerCorrection) []chart.Finger {
	p := newPart(notes, hand, corrections)
	p.markStandardFingers()
	p.search(fittedModel())
	return p.fingers
}

func newPart(notes []chart.Note, hand chart.Hand, corrections []chart.FingerCorrection) *part {
	return &part{
		notes:       notes,
		left:        hand == chart.LeftHand,
		fingers:     make([]chart.Finger, len(notes)),
		corrections: usable(corrections),
	}
}

// usable returns the corrections that name a finger, by time and then by pitch, with only the last for each note.
func usable(corrections []chart.FingerCorrection) []chart.FingerCorrection {
	var kept []chart.FingerCorrection
	for _, c := range slices.Backward(corrections) {
		if c.Finger >= thumb && c.Finger <= little {
			kept = append(kept, c)
		}
	}
	slices.SortStableFunc(kept, compareCorrections)
	return slices.CompactFunc(kept, func(a, b chart.FingerCorrection) bool { return compareCorrections(a, b) == 0 })
}

func compareCorrections(a, b chart.FingerCorrection) int {
	return cmp.Or(cmp.Compare(a.Time, b.Time), cmp.Compare(a.Pitch, b.Pitch))
}

// corrected returns the finger that the player has set for a note, or zero.
func (p *part) corrected(note int) chart.Finger {
	if len(p.corrections) == 0 {
		return 0
	}
	wanted := chart.FingerCorrection{Time: p.notes[note].Time, Pitch: p.notes[note].Pitch}
	if i, found := slices.BinarySearchFunc(p.corrections, wanted, compareCorrections); found {
		return p.corrections[i].Finger
	}
	return 0
}

// key is a key of the piano, counted in semitones outwards. For the right hand it is the MIDI pitch.
type key int16

const (
	octave = 12
	// mirror less a pitch is the left hand's key. It reflects the keyboard about a D, so every key keeps its colour.
	mirror   = 136
	keyCount = mirror + 1
)

func (p *part) key(note int) key { return p.keyOf(p.notes[note].Pitch) }

func (p *part) keyOf(pitch uint8) key {
	k := key(min(pitch, chart.PianoLanes-1))
	if p.left {
		return mirror - k
	}
	return k
}

func (k key) black() bool {
	const blackKeys = 0b0101_0100_1010 // a bit for each pitch class, with C lowest
	return blackKeys>>(uint(k)%octave)&1 == 1
}
