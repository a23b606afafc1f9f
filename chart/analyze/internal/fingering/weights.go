package fingering

import (
	"cmp"
	_ "embed"
	"encoding/binary"
	"sync"

	"github.com/stavefall/stavefall/chart"
)

// Weights is the habits of pianists, as costs that are added to the efforts. The program in the folder fit
// finds them. The fields are exported for encoding/binary.
type Weights struct {
	// These are for a finger on a key.
	Colour [roleCount][2]byFinger            // white, black
	Hand   [roleCount][2]byFinger            // right, left
	Room   [2][roomCount][sizeCount]byFinger // by whether it is alone, and how far its neighbours go beyond it
	Turn   [turnCount][turnCount]byFinger    // by the intervals before and after a single note

	// These are for two fingers in a chord.
	Span     [sizeCount]byFingers
	KindSpan [spanKindCount][sizeCount]byFingers

	// These are for a move. All but the last are the same for a move and its reverse.
	Manner     [linkCount][mannerCount]weight
	Reach      [2][intervalCount]byFingers // to the next chord, or to a later one
	MoveColour [2][2][3]byFingers          // by the colours of the keys, and the direction
	Move       [linkCount][intervalCount]byFingers

	Alike [likenessCount]weight // for the grip of a figure that is repeated
}

type (
	weight    = int16
	byFinger  [fingerCount]weight // the thumb's is first
	byFingers [fingerCount]byFinger
)

// sizes sorts distances in semitones into unisons, seconds, thirds, fourths and so on. The last is for all that are wider.
var sizes = [...]uint8{0, 1, 1, 2, 2, 3, 4, 4, 5, 5, 6, 6, 7, 8}

const (
	sizeCount     = 9
	intervalCount = 2*sizeCount - 1 // sizes in both directions
)

// size returns a number below sizeCount for a distance.
func size(semitones int) int { return int(sizes[min(semitones, len(sizes)-1)]) }

// signedSize returns a number below intervalCount, in the order of the intervals.
func signedSize(interval int) int {
	if interval < 0 {
		return sizeCount - 1 - size(-interval)
	}
	return sizeCount - 1 + size(interval)
}

// appendMove adds the weights of a move to a list.
func (w *Weights) appendMove(weights []*weight, l link, m move) []*weight {
	how, _ := m.join()
	both := m.fromInnerFinger()
	inner := both.from.finger - thumb
	outer := both.to.finger - thumb
	weights = append(weights, &w.Manner[l][how], &w.Move[l][signedSize(m.interval)][m.from.finger-thumb][m.to.finger-thumb])
	if l.isLoose() {
		return weights
	}
	weights = append(weights, &w.Reach[bit(l.skips())][signedSize(both.interval)][inner][outer])
	if !l.skips() {
		direction := cmp.Compare(both.interval, 0) + 1
		weights = append(weights, &w.MoveColour[bit(both.from.black)][bit(both.to.black)][direction][inner][outer])
	}
	return weights
}

// ofSpan returns the weights of two fingers in a chord.
func (w *Weights) ofSpan(kind spanKind, semitones int, inner, outer chart.Finger) [2]*weight {
	return [...]*weight{
		&w.Span[size(semitones)][inner-thumb][outer-thumb],
		&w.KindSpan[kind][size(semitones)][inner-thumb][outer-thumb],
	}
}

func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}

//go:embed weights.bin
var fitted []byte

// fittedModel is built when it is first needed, so that a program that fingers nothing starts no slower.
var fittedModel = sync.OnceValue(func() *Model {
	w := new(Weights)
	if _, err := binary.Decode(fitted, binary.LittleEndian, w); err != nil {
		panic("weights.bin does not match Weights: " + err.Error())
	}
	return NewModel(w)
})
