package scene

import "github.com/stavefall/stavefall/skin/draw"

// transform zooms and turns about the origin, and then shifts by so many pixels.
type transform struct {
	zoom, angle float32
	shift       draw.Vec
}

var identity = transform{zoom: 1}

// Transform zooms, and turns clockwise by an angle in radians, about the pen's anchor.
func (p *Pen) Transform(zoom, angle float32) {
	p.transform = p.about(p.Box.Scaled(p.Scale).At(p.Anchor), zoom, angle)
}

// Turn turns clockwise about a point, by an angle in radians.
func (p *Pen) Turn(pivot draw.Vec, angle float32) {
	p.transform = p.about(pivot.Scaled(p.Scale), 1, angle)
}

// about returns t with a further zoom and turn about a pivot, which is in pixels before t.
func (t transform) about(pivot draw.Vec, zoom, angle float32) transform {
	changed := transform{zoom: t.zoom * zoom, angle: t.angle + angle}
	changed.shift = t.point(pivot).Minus(changed.point(pivot)) // which puts the pivot back
	return changed
}

func (t transform) point(at draw.Vec) draw.Vec {
	return at.Turned(t.angle).Scaled(t.zoom).Plus(t.shift)
}

// rect moves and zooms r. Turning it is left to the quad.
func (t transform) rect(r draw.Rect) draw.Rect {
	if t == identity {
		return r
	}
	return draw.Around(t.point(r.At(draw.Center)), r.Size().Scaled(t.zoom))
}
