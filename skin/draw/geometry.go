package draw

import (
	"image"
	"math"
)

// Vec is a point or a size.
type Vec struct{ X, Y float32 }

// Plus returns the sum of v and other.
func (v Vec) Plus(other Vec) Vec { return Vec{v.X + other.X, v.Y + other.Y} }

// Minus returns the way from other to v.
func (v Vec) Minus(other Vec) Vec { return Vec{v.X - other.X, v.Y - other.Y} }

// Scaled returns v multiplied by factor.
func (v Vec) Scaled(factor float32) Vec { return Vec{v.X * factor, v.Y * factor} }

// Dot returns the dot product of v and other.
func (v Vec) Dot(other Vec) float32 { return v.X*other.X + v.Y*other.Y }

// Direction returns the vector of length 1 that points right, turned clockwise by an angle in radians.
func Direction(angle float32) Vec {
	if angle == 0 {
		return Vec{X: 1}
	}
	sin, cos := math.Sincos(float64(angle))
	return Vec{float32(cos), float32(sin)}
}

// Turned returns v turned clockwise about the origin, by an angle in radians.
func (v Vec) Turned(angle float32) Vec { return v.TurnedTo(Direction(angle)) }

// TurnedTo is Turned for an angle whose Direction is known.
func (v Vec) TurnedTo(direction Vec) Vec {
	return Vec{v.X*direction.X - v.Y*direction.Y, v.X*direction.Y + v.Y*direction.X}
}

// Center is the middle of a rectangle, as shares of its size, for Rect.At and Rect.Align.
var Center = Vec{0.5, 0.5}

// Rect is a rectangle given by its top left corner and its size.
// As the source of a quad it may have a negative size, which flips the picture.
type Rect struct{ X, Y, W, H float32 }

// RectOf returns a rectangle of whole pixels as a Rect.
func RectOf(r image.Rectangle) Rect {
	return Rect{float32(r.Min.X), float32(r.Min.Y), float32(r.Dx()), float32(r.Dy())}
}

// Size returns the width and height of r.
func (r Rect) Size() Vec { return Vec{r.W, r.H} }

// At returns the point that lies the given shares of the way across and down r.
func (r Rect) At(share Vec) Vec { return Vec{r.X + r.W*share.X, r.Y + r.H*share.Y} }

// Align places a rectangle of the given size in r: at the top left for a share of {0, 0},
// in the middle for Center, and at the bottom right for {1, 1}.
func (r Rect) Align(size, share Vec) Rect {
	return Rect{r.X + (r.W-size.X)*share.X, r.Y + (r.H-size.Y)*share.Y, size.X, size.Y}
}

// Around returns a rectangle of the given size centred on a point.
func Around(centre, size Vec) Rect {
	return Rect{centre.X - size.X/2, centre.Y - size.Y/2, size.X, size.Y}
}

// Scaled returns r with every coordinate multiplied by factor.
func (r Rect) Scaled(factor float32) Rect {
	return Rect{r.X * factor, r.Y * factor, r.W * factor, r.H * factor}
}

// Snapped returns r with each edge moved to the nearest whole number.
func (r Rect) Snapped() Rect {
	x, y := Round(r.X), Round(r.Y)
	return Rect{x, y, Round(r.X+r.W) - x, Round(r.Y+r.H) - y}
}

// Empty reports whether r covers nothing.
func (r Rect) Empty() bool { return !(r.W > 0 && r.H > 0) }

// Contains reports whether p lies in r.
func (r Rect) Contains(p Vec) bool {
	return p.X >= r.X && p.X < r.X+r.W && p.Y >= r.Y && p.Y < r.Y+r.H
}

// Intersect returns what r and other share, which may be Empty.
func (r Rect) Intersect(other Rect) Rect {
	if r.X >= other.X && r.Y >= other.Y && r.X+r.W <= other.X+other.W && r.Y+r.H <= other.Y+other.H {
		return r // unchanged by rounding, so that a caller can tell that nothing was cut off
	}
	x, y := max(r.X, other.X), max(r.Y, other.Y)
	return Rect{x, y, min(r.X+r.W, other.X+other.W) - x, min(r.Y+r.H, other.Y+other.H) - y}
}

// Corners returns the corners of r, clockwise from the top left.
func (r Rect) Corners() [4]Vec {
	right, bottom := r.X+r.W, r.Y+r.H
	return [4]Vec{{r.X, r.Y}, {right, r.Y}, {right, bottom}, {r.X, bottom}}
}

// BoundsOf returns the smallest rectangle around four points.
func BoundsOf(points [4]Vec) Rect {
	low, high := points[0], points[0]
	for _, p := range points[1:] {
		low = Vec{min(low.X, p.X), min(low.Y, p.Y)}
		high = Vec{max(high.X, p.X), max(high.Y, p.Y)}
	}
	return Rect{low.X, low.Y, high.X - low.X, high.Y - low.Y}
}

// Round returns the nearest whole number. Halves go up, so rounding is the same on both sides of zero.
func Round(x float32) float32 { return float32(math.Floor(float64(x) + 0.5)) }

// RoundDown returns the whole number at or below x. It takes 2.9999 as 3, because a division that
// should come out whole often falls just short.
func RoundDown(x float32) float32 { return float32(math.Floor(float64(x) + 1e-3)) }

func floor(x float32) float32 { return float32(math.Floor(float64(x))) }

func ceil(x float32) float32 { return float32(math.Ceil(float64(x))) }
