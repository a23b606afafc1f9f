package main

import (
	"math"
	"math/rand/v2"
	"time"
)

const ms = time.Millisecond

func chance(random *rand.Rand, probability float64) bool { return random.Float64() < probability }

func between(random *rand.Rand, low, high float64) float64 { return low + (high-low)*random.Float64() }

// ratioBetween is between on a scale of ratios, so that halving is as likely as doubling.
func ratioBetween(random *rand.Rand, low, high float64) float64 {
	return low * math.Pow(high/low, random.Float64())
}

// pick returns one of some choices. List a choice more than once to make it likelier.
func pick[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

func times(t time.Duration, factor float64) time.Duration { return time.Duration(float64(t) * factor) }
