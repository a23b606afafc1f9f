package raster

import (
	"image"
	"math"

	"github.com/stavefall/stavefall/skin/draw"
)

// subpixels is how finely graphics cards place a corner. Rounding as they do gives the same edges.
const subpixels = 256

// outline is a quad's corners, clockwise, in subpixels.
type outline [4]image.Point

func outlineOf(q *draw.Quad) (o outline) {
	for i, share := range [...]draw.Vec{{}, {X: 1}, {X: 1, Y: 1}, {Y: 1}} {
		c := q.Corner(share)
		o[i] = image.Pt(int(math.Round(float64(c.X)*subpixels)), int(math.Round(float64(c.Y)*subpixels)))
	}
	return o
}

// bounds returns the pixels whose centres may lie inside. One on an edge goes to the quad on its
// right, and to the quad above it, which in OpenGL's upward coordinates is the top-left rule.
func (o outline) bounds() image.Rectangle {
	low, high := o[0], o[0]
	for _, c := range o[1:] {
		low, high = image.Pt(min(low.X, c.X), min(low.Y, c.Y)), image.Pt(max(high.X, c.X), max(high.Y, c.Y))
	}
	const half = subpixels / 2
	return image.Rect((low.X+half-1)>>8, (low.Y+half)>>8, (high.X+half-1)>>8, (high.Y+half)>>8)
}

// holds reports whether a pixel's centre is inside.
func (o outline) holds(x, y int) bool {
	centre := image.Pt(x*subpixels+subpixels/2, y*subpixels+subpixels/2)
	for i, from := range o {
		edge, arm := o[(i+1)%len(o)].Sub(from), centre.Sub(from)
		if edge.X*arm.Y < edge.Y*arm.X {
			return false
		}
	}
	return true
}
