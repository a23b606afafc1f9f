package scene

import (
	"image"

	"github.com/stavefall/stavefall/skin/draw"
)

var centre = draw.Vec{X: 0.5, Y: 0.5}

// Pen is where and how an entity draws. Each entity starts with a copy of its parent's.
// Distances are in canvas units unless they say otherwise.
type Pen struct {
	*Canvas
	Scale  float32    // pixels to the unit
	Box    draw.Rect  // the entity
	Anchor draw.Vec   // the point of Box, as shares of it, that content aligns to and turns about
	Sized  [2]bool    // whether Box's width and height were set, not merely inherited from the screen
	Tint   draw.Color // multiplies all that is drawn
	Clip   draw.Rect  // in pixels
	Done   bool       // skip the entity's other components and its children

	PixelArt bool // textures are sampled by nearest texel
	units    Units
	screen   draw.Vec // in pixels

	// What is drawn is zoomed and turned about the origin, and then shifted by so many pixels.
	zoom, angle float32
	shift       draw.Vec

	row   Spot       // the list row being drawn
	field *playfield // the playfield being drawn
}

// Transform zooms, and turns clockwise by an angle in radians, about the pen's anchor.
func (p *Pen) Transform(zoom, angle float32) {
	pivot := p.Box.Scaled(p.Scale).At(p.Anchor)
	fixed := p.move(pivot)
	p.zoom, p.angle, p.shift = p.zoom*zoom, p.angle+angle, draw.Vec{}
	moved := p.move(pivot)
	p.shift = draw.Vec{X: fixed.X - moved.X, Y: fixed.Y - moved.Y}
}

// Fill draws a rectangle of plain colour. Its edges lie on whole pixels, and it is at least one thick.
func (p *Pen) Fill(r draw.Rect, color draw.Color) {
	if r.Empty() {
		return
	}
	pixels := snap(r.Scaled(p.Scale))
	pixels.W, pixels.H = max(pixels.W, 1), max(pixels.H, 1)
	p.add(draw.Quad{Region: p.Frame.Solid(), Dst: pixels, Color: color})
}

// Line draws a straight line.
func (p *Pen) Line(from, to draw.Vec, thickness float32, color draw.Color) {
	length, angle := polar(to.X-from.X, to.Y-from.Y)
	dst := draw.Around(draw.Vec{X: (from.X + to.X) / 2, Y: (from.Y + to.Y) / 2}, draw.Vec{X: length, Y: thickness})
	p.add(draw.Quad{Region: p.Frame.Solid(), Dst: dst.Scaled(p.Scale), Angle: angle, Color: color})
}

// Image draws img stretched over r, and upside down if flip is set.
func (p *Pen) Image(img *image.NRGBA, r draw.Rect, color draw.Color, flip bool) {
	dst := r.Scaled(p.Scale)
	if dst.Empty() {
		return
	}
	if p.PixelArt { // the size is rounded by itself, so that it stays the same as the picture moves
		dst = draw.Rect{X: round(dst.X), Y: round(dst.Y), W: max(1, round(dst.W)), H: max(1, round(dst.H))}
	}
	region := p.Frame.Place(img, dst.Size())
	if flip {
		region.Src.Y, region.Src.H = region.Src.Y+region.Src.H, -region.Src.H
	}
	p.add(draw.Quad{Region: region, Dst: dst, Color: color})
}

// Pixels returns where r lies in the frame, leaving any turn aside.
func (p *Pen) Pixels(r draw.Rect) draw.Rect { return p.transform(r.Scaled(p.Scale)) }

// add draws a quad that is given in pixels, before the pen's transform and tint.
func (p *Pen) add(q draw.Quad) {
	q.Dst, q.Angle, q.Color = p.transform(q.Dst), q.Angle+p.angle, q.Color.Times(p.Tint)
	covered := min(q.Dst.W*q.Dst.H/(p.screen.X*p.screen.Y), 1)
	if q.Sharp = p.PixelArt; p.spend(1 + max(0, covered)*screenWork) {
		p.Frame.Add(q, p.Clip)
	}
}

func (p *Pen) transform(r draw.Rect) draw.Rect {
	if p.zoom == 1 && p.angle == 0 && p.shift == (draw.Vec{}) {
		return r
	}
	return draw.Around(p.move(r.At(centre)), draw.Vec{X: r.W * p.zoom, Y: r.H * p.zoom})
}

func (p *Pen) move(point draw.Vec) draw.Vec {
	point = point.Turned(p.angle)
	return draw.Vec{X: point.X*p.zoom + p.shift.X, Y: point.Y*p.zoom + p.shift.Y}
}
