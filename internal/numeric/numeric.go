// Package numeric has the arithmetic on lists that several packages need and the standard library lacks.
package numeric

import "slices"

// Median returns the middle one of values, or the mean of the middle two. It is zero if there are none.
func Median[T ~int64 | ~float64](values []T) T {
	if len(values) == 0 {
		return 0
	}
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}
