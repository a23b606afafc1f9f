package scene

import (
	"math"

	"github.com/stavefall/stavefall/skin/draw"
)

func round(x float32) float32 { return float32(math.Floor(float64(x) + 0.5)) }

// floor forgives the error of a division that should have come out whole.
func floor(x float32) float32 { return float32(math.Floor(float64(x) + 1e-3)) }

// cycle returns the item of a list that repeats for ever, or fallback if it is empty.
func cycle[T float32 | draw.Color](list []T, i int, fallback T) T {
	if len(list) == 0 {
		return fallback
	}
	return list[i%len(list)]
}

// snap moves each edge of r to the nearest whole number.
func snap(r draw.Rect) draw.Rect {
	x, y := round(r.X), round(r.Y)
	return draw.Rect{X: x, Y: y, W: round(r.X+r.W) - x, H: round(r.Y+r.H) - y}
}

func polar(x, y float32) (length, angle float32) {
	return float32(math.Hypot(float64(x), float64(y))), float32(math.Atan2(float64(y), float64(x)))
}

func mix(from, to, share float32) float32 { return from + (to-from)*share }

// share returns how far x is from low to high, kept between 0 and 1.
func share(x float64, low, high float32) float32 {
	if s := (float32(x) - low) / (high - low); s > 0 {
		return min(s, 1)
	}
	return 0
}

func easeOut(t float32) float32 { return 1 - (1-t)*(1-t)*(1-t) }

// scatter returns a number from 0 to 1 that looks random but depends only on its arguments,
// so that particles need no state and a frame can be drawn again exactly.
func scatter(item, trait int) float32 {
	x := uint64(item)*0x9E3779B97F4A7C15 + uint64(trait+1)*0xD1B54A32D192ED03
	x = (x ^ x>>31) * 0xBF58476D1CE4E5B9
	x = (x ^ x>>29) * 0x94D049BB133111EB
	return float32(x>>40) / (1 << 24)
}
