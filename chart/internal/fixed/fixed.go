// Package fixed is arithmetic in whole numbers, for analysis and arranging. They must give the same result
// on every processor, which floating point and package math do not promise.
package fixed

import (
	"time"

	"github.com/stavefall/stavefall/internal/numeric"
)

// Portion returns the same fraction of whole as d is of full, from none of it to all of it.
func Portion(whole int, d, full time.Duration) int {
	return int(time.Duration(whole) * numeric.Clamp(d, 0, full) / full)
}

// Ramp returns none of whole while n is at most low, all of it from high on, and a straight line between.
func Ramp(whole, n, low, high int) int {
	return whole * (numeric.Clamp(n, low, high) - low) / (high - low)
}
