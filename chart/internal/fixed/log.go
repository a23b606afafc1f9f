package fixed

import "math/bits"

// Octave is what Log2 gains when its argument doubles.
const Octave = 1024

// mantissaBits is how many bits after a number's first are looked at.
const mantissaBits = 10

// fractions has the logarithm of each number from 1 up to 2.
var fractions = func() (table [1 << mantissaBits]int16) {
	const point = 30 // bits
	for i := range table {
		x := uint64(len(table)+i) << (point - mantissaBits)
		for bit := int16(Octave / 2); bit > 0; bit /= 2 { // squaring a number doubles its logarithm
			x = x * x >> point
			if x >= 2<<point {
				x /= 2
				table[i] += bit
			}
		}
	}
	return table
}()

// Log2 returns the logarithm of n to base 2, times Octave. A number below 1 counts as 1.
func Log2(n int) int {
	u := uint64(max(n, 1))
	zeros := bits.LeadingZeros64(u)
	mantissa := u << zeros << 1 >> (64 - mantissaBits)
	return (63-zeros)*Octave + int(fractions[mantissa])
}

// Round returns the whole number whose logarithm is nearest to log, which is at least 1.
func Round(log int) int {
	low := 1 << (max(log, 0) / Octave)
	high := 2 * low
	for high-low > 1 {
		if middle := (low + high) / 2; Log2(middle) <= log {
			low = middle
		} else {
			high = middle
		}
	}
	if log-Log2(low) > Log2(high)-log {
		return high
	}
	return low
}
