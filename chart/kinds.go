package chart

import "time"

// NoteKind says how a note is played, where that is not by an ordinary press.
type NoteKind uint8

// The kinds of note.
const (
	Plain NoteKind = iota // a tap, or a hold if it has a length
	Roll                  // a hold that is kept alive by tapping its key again and again
	Lift                  // a tap that is played by letting its key go
	Open                  // a guitar's open string: it has a lane and a key, but is drawn across all the lanes
)

// Hazard is something in a lane that is not to be played.
type Hazard struct {
	Time, Length time.Duration // only a fake hold has a length
	Lane         int
	Kind         HazardKind
}

// HazardKind says what becomes of a hazard that is pressed.
type HazardKind uint8

// The kinds of hazard.
const (
	Mine HazardKind = iota // it goes off if its key is down as it passes
	Fake                   // it looks like a note, and is never judged
)
