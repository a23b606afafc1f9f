package fingering

import (
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/numeric"
)

// effort is what the build of the hand makes hard. tuning.go has its tables.
type effort int

// touch is a finger on a key of some colour.
type touch struct {
	finger chart.Finger
	black  bool
}

// move is a touch, and a later touch on a key that is some semitones further out.
type move struct {
	from, to touch
	interval int
}

// manner is the way in which the hand makes a move.
type manner int

const (
	repeating  manner = iota // one finger on one key
	changing                 // two fingers on one key
	stretching               // two fingers in the order of their keys
	crossing                 // the thumb under a finger, or a finger over the thumb
	hopThumb                 // one finger on two keys
	hopLittle
	hopOther
	leaping // the keys are too far apart for the fingers
	tangled // the fingers are out of order
	mannerCount
)

// effort returns what it takes to touch a key. The short fingers are awkward among the black keys.
func (t touch) effort() effort {
	switch {
	case t.black && t.finger == thumb:
		return thumbOnBlack
	case t.black && t.finger == little:
		return littleOnBlack
	}
	return 0
}

// effort returns what a move takes: the keys are joined or the hand is lifted, whichever is easier.
func (m move) effort(l link) effort {
	_, joined := m.join()
	lifted := links[l].lift + m.travel()
	if (l == legato || l == fast) && numeric.Abs(m.interval) <= widestJoin {
		lifted += breakLine
	}
	return min(joined, lifted)
}

// travel returns the semitones that an open hand goes to make a move.
func (m move) travel() effort {
	return effort(numeric.Abs(m.interval - homes[m.to.finger] + homes[m.from.finger]))
}

// fromInnerFinger returns the move or its reverse, so that it starts with the finger nearer to the thumb.
func (m move) fromInnerFinger() move {
	if m.from.finger > m.to.finger || m.from.finger == m.to.finger && m.interval < 0 {
		return move{from: m.to, to: m.from, interval: -m.interval}
	}
	return m
}

// join returns how a move is made, and the effort to make it without lifting the hand.
func (m move) join() (manner, effort) {
	m = m.fromInnerFinger()
	inner := m.from.finger
	outer := m.to.finger
	switch {
	case m.interval == 0 && inner == outer:
		return repeating, 0
	case m.interval == 0:
		return changing, changeOnKey + m.travel()/2
	case outer == thumb:
		return hopThumb, impossible
	case inner == little:
		return hopLittle, impossible
	case inner == outer:
		return hopOther, impossible
	case m.interval > len(stretches[inner][outer]):
		return leaping, impossible
	case m.interval > 0:
		return stretching, stretches[inner][outer][m.interval-1]
	case inner == thumb && -m.interval <= len(crossings[outer]):
		return crossing, crossings[outer][-m.interval-1] + crossingColours(m.from, m.to)
	}
	return tangled, impossible
}

// crossingColours returns the effort that the keys' heights add to a crossing.
func crossingColours(under, over touch) effort {
	switch {
	case under.black && over.black:
		return crossAmongBlack
	case under.black:
		return crossToBlack
	case over.black:
		return crossUnderBlack
	}
	return 0
}

// spanEffort returns what it takes for two fingers, inner and outer, to hold keys that are some semitones apart.
func spanEffort(inner, outer chart.Finger, semitones int) effort {
	row := stretches[inner][outer]
	if semitones > len(row) {
		return overstretch + overstretchSlope*effort(semitones-len(row))
	}
	return row[semitones-1]
}
