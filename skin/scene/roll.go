package scene

// Roll is a stretch of music as a piano roll. Time runs from left to right, and a place in it is
// a share of the roll's width.
type Roll struct {
	Lowest, Highest int // the pitches of the bottom and the top row
	Notes           []RollNote
	Lines           []RollLine
	Taps            []float32 // the places that the player has tapped
	Playhead        float32
	Playing         bool
	Passage         RollArea // that is being picked; zero if none is
}

// RollNote is one note of a roll. It may reach past either edge.
type RollNote struct {
	Pitch    int
	From, To float32
	Shade    Shade
	Melody   bool // it has the melody's colour in place of its shade
	Picked   bool
	Marking
}

// RollLine marks a beat or a bar.
type RollLine struct {
	At      float32
	Bar     int    // the number of the bar that starts here, or 0
	Printed string // what a score calls that bar, which is shown in its place
}

// RollArea is a stretch of time and a range of pitches, with both ends included.
type RollArea struct {
	From, To        float32
	Lowest, Highest int
}
