package main

import (
	"image"
	"math"
	"slices"

	"github.com/fogleman/gg"

	"github.com/stavefall/stavefall/bitmapfont"
)

// Where a syllable's grid lies in its cell, in line heights.
const (
	jamoAdvance          = 0.82
	jamoLeft, jamoTop    = 0.085, 0.17
	jamoUnitX, jamoUnitY = 0.054, 0.058
)

const (
	levelWeight = 0.88 // the thickness of a level or slanting stroke beside an upright one, which looks thinner
	maxFill     = 0.6  // the most that strokes take of the distance between them
)

// smoothJamo returns a jamo sheet for a font of the given size, in strokes with square ends.
func smoothJamo(size bitmapfont.Metrics, weight float64) image.Image {
	line := float64(size.LineHeight)
	cell := image.Pt(int(math.Round(jamoAdvance*line)), int(line))
	return jamoSheet(cell, func(strokes []stroke) image.Image {
		strokes = transformed(strokes, func(x, y float64) (float64, float64) {
			return (jamoLeft + x*jamoUnitX) * line, (jamoTop + y*jamoUnitY) * line
		})
		across, down := closestStrokes(strokes, 1.2*jamoUnitY*line)
		upright := min(weight*line, maxFill*across)
		level := min(levelWeight*weight*line, maxFill*down)
		pen := gg.NewContext(cell.X, cell.Y)
		pen.SetRGB(1, 1, 1)
		for _, s := range strokes {
			drawSquareEnded(pen, s, upright, level)
		}
		return pen.Image()
	})
}

// drawSquareEnded draws a stroke, given the thickness of its upright parts and of its level ones.
func drawSquareEnded(pen *gg.Context, s stroke, upright, level float64) {
	for i := 1; i < len(s); i++ {
		from, to := s[i-1], s[i]
		switch to.kind {
		case ringCorner:
			pen.DrawEllipse((from.X+to.X)/2, (from.Y+to.Y)/2, (to.X-from.X)/2, (to.Y-from.Y)/2)
			pen.SetLineWidth(min((upright+level)/2, maxFill*(to.Y-from.Y)))
			pen.SetLineCapRound() // or the ring has a notch where it starts
			pen.Stroke()
		case curveControl:
			i++
			pen.MoveTo(from.X, from.Y)
			pen.QuadraticTo(to.X, to.Y, s[i].X, s[i].Y)
			pen.SetLineWidth(min(upright, level, 0.62*math.Abs(s[i].X-from.X)))
			pen.SetLineCapButt()
			pen.Stroke()
		default:
			left, top := min(from.X, to.X)-upright/2, min(from.Y, to.Y)-level/2
			pen.DrawRectangle(left, top, math.Abs(to.X-from.X)+upright, math.Abs(to.Y-from.Y)+level)
			pen.Fill()
		}
	}
}

// closestStrokes returns the least distance between two upright strokes, and between two level ones.
// Those less than inLine apart lie end to end, not side by side.
func closestStrokes(strokes []stroke, inLine float64) (across, down float64) {
	var xs, ys []float64
	for _, s := range strokes {
		for i := 1; i < len(s); i++ {
			switch from, to := s[i-1], s[i]; {
			case to.kind == ringCorner:
				ys = append(ys, from.Y, to.Y)
			case to.kind != 0 || from.kind != 0: // a curve is neither
			case from.X == to.X:
				xs = append(xs, to.X)
			default:
				ys = append(ys, to.Y)
			}
		}
	}
	return leastGap(xs, inLine), leastGap(ys, inLine)
}

// leastGap returns the smallest distance between two of places that is more than above.
func leastGap(places []float64, above float64) float64 {
	slices.Sort(places)
	least := math.Inf(1)
	for i := 1; i < len(places); i++ {
		if gap := places[i] - places[i-1]; gap > above {
			least = min(least, gap)
		}
	}
	return least
}
