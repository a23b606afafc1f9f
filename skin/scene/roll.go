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

	// The rest is what lies along the roll in the chart editor.
	Sections    []RollSection // the first may begin before the left edge
	Wave        []RollLevel
	Doubtful    []RollArea // the bars that may be out of step with the recording
	MovableBars bool       // the bar lines can be dragged against the wave
	Lanes       int
	Keys        []RollKey
	Snaps       []float32 // the places that notes snap to
	Cursor      int       // the lane that the keyboard edits
	Box         RollArea  // that is selecting, with lanes for pitches; zero if none is
	Faults      []RollFault
}

// RollSection is where a named part of the song begins.
type RollSection struct {
	At   float32
	Name string
}

// RollLevel is how loud the sound is in a short stretch, from 0 to 1.
type RollLevel struct{ From, To, Peak, Average float32 }

// RollKey is one note of a chart: a tap, or a hold if it ends after it starts.
type RollKey struct {
	Lane     int
	From, To float32
	Picked   bool
	Ghost    bool // a click would add it
}

// RollFault is where the check has found something to mend.
type RollFault struct {
	At    float32
	Error bool // it is more than a warning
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
