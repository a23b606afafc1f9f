package draw

import (
	"image"
	"math"
)

// subpixels is how finely graphics cards place a corner. Rounding as they do gives the same edges.
const (
	subpixelBits = 8
	subpixels    = 1 << subpixelBits
)

// Outline is a quad's corners, clockwise, in subpixels.
type Outline [4]image.Point

// Outline returns the edges of q, which say what pixels it covers.
func (q *Quad) Outline() (o Outline) {
	for i, share := range [...]Vec{{}, {X: 1}, {X: 1, Y: 1}, {Y: 1}} {
		c := q.Corner(share)
		o[i] = image.Pt(int(math.Round(float64(c.X)*subpixels)), int(math.Round(float64(c.Y)*subpixels)))
	}
	return o
}

// Bounds returns the pixels whose centres may lie inside. One on an edge goes to the quad on its
// right, and to the quad above it, which in OpenGL's upward coordinates is the top-left rule.
func (o Outline) Bounds() image.Rectangle {
	low, high := o[0], o[0]
	for _, c := range o[1:] {
		low = image.Pt(min(low.X, c.X), min(low.Y, c.Y))
		high = image.Pt(max(high.X, c.X), max(high.Y, c.Y))
	}
	const half = subpixels / 2
	return image.Rect(
		(low.X+half-1)>>subpixelBits, (low.Y+half)>>subpixelBits,
		(high.X+half-1)>>subpixelBits, (high.Y+half)>>subpixelBits,
	)
}

// Contains reports whether a pixel's centre is inside.
func (o Outline) Contains(x, y int) bool {
	centre := image.Pt(x*subpixels+subpixels/2, y*subpixels+subpixels/2)
	for i, from := range o {
		edge := o[(i+1)%len(o)].Sub(from)
		toCentre := centre.Sub(from)
		if edge.X*toCentre.Y < edge.Y*toCentre.X { // it lies on the outer side of this edge
			return false
		}
	}
	return true
}
