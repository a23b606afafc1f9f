// Package musicxml reads a MusicXML score as it is printed, with no repeat unrolled. It keeps what analysis
// is fitted to and measured against: bars, keys, staves, spelling and fingers. It knows no chart, sound or screen.
package musicxml

import "github.com/stavefall/stavefall/chart"

// Score is a printed piece of music.
type Score struct {
	Title         string
	Grid          chart.Grid // every printed measure is one of its bars, even a pickup or a short one
	Measures      []Measure
	KeySignatures []chart.KeySignature // as they sound, in time order
	Parts         []Part
}

// Measure is one printed bar.
type Measure struct {
	Tick, Length int64 // in the score's Grid
	Beats, Unit  int   // the printed time signature, which a pickup does not fill
	RepeatStart  bool  // a repeat sign opens it
	RepeatEnd    bool  // a repeat sign closes it
}

// Part is what one player or singer reads.
type Part struct {
	Name   string
	Staves int
	Notes  []Note // in time order
}

// Note is a sounding note: tied notes are one, and a transposing instrument's are at concert pitch.
type Note struct {
	chart.Note
	Staff, Voice int        // counted from 1
	Hand         chart.Hand // in a part of two staves, by the staff that has most of the voice in this measure
	Accidental   chart.Accidental
	Finger       chart.Finger
	Lyric        bool // a syllable is sung to it
	Grace        bool // it takes no time in the bar, so it starts with the note that it leads to

	Staccato, Accent bool
}
