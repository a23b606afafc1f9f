package scene

// Field is lanes and what is falling down them. Places along a lane are shares of its length:
// 0 at the line where notes are hit, 1 where they come into view, and negative past the line.
type Field struct {
	Lanes  []Lane
	Notes  []FieldNote // nearest first
	Lines  []BeatLine
	Upward bool // notes rise to a line at the top
}

// Lane is one column and its key.
type Lane struct {
	Key      string // its name, such as "d" or "space"
	Down     bool
	Holding  bool
	Released Event
	Hit      Event
	Strength float32 // of the last hit, from 0 to 1
	Division int     // of the last hit, as in FieldNote
}

// FieldNote is a tap, or a hold from Head to Tail.
type FieldNote struct {
	Lane         int
	Head, Tail   float32
	Division     int // it falls on a 1/Division of a beat; 0 if on none
	Hold         bool
	Held, Missed bool
}

// BeatLine marks a beat or a bar.
type BeatLine struct {
	At  float32
	Bar bool
}
