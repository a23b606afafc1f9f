package component

import (
	"github.com/stavefall/stavefall/internal/numeric"
	"github.com/stavefall/stavefall/skin/draw"
)

// Where things lie on a playfield that has been laid out.

func (f *playfield) width(lane int) float32 { return f.columns[lane].width * f.laneWidth }

// laneLength returns the distance from the hit line to the far end. It is at least 1, so it can be divided by.
func (f *playfield) laneLength() float32 { return max(numeric.Abs(f.toFarEnd), 1) }

// at returns the middle of a lane at a place along it.
func (f *playfield) at(lane int, place float32) draw.Vec {
	c := f.columns[lane]
	return draw.Vec{X: f.box.X + (c.left+c.width/2)*f.laneWidth, Y: f.hitY + place*f.toFarEnd}
}

// between returns the part of a lane between two places.
func (f *playfield) between(lane int, from, to float32) draw.Rect {
	a, b := f.at(lane, from), f.at(lane, to)
	return draw.Rect{X: a.X - f.width(lane)/2, Y: min(a.Y, b.Y), W: f.width(lane), H: numeric.Abs(a.Y - b.Y)}
}

// across returns a strip over all the lanes, centred on a y.
func (f *playfield) across(y, height float32) draw.Rect {
	return draw.Rect{X: f.box.X, Y: y - height/2, W: f.box.W, H: height}
}

// beyond returns an area of some size that starts at an x, and lies against a y on the side of the lanes' far end.
func (f *playfield) beyond(y, x float32, size draw.Vec) draw.Rect {
	if !f.rising {
		y -= size.Y
	}
	return draw.Rect{X: x, Y: y, W: size.X, H: size.Y}
}
