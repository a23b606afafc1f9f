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

func inSubpixels(v Vec) image.Point {
	return image.Pt(int(math.Round(float64(v.X)*subpixels)), int(math.Round(float64(v.Y)*subpixels)))
}

// Pixels returns the pixels whose centres lie in r. One on an edge goes to the rectangle on its
// right, and to the one above it, which in OpenGL's upward coordinates is the top-left rule.
func (r Rect) Pixels() image.Rectangle {
	const half = subpixels / 2
	low := inSubpixels(Vec{r.X, r.Y})
	high := inSubpixels(Vec{r.X + r.W, r.Y + r.H})
	return image.Rectangle{
		Min: image.Pt((low.X+half-1)>>subpixelBits, (low.Y+half)>>subpixelBits),
		Max: image.Pt((high.X+half-1)>>subpixelBits, (high.Y+half)>>subpixelBits),
	}
}

// Outline is a quad's corners, clockwise, in subpixels.
type Outline [4]image.Point

// Outline returns the edges of q, which say what pixels it covers within its Bounds.
func (q *Quad) Outline() (o Outline) {
	for i, corner := range q.Corners() {
		o[i] = inSubpixels(corner)
	}
	return o
}

// Span narrows a stretch of a row of pixels to those whose centres are inside. If there are none, to is not above from.
func (o Outline) Span(y, from, to int) (int, int) {
	for i, start := range o {
		edge := o[(i+1)%len(o)].Sub(start)
		toCentre := image.Pt(subpixels/2, y*subpixels+subpixels/2).Sub(start)
		// The pixel at x is on the inner side of this edge if inside >= x*step.
		inside := edge.X*toCentre.Y - edge.Y*toCentre.X
		step := edge.Y * subpixels
		switch {
		case step > 0:
			to = min(to, divideDown(inside, step)+1)
		case step < 0:
			from = max(from, -divideDown(inside, -step))
		case inside < 0:
			return from, from
		}
	}
	return from, to
}

// divideDown divides by a positive number, and rounds down on both sides of zero.
func divideDown(n, by int) int {
	if n < 0 {
		n -= by - 1
	}
	return n / by
}
