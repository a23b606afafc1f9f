// Package fft is the fast Fourier transform. It knows nothing of sound.
package fft

import (
	"math"
	"math/bits"
	"math/cmplx"
	"sync"
)

// Largest is the size of the largest transform.
const Largest = 1 << 16

// twiddles holds, from index n, the n twiddle factors that join two transforms of size n.
var twiddles = sync.OnceValue(func() []complex128 {
	table := make([]complex128, Largest)
	for i := range Largest / 2 {
		table[Largest/2+i] = cmplx.Rect(1, 2*math.Pi*float64(i)/Largest)
	}
	for i := Largest/2 - 1; i > 0; i-- {
		table[i] = table[2*i]
	}
	return table
})

// Inverse transforms a power of two of bins, in place and unscaled. Of real samples it gives the conjugate
// of their spectrum, which has the same magnitudes.
func Inverse(x []complex128) {
	shift := 65 - bits.Len(uint(len(x)))
	for i := range x {
		if j := int(bits.Reverse64(uint64(i)) >> shift); i < j {
			x[i], x[j] = x[j], x[i]
		}
	}
	for half := 1; half < len(x); half *= 2 {
		factors := twiddles()[half : 2*half]
		for at := 0; at < len(x); at += 2 * half {
			even, odd := x[at:][:len(factors)], x[at+half:][:len(factors)]
			for i, factor := range factors {
				turned := odd[i] * factor
				even[i], odd[i] = even[i]+turned, even[i]-turned
			}
		}
	}
}
