package scene

import (
	"image"
	"math"

	"github.com/stavefall/stavefall/skin/draw"
)

// Pen is where and how an entity draws. Each entity starts with a copy of its parent's.
// Distances are in canvas units unless they say otherwise.
type Pen struct {
	*Canvas
	Scale    float32    // pixels to the unit
	Box      draw.Rect  // the entity
	Anchor   draw.Vec   // the point of Box, as shares of it, that content aligns to and turns about
	Sized    [2]bool    // whether Box's width and height were set, not merely inherited from the screen
	Tint     draw.Color // multiplies all that is drawn
	Clip     draw.Rect  // in pixels
	Done     bool       // skip the entity's other components and its children
	PixelArt bool       // textures are sampled by nearest texel

	// Container is the component around this one that has laid out places for it, as a playfield
	// lays out lanes. It is nil until such a component sets it to itself.
	Container Component

	entity *entity
	units  draw.Units
	screen draw.Vec // its size in pixels

	transform // applies to all that is drawn
	plane     laid

	// The row being drawn, if list is not nil.
	list *List
	row  int
}

// Fill draws a rectangle of plain colour. Its edges lie on whole pixels, and it is at least one thick.
func (p *Pen) Fill(r draw.Rect, color draw.Color) {
	if r.Empty() || color == (draw.Color{}) {
		return
	}
	if p.receding() {
		p.fillReceding(r, color)
		return
	}
	pixels := r.Scaled(p.Scale).Snapped()
	pixels.W = max(pixels.W, 1)
	pixels.H = max(pixels.H, 1)
	p.addQuad(draw.Quad{Region: p.Frame.Solid(), Dst: pixels, Color: color})
}

// Line draws a straight line.
func (p *Pen) Line(from, to draw.Vec, thickness float32, color draw.Color) {
	dx, dy := float64(to.X-from.X), float64(to.Y-from.Y)
	middle := draw.Vec{X: (from.X + to.X) / 2, Y: (from.Y + to.Y) / 2}
	dst := draw.Around(middle, draw.Vec{X: float32(math.Hypot(dx, dy)), Y: thickness})
	p.addQuad(draw.Quad{Region: p.Frame.Solid(), Dst: dst.Scaled(p.Scale), Angle: float32(math.Atan2(dy, dx)), Color: color})
}

// Stroke draws a straight line with smooth edges, even in pixel art.
func (p *Pen) Stroke(from, to draw.Vec, thickness float32, color draw.Color) {
	p.addFilteredQuad(p.Frame.Stroke(from.Scaled(p.Scale), to.Scaled(p.Scale), thickness*p.Scale, color))
}

// Stamp draws a small image, such as a glyph, scaled exactly to r, which keeps it crisp.
// Every size takes room in the atlas, so it is not for a picture that grows and shrinks.
func (p *Pen) Stamp(img *image.NRGBA, r draw.Rect, color draw.Color) {
	dst := r.Scaled(p.Scale)
	if dst.Empty() {
		return
	}
	if dst.H > 1.5*float32(img.Rect.Dy()) { // enlarged that much, its pixels would show
		p.addFilteredQuad(draw.Quad{Region: p.Frame.Place(img, dst.Size()), Dst: dst, Color: color})
		return
	}
	region, pixels := p.Frame.Stamp(img, dst)
	p.addFilteredQuad(draw.Quad{Region: region, Dst: pixels, Color: color})
}

// Image draws img stretched over r, and upside down if flip is set.
func (p *Pen) Image(img *image.NRGBA, r draw.Rect, color draw.Color, flip bool) {
	dst := r.Scaled(p.Scale)
	if dst.Empty() {
		return
	}
	if p.receding() {
		p.addReceding(draw.Quad{Dst: dst, Color: color, Sharp: p.PixelArt}, img, flip)
		return
	}
	if p.PixelArt { // the size is rounded by itself, so that it stays the same as the picture moves
		dst = draw.Rect{X: draw.Round(dst.X), Y: draw.Round(dst.Y), W: max(1, draw.Round(dst.W)), H: max(1, draw.Round(dst.H))}
	}
	region := p.Frame.Place(img, dst.Size())
	if flip {
		region.Src = upsideDown(region.Src)
	}
	p.addQuad(draw.Quad{Region: region, Dst: dst, Color: color})
}

// DrawRow draws the entity's children in box, as one row of a list. Meanwhile list.Row returns that row,
// and a click on the box selects it.
func (p *Pen) DrawRow(list *List, row int, box draw.Rect) {
	rowPen := *p
	rowPen.Box = box
	rowPen.Sized = [2]bool{true, true}
	rowPen.list = list
	rowPen.row = row
	rowPen.Spot(box, "")

	list.drawing = true
	list.drawnRow = row
	p.entity.drawChildren(&rowPen)
	list.drawing = false
}

// Pixels returns the smallest upright rectangle of the frame that r lies in.
func (p *Pen) Pixels(r draw.Rect) draw.Rect {
	q := draw.Quad{Dst: p.rect(r.Scaled(p.Scale)), Angle: p.angle}
	if !p.receding() {
		return q.Bounds()
	}
	corners := q.Corners()
	for i, corner := range corners {
		if p.plane.seen.Depth(corner) < nearestDepth { // it reaches past the eye, so it has no bounds
			return p.Clip
		}
		corners[i] = p.plane.seen.Project(corner)
	}
	return draw.BoundsOf(corners)
}

// addQuad draws a quad that is given in pixels, before the pen's transform and tint.
func (p *Pen) addQuad(q draw.Quad) {
	q.Sharp = p.PixelArt
	p.addFilteredQuad(q)
}

// addFilteredQuad is addQuad for a quad that says itself how its texture is filtered.
func (p *Pen) addFilteredQuad(q draw.Quad) {
	if p.receding() {
		p.addReceding(q, nil, false)
	} else {
		p.emit(q)
	}
}

// emit applies the pen's transform and tint to a quad, and adds it to the frame.
func (p *Pen) emit(q draw.Quad) {
	q.Dst = p.rect(q.Dst)
	q.Angle += p.angle
	q.Color = q.Color.Times(p.Tint)
	shareOfScreen := min(q.Dst.W*q.Dst.H/(p.screen.X*p.screen.Y), 1)
	if p.Spend(1 + max(0, shareOfScreen)*screenfulWork) {
		p.Frame.Add(q, p.Clip)
	}
}

// upsideDown returns the source rectangle that shows the same texels from the bottom up.
func upsideDown(src draw.Rect) draw.Rect {
	return draw.Rect{X: src.X, Y: src.Y + src.H, W: src.W, H: -src.H}
}
