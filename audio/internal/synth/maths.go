package synth

import (
	"math"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/audio/internal/sampler"
)

// These run for every voice at every tick. The standard library's versions are more exact, and too slow.

// centibelsPerOctave is the fall in level that halves an amplitude.
const centibelsPerOctave = 200 * math.Ln2 / math.Ln10

// exp2 is right to a few parts in a million, and exact for whole numbers.
func exp2(x float64) float64 {
	x = clamp(x, -100, 100)
	whole := math.RoundToEven(x)
	f := (x - whole) * math.Ln2
	// A Taylor series for the fraction, times a power of two that is written straight into the exponent.
	// Naming the two factors would make the function too large to inline.
	return (1 + f*(1+f*(1.0/2+f*(1.0/6+f*(1.0/24+f*(1.0/120)))))) *
		math.Float64frombits(uint64(1023+int64(whole))<<52)
}

// tan is a Padé approximation, good up to the highest cutoff.
func tan(x float64) float64 {
	xx := x * x
	return x * (945 + xx*(xx-105)) / (945 + xx*(15*xx-420))
}

// cyclesPerFrame converts a frequency in cents.
func cyclesPerFrame(cents float64) float64 {
	return sampler.LowestHertz / audio.Rate * exp2(cents/1200)
}

// atLeast is like max, except that it turns a NaN into least.
func atLeast(x, least float64) float64 {
	if x > least {
		return x
	}
	return least
}

// clamp is like numeric.Clamp, except that it turns a NaN into least.
func clamp(x, least, most float64) float64 {
	if x > most {
		return most
	}
	return atLeast(x, least)
}
