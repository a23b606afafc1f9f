package synth

import (
	"math"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/audio/bank"
)

// These run for every voice at every tick, where the standard library's care costs too much.

const centibelsPerOctave = 200 * math.Ln2 / math.Ln10

// exp2 is right to a few parts in a million, and exact for whole numbers.
func exp2(x float64) float64 {
	x = clamp(x, -100, 100)
	whole := math.RoundToEven(x)
	f := (x - whole) * math.Ln2
	return (1 + f*(1+f*(1.0/2+f*(1.0/6+f*(1.0/24+f*(1.0/120)))))) * math.Float64frombits(uint64(1023+int64(whole))<<52)
}

// tan is a Padé approximation, good up to the highest cutoff.
func tan(x float64) float64 {
	xx := x * x
	return x * (945 + xx*(xx-105)) / (945 + xx*(15*xx-420))
}

// cyclesPerFrame converts a frequency in cents.
func cyclesPerFrame(cents float64) float64 { return bank.LowestHertz / audio.Rate * exp2(cents/1200) }

// above is max, except that it turns a NaN into least.
func above(x, least float64) float64 {
	if x > least {
		return x
	}
	return least
}

func clamp(x, least, most float64) float64 {
	if x > most {
		return most
	}
	return above(x, least)
}
