// Package numeric has the arithmetic that several packages need and the standard library lacks.
package numeric

import (
	"cmp"
	"slices"
)

// Median returns the middle one of values, or the mean of the middle two. It is zero if there are none.
func Median[T ~int64 | ~float64](values []T) T {
	if len(values) == 0 {
		return 0
	}
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}

// Dot returns the dot product of a and the start of b.
func Dot(a, b []float32) float32 {
	var s0, s1, s2, s3 float32 // four sums, which the processor runs at once
	b = b[:len(a)]
	for i := 3; i < len(a); i += 4 {
		s0 += a[i-3] * b[i-3]
		s1 += a[i-2] * b[i-2]
		s2 += a[i-1] * b[i-1]
		s3 += a[i] * b[i]
	}
	for i := len(a) - len(a)%4; i < len(a); i++ {
		s0 += a[i] * b[i]
	}
	return s0 + s1 + s2 + s3
}

// Abs returns x without its sign.
func Abs[T ~int | ~int16 | ~int32 | ~int64 | ~float32](x T) T { return max(x, -x) }

// Clamp returns the number from least to most that is nearest to x.
func Clamp[T cmp.Ordered](x, least, most T) T { return min(max(x, least), most) }
