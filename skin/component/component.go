// Package component holds the built-in kinds of component: the widgets and playfields that a skin's XML
// can use. They register themselves when the package is imported, which package skin does.
//
// They use only the public API of package scene, as a game's own components do, so each is an example
// to copy. They know nothing of songs, sound or rules: all that they show comes from a scene.View.
package component

import (
	"github.com/stavefall/stavefall/skin/draw"
)

// bothSides is the Pen.Sized of a box whose width and height have been set.
var bothSides = [2]bool{true, true}

// mix returns the number that lies a share of the way from one number to another.
func mix(from, to, share float32) float32 { return from + (to-from)*share }

// mixColors returns the colour that lies a share of the way from one colour to another.
func mixColors(from, to draw.Color, share float32) draw.Color {
	return draw.Color{
		R: mix(from.R, to.R, share),
		G: mix(from.G, to.G, share),
		B: mix(from.B, to.B, share),
		A: mix(from.A, to.A, share),
	}
}

// whitened returns an opaque colour moved a share of the way to white. A negative share counts as 0.
func whitened(c draw.Color, share float32) draw.Color {
	return mixColors(c, draw.Color{R: 1, G: 1, B: 1, A: c.A}, max(0, share))
}

// shareOf returns how far x is from low to high, kept between 0 and 1. NaN gives 0.
func shareOf(x float64, low, high float32) float32 {
	if share := (float32(x) - low) / (high - low); share > 0 {
		return min(share, 1)
	}
	return 0
}

// cycle returns item i of a list that repeats for ever, or fallback if the list is empty.
func cycle[T float32 | draw.Color](list []T, i int, fallback T) T {
	if len(list) == 0 {
		return fallback
	}
	return list[i%len(list)]
}

// random returns a number from 0 to 1 for one trait, such as the speed, of one particle. It is a hash
// of its arguments, so particles need no state and a frame can be drawn again exactly.
func random(particle, trait int) float32 {
	x := uint64(particle)*0x9E3779B97F4A7C15 + uint64(trait+1)*0xD1B54A32D192ED03
	x = (x ^ x>>31) * 0xBF58476D1CE4E5B9
	x = (x ^ x>>29) * 0x94D049BB133111EB
	return float32(x>>40) / (1 << 24)
}
