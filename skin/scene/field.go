package scene

// Field is lanes and what is falling down them. Places along a lane are shares of its length:
// 0 at the line where notes are hit, 1 where they come into view, and negative past the line.
type Field struct {
	Lanes  []Lane
	Notes  []FieldNote // nearest first
	Lines  []BeatLine
	Upward bool // notes rise to a line at the top
	Keys   Keys // on a piano, which has a lane for each MIDI pitch
	// Travel is how far the notes have moved, in lengths of a lane. A surface that scrolls with them goes by it.
	Travel  float64
	Options FieldOptions

	Pedal   []PedalMark // on a piano, nearest first
	Unnamed bool        // a piano's notes do not show their names
}

// FieldOptions are the player's changes to a skin's lanes. The zero value changes nothing.
type FieldOptions struct {
	Widening  float32 // the share by which lanes are wider than the skin's; negative for narrower
	LineShift float32 // how far the hit line has moved towards the far end, as a share of the playfield
	ByBeat    bool    // notes take their colour from their Division
}

// Family is the kind of instrument that a note belongs to.
type Family uint8

// The families.
const (
	NoFamily Family = iota // a note of another game's chart, for example
	Melody
	Harmony
	Bass
	Drums
)

// PedalMark is a stretch in which the song holds the sustain pedal down, between two places along the lanes.
type PedalMark struct{ Down, Up float32 }

// Keys is the state of a piano's keyboard, in MIDI pitches.
type Keys struct {
	Lowest, Highest int // the range that must be on screen
	From, To        int // the range of the player's own keyboard
	Pedal           bool
}

// Shade is what colours a note or a key of a piano.
type Shade uint8

// The shades.
const (
	Given Shade = iota // a note that plays by itself, or a key that plays no note
	Right              // the right hand's
	Left               // the left hand's
	Wrong              // a key that played a wrong note
)

// Lane is one column and its key.
type Lane struct {
	Key         string // its name, such as "d" or "space"
	Down        bool
	Holding     bool  // a hold note is being held
	HoldChanged Event // Holding has begun or ended
	Released    Event
	Hit         Event
	Exploded    Event   // a mine has gone off
	Open        bool    // it is the lane of a guitar's open notes
	Scratch     bool    // it is a turntable's lane
	Strength    float32 // of the last hit, from 0 to 1
	Division    int     // of the last hit, as in FieldNote
	Shade       Shade   // of the last press
}

// FieldNote is a tap, or a hold from Head to Tail.
type FieldNote struct {
	Lane       int
	Head, Tail float32
	// How much of a hold is not between those two: what has been held already or is far past the line, and what is yet to come.
	CutAtHead, CutAtTail float32

	Division     int // it falls on a 1/Division of a beat; 0 if on none
	Kind         NoteKind
	Family       Family
	Hold         bool
	Starred      bool // it belongs to a star power phrase that is still unbroken
	Held, Missed bool
	Struck       bool // it has been hit, and still sounds; only a piano shows such a tap
	Shade        Shade
	Marking      // on a piano
}

// NoteKind says what a note asks of the player, and so which sprites show it.
type NoteKind uint8

// The kinds of note.
const (
	PlainKind NoteKind = iota // a tap or a hold
	RollKind                  // a hold that is tapped again and again
	LiftKind                  // played by letting go
	OpenKind                  // drawn as a bar across all the lanes
	MineKind                  // not to be pressed
	FakeKind                  // never judged
)

// Marking is what a score would print with a note.
type Marking struct {
	Accidental int // the semitones by which the note lies above its letter: -1 for a flat
	Finger     int // from 1 for the thumb to 5; 0 for none
}

// BeatLine marks a beat or a bar.
type BeatLine struct {
	At     float32 // a place along the lanes
	Bar    bool
	Number string // of the bar, if it is to be shown
}
