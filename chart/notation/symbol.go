// Package notation turns a song's pitched parts into sheet music: lines of symbols, each with its place.
// It follows the song's score or, where there is none, writes one from the analysed notes.
// It draws nothing, and knows no font, file, sound or screen.
//
// Distances are in staff spaces, the distance from one line of a staff to the next, with y pointing down.
package notation

import "time"

// Shape is what kind of mark a Symbol is.
type Shape uint8

// The shapes.
const (
	// Glyph is the SMuFL character Symbol.Glyph with its origin at At, and Size times as large as usual.
	Glyph Shape = iota
	// Stroke is a straight line from At to To that is Size thick, such as a stem, a beam or a line of the staff.
	Stroke
	// Curve is a tie or a slur: a parabola from At to To whose middle lies Bend below the straight line
	// between them. It is Size thick there, and thinner towards its ends.
	Curve
	// Text is words with the middle of their baseline at At, in a font whose lines are Size high.
	// They are squeezed if they would be wider than from At to To on each side.
	Text
)

// Role is what a Symbol is for, by which a skin may colour or hide it.
type Role uint8

// The roles.
const (
	Music     Role = iota // notes, rests and all that has no other role
	StaffLine             // also a bar line
	Stem                  // also a flag or a beam
	BarNumber
	Fingering
	TempoMark
	Pedal
	Lyric
)

// Point is a place on a line, from its top left corner.
type Point struct{ X, Y float32 }

// Symbol is one mark of ink.
type Symbol struct {
	Shape  Shape
	Role   Role
	Glyph  rune
	Text   string
	At, To Point
	Size   float32
	Bend   float32
	Note   Note // that a head, or its accidental, dot, tie, finger or stem, belongs to; zero for other symbols
}

// Note names a sounding note of the song. All the heads that are tied together have the same.
type Note struct {
	Time  time.Duration // when it starts
	Pitch uint8
}
