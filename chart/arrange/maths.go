package arrange

import "time"

// portion returns the same fraction of whole as d is of full, from none of it to all of it.
func portion(whole int, d, full time.Duration) int {
	return int(time.Duration(whole) * clamp(d, 0, full) / full)
}

// ramp returns none of whole while n is at most low, all of it from high on, and a straight line between.
func ramp(whole, n, low, high int) int { return whole * (clamp(n, low, high) - low) / (high - low) }

func clamp[T ~int | ~int64](n, low, high T) T { return min(max(n, low), high) }

func abs(n int) int { return max(n, -n) }
