// Package osufile writes osu!mania beatmaps, and holds the numbers of the format that package osu reads them by.
// It knows no disk or sound.
package osufile

const (
	// FieldWidth is the width of the playfield, which the lanes share evenly.
	FieldWidth = 512
	// NoBarLine is a bit of a timing point's effects.
	NoBarLine = 8
)

// The bits of a hit object's type.
const (
	CircleType  = 1
	SliderType  = 2
	SpinnerType = 8
	HoldType    = 128
)
