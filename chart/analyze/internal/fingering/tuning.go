package fingering

import "time"

// Times and distances.
const (
	fastestRun    = 20 * time.Millisecond  // notes that start closer than this are a chord, however short they are
	legatoOverlap = 150 * time.Millisecond // a key that is let go within this of the next was only joined to it
	fastNote      = 145 * time.Millisecond // notes that start closer than this are passage work
	shortestRest  = 120 * time.Millisecond // a shorter silence gives the hand no time to move
	longRest      = 700 * time.Millisecond // after this silence the hand starts afresh

	widestHold    = 14 // semitones that the hand spans while it holds a key
	widestJoin    = 7  // semitones in a legato line that some two fingers can always join
	widestRunStep = 6  // semitones between neighbours in an arpeggio

	neighbours     = 4  // notes on each side of a chord for which the hand leaves room
	shortestFigure = 3  // chords in a figure that may be repeated
	longestFigure  = 24 // less than memory
)

// Efforts, of which a thumb crossing in a scale takes about ten.
const (
	thumbOnBlack     effort = 6
	littleOnBlack    effort = 3
	changeOnKey      effort = 12 // to repeat a key with another finger
	crossToBlack     effort = 20 // more for a crossing with the thumb on a black key, and the finger on a white one
	crossAmongBlack  effort = 4
	crossUnderBlack  effort = -3
	breakLine        effort = 30  // more to lift the hand where it could have joined the keys
	overstretch      effort = 100 // for two keys of a chord that two fingers cannot span
	overstretchSlope effort = 5   // more for each semitone
	impossible       effort = 1000
)

// Costs of the search.
const (
	costPerEffort = 3 // so that fitted weights can be finer than efforts

	notStandard cost = 60 * costPerEffort    // for each note of a scale or an arpeggio
	letGo       cost = 300 * costPerEffort   // to change the finger on a key that is held
	disobey     cost = 10000 * costPerEffort // for each finger by which a correction is missed
	beam        cost = 30 * costPerEffort    // a path that costs this much more than the best is dropped
)

// stretches is the effort of two fingers, by inner finger and outer finger, on keys 1, 2, 3... semitones apart.
// A row ends where the fingers reach no further.
var stretches = [fingerCount + 1][fingerCount + 1][]effort{
	thumb: {
		index:  {2, 0, 2, 3, 4, 7, 8, 13, 15, 20, 24, 26},
		middle: {8, 7, 0, 0, 1, 3, 4, 7, 8, 12, 15, 17, 26, 30},
		ring:   {18, 16, 9, 7, 0, 1, 1, 2, 2, 5, 7, 8, 16, 20, 28},
		little: {30, 28, 20, 18, 9, 6, 1, 0, 0, 0, 1, 0, 4, 5, 8, 10},
	},
	index: {
		middle: {0, 0, 4, 5, 11, 17, 22},
		ring:   {11, 9, 0, 0, 3, 7, 12, 22, 28},
		little: {24, 22, 11, 9, 0, 1, 2, 6, 7, 13, 18, 20},
	},
	middle: {
		ring:   {0, 0, 9, 13, 24},
		little: {12, 10, 0, 0, 5, 9, 13, 24, 30},
	},
	ring: {
		little: {0, 0, 6, 8, 17, 26},
	},
}

// crossings is the effort of the thumb on a key that is 1, 2, 3... semitones beyond that of another finger.
var crossings = [fingerCount + 1][]effort{
	index:  {10, 10, 14, 16, 22, 28, 32},
	middle: {9, 9, 15, 17, 20, 28, 34},
	ring:   {13, 13, 18, 20, 28},
}

// recalls is the effort that is saved by fingering a repeat as before.
var recalls = [likenessCount]effort{sameChord: 10, sameKeys: 5, transposed: 1}

// homes is where each finger lies in an open hand, in semitones from the thumb.
var homes = [fingerCount + 1]int{thumb: 0, index: 3, middle: 5, ring: 7, little: 9}

// links has, for each kind of link, the effort to lift the hand in place of a stretch or a crossing,
// and how much of the move's effort counts.
var links = [linkCount]struct{ lift, percent effort }{
	legato:      {34, 100},
	fast:        {40, 100},
	afterLong:   {22, 80},
	nearVoice:   {18, 60},
	farVoice:    {10, 30},
	innerVoice:  {8, 35},
	outerVoice:  {10, 35},
	rested:      {10, 50},
	afresh:      {4, 20},
	twoOnward:   {8, 40},
	twoTurning:  {8, 45},
	twoChords:   {8, 15},
	threeSingle: {6, 20},
}
