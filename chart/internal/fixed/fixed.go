// Package fixed is arithmetic in whole numbers, for analysis and arranging. They must give the same result
// on every processor, which floating point and package math do not promise.
package fixed

import "time"

type signed interface {
	~int | ~int16 | ~int32 | ~int64
}

// Abs returns n without its sign.
func Abs[T signed](n T) T { return max(n, -n) }

// Clamp returns the number from low to high that is nearest to n.
func Clamp[T signed](n, low, high T) T { return min(max(n, low), high) }

// Portion returns the same fraction of whole as d is of full, from none of it to all of it.
func Portion(whole int, d, full time.Duration) int {
	return int(time.Duration(whole) * Clamp(d, 0, full) / full)
}

// Ramp returns none of whole while n is at most low, all of it from high on, and a straight line between.
func Ramp(whole, n, low, high int) int { return whole * (Clamp(n, low, high) - low) / (high - low) }
