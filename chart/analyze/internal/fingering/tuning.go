package fingering

import "time"

// cost is effort, in units of which a thumb crossing takes about ten.
type cost int32

// Times and distances.
const (
	fastestRun    = 20 * time.Millisecond  // notes that start closer than this are a chord, however short they are
	legatoOverlap = 150 * time.Millisecond // a key that is let go within this of the next was only joined to it
	shortestRest  = 120 * time.Millisecond // a shorter silence gives the hand no time to move
	longRest      = 700 * time.Millisecond // after this silence the hand starts afresh
	fastRepeat    = 170 * time.Millisecond // a key that is repeated faster than this changes finger

	widestHold    = 14 // semitones that the hand spans while it holds a key
	widestRunStep = 6  // semitones between neighbours in an arpeggio
)

const (
	never cost = 200 // a stretch or a crossing that a hand cannot make

	thumbOnBlack  cost = 6
	littleOnBlack cost = 3
	weakFinger    cost = 1

	changeOnKey    cost = 12
	fastSameFinger cost = 10

	notStandard  cost = 40
	unlikeFigure cost = 5
	letGo        cost = 150
	disobey      cost = 10000

	beam cost = 70
)

const xx = never

// stretches is the cost of two fingers on keys that are 1, 2, 3... semitones apart, with the inner finger on the inner key.
var stretches = [fingerCount + 1][fingerCount + 1][]cost{
	thumb: {
		index:  {2, 0, 3, 4, 6, 9, 11, 16, 18, 24, 28, 30},
		middle: {8, 7, 0, 0, 3, 5, 6, 9, 10, 15, 18, 20, 28, 32},
		ring:   {18, 16, 9, 7, 0, 1, 2, 4, 4, 7, 9, 11, 18, 22, 28},
		little: {30, 28, 20, 18, 9, 6, 0, 0, 0, 0, 1, 0, 6, 7, 10, 12},
	},
	index: {
		middle: {0, 0, 6, 8, 14, 20, 26},
		ring:   {12, 10, 0, 0, 6, 10, 15, 24},
		little: {24, 22, 11, 9, 0, 2, 4, 8, 9, 15, 20, 22},
	},
	middle: {
		ring:   {0, 0, 12, 16, 26},
		little: {14, 12, 0, 0, 7, 11, 16, 26},
	},
	ring: {
		little: {1, 1, 9, 11, 20, 28},
	},
}

// crossings is the cost of the thumb on a key that is 1, 2, 3... semitones beyond that of another finger.
var crossings = [fingerCount + 1][]cost{
	index:  {10, 10, 14, 16, 22, 28, 32},
	middle: {9, 9, 15, 17, 20, 28, 34},
	ring:   {13, 13, 18, 20, 28},
}

// homes is where each finger lies in an open hand, in semitones from the thumb.
var homes = [fingerCount + 1]int{thumb: 0, index: 3, middle: 5, ring: 7, little: 9}
