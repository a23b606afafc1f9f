package chart

import "time"

// GridSource says where a song's bars come from.
type GridSource string

// The sources of bars.
const (
	FileGrid  GridSource = "file"  // the file's own tempo and metre maps
	FoundGrid GridSource = "found" // found from the notes, or corrected by the player
)

// Corrections is what a player has put right in the analysis of a song. The zero value corrects nothing.
// Profiles store it as JSON, so the names of the fields never change.
type Corrections struct {
	// Grid is the bars to start from. If it is empty, they are the file's where its notes bear them out.
	Grid GridSource `json:"grid,omitempty"`

	// These change the bars, in this order.
	Doublings int               `json:"doublings,omitempty"` // how often the count of beats is doubled or, if negative, halved
	Metre     TimeSignature     `json:"metre,omitzero"`      // of every bar
	Shift     int               `json:"shift,omitempty"`     // the beats by which every bar line moves later
	Tapped    [][]time.Duration `json:"tapped,omitempty"`    // the downbeats of each tapped passage, in time order

	MelodyPart string             `json:"melody_part,omitempty"` // the id of the part that has the tune
	Hands      []HandCorrection   `json:"hands,omitempty"`       // where two cover a note, the later counts
	Fingers    []FingerCorrection `json:"fingers,omitempty"`
}

// MaxDoublings is the furthest that Corrections.Doublings goes in either direction.
const MaxDoublings = 2

// TimeSignature is a metre as it is printed: 6 and 8 for six eighth notes to the bar.
type TimeSignature struct {
	Beats int `json:"beats"`
	Unit  int `json:"unit"`
}

// HandCorrection gives a hand the notes that start in a stretch of the song, within a range of pitches.
// Both ends of each are included.
type HandCorrection struct {
	From    time.Duration `json:"from"`
	To      time.Duration `json:"to"`
	Lowest  uint8         `json:"lowest"`
	Highest uint8         `json:"highest"`
	Hand    Hand          `json:"hand"`
}

// FingerCorrection sets the finger of the note with a pitch that starts at a time.
type FingerCorrection struct {
	Time   time.Duration `json:"time"`
	Pitch  uint8         `json:"pitch"`
	Finger Finger        `json:"finger"`
}

// ChangeBars reports whether the corrections move any beat or bar line of the grid that they start from.
func (c Corrections) ChangeBars() bool {
	return c.Doublings != 0 || c.Metre != TimeSignature{} || c.Shift != 0 || len(c.Tapped) > 0
}

// IsZero reports whether nothing is corrected.
func (c Corrections) IsZero() bool {
	return c.Grid == "" && !c.ChangeBars() && c.MelodyPart == "" && len(c.Hands) == 0 && len(c.Fingers) == 0
}
