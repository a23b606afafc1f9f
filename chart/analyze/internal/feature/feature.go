// Package feature describes music as the rows of numbers that the networks read: a row for each onset, or for each note.
// Analysis and fitting share it, so a change here calls for fitting the networks again.
//
// Everything is worked out in whole numbers, with times in milliseconds, and divided once at the end.
// So no platform can round differently.
package feature

import (
	"time"

	"github.com/stavefall/stavefall/chart/internal/fixed"
	"github.com/stavefall/stavefall/internal/numeric"
)

// A gap or a length counts as at least and at most so many milliseconds.
const (
	shortest = 20
	longest  = 8000
)

func milliseconds(t time.Duration) int { return int(t / time.Millisecond) }

// logTime returns the logarithm of a gap or a length.
func logTime(milliseconds int) int { return fixed.Log2(numeric.Clamp(milliseconds, shortest, longest)) }

// usualTime is the logTime of a quarter of a second.
const usualTime = 8 * fixed.Octave

// scaled returns n divided by unit, but no further from zero than 3.
func scaled(n, unit int) float32 { return float32(numeric.Clamp(n, -3*unit, 3*unit)) / float32(unit) }

// octaves scales a difference of logarithms.
func octaves(difference int) float32 { return scaled(difference, 3*fixed.Octave/2) }

// nearness is 1 where a difference is zero, and falls to 0 at a distance.
func nearness(difference, distance int) float32 {
	return scaled(max(0, distance-numeric.Abs(difference)), distance)
}

func flag(set bool) float32 {
	if set {
		return 1
	}
	return 0
}
