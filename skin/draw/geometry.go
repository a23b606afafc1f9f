package draw

import "math"

// Vec is a point or a size.
type Vec struct{ X, Y float32 }

// Rect is a rectangle given by its top left corner and its size.
// As the source of a quad it may have a negative size, which flips the picture.
type Rect struct{ X, Y, W, H float32 }

// Size returns the width and height of r.
func (r Rect) Size() Vec { return Vec{r.W, r.H} }

// At returns the point that lies the given shares of the way across and down r.
func (r Rect) At(share Vec) Vec { return Vec{r.X + r.W*share.X, r.Y + r.H*share.Y} }

// Align returns a rectangle of the given size whose point at share lies on that of r.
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

// Empty reports whether r covers nothing.
func (r Rect) Empty() bool { return !(r.W > 0 && r.H > 0) }

// Contains reports whether p lies in r.
func (r Rect) Contains(p Vec) bool { return p.X >= r.X && p.X < r.X+r.W && p.Y >= r.Y && p.Y < r.Y+r.H }

// Intersect returns what r and other share, which may be Empty.
func (r Rect) Intersect(other Rect) Rect {
	if r.X >= other.X && r.Y >= other.Y && r.X+r.W <= other.X+other.W && r.Y+r.H <= other.Y+other.H {
		return r
	}
	x, y := max(r.X, other.X), max(r.Y, other.Y)
	return Rect{x, y, min(r.X+r.W, other.X+other.W) - x, min(r.Y+r.H, other.Y+other.H) - y}
}

// Turned returns v turned clockwise about the origin, by an angle in radians.
func (v Vec) Turned(angle float32) Vec {
	if angle == 0 {
		return v
	}
	sin, cos := math.Sincos(float64(angle))
	return Vec{v.X*float32(cos) - v.Y*float32(sin), v.X*float32(sin) + v.Y*float32(cos)}
}

// Corner returns where the point at share of Dst lies once the quad is turned.
func (q *Quad) Corner(share Vec) Vec {
	if q.Angle == 0 {
		return q.Dst.At(share)
	}
	centre, arm := q.Dst.At(Vec{0.5, 0.5}), Vec{(share.X - 0.5) * q.Dst.W, (share.Y - 0.5) * q.Dst.H}.Turned(q.Angle)
	return Vec{centre.X + arm.X, centre.Y + arm.Y}
}

// Color is premultiplied by its alpha, with each part from 0 to 1.
// So a colour with alpha 0 adds its light to what lies behind.
type Color struct{ R, G, B, A float32 }

// White leaves a texture's colours as they are.
var White = Color{1, 1, 1, 1}

// Faded returns c at a share of its opacity.
func (c Color) Faded(opacity float32) Color {
	return Color{c.R * opacity, c.G * opacity, c.B * opacity, c.A * opacity}
}

// Times returns c tinted by other.
func (c Color) Times(other Color) Color {
	return Color{c.R * other.R, c.G * other.G, c.B * other.B, c.A * other.A}
}

// Added returns c as light that adds to what lies behind.
func (c Color) Added() Color { return Color{c.R, c.G, c.B, 0} }
