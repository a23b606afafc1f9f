package scene

import (
	"slices"

	"github.com/stavefall/stavefall/skin/draw"
)

// ID names an entity as it is written, and goes on naming it while the lines around it change.
type ID struct {
	File, Scene, Name string
	Nth               int // among the entities of that name, or of none, in that scene of that file
}

// identify gives an ID to each entity within a <skin> element.
func (e *Element) identify() {
	counts := map[ID]int{}
	for _, scene := range e.Children {
		for entity := range scene.entities {
			first := ID{File: e.File, Scene: scene.Get("name"), Name: entity.Get("name")}
			entity.ID, entity.ID.Nth = first, counts[first]
			counts[first]++
		}
	}
}

// Inspector notes where each entity of a canvas is drawn, and can draw it elsewhere, for an editor.
type Inspector struct {
	Units  Units           // of the Shifts
	Shifts map[ID]draw.Vec // how far entities are drawn from their places

	frame *draw.Frame
	seen  []Seen // back to front, and each before what is within it
}

// Seen is an entity as it was drawn. One in a list is seen once for each row.
type Seen struct {
	*Element
	Anchor string  // that it takes from its parent, unless it has a <place>
	Sized  [2]bool // likewise, as in Pen
	Unit   float32 // the pixels that it moves for each unit of shift
	Bound  bool    // it lies where its playfield says, whatever its own place

	quads, runs [2]int // the ranges of the frame that it and its children drew
}

// Begin forgets what was seen, before a frame is drawn.
func (in *Inspector) Begin(frame *draw.Frame) { in.frame, in.seen = frame, in.seen[:0] }

// enter shifts an entity that is about to draw, and returns what to call once it has.
func (in *Inspector) enter(e *entity) (leave func()) {
	if e.element == nil || e.element.Tag != "entity" {
		return func() {}
	}
	p, i := &e.pen, len(in.seen)
	unit, shift := in.Units.scale(p.screen), in.Shifts[e.element.ID]
	p.Box.X, p.Box.Y = p.Box.X+shift.X*unit/p.Scale, p.Box.Y+shift.Y*unit/p.Scale
	in.seen = append(in.seen, Seen{
		Element: e.element, Sized: p.Sized, Unit: unit * p.zoom,
		Anchor: anchorNames[max(0, slices.Index(anchorPoints, [2]float32{p.Anchor.X, p.Anchor.Y}))],
		Bound:  slices.ContainsFunc(e.components, func(c Component) bool { _, bound := c.(inField); return bound }),
	})
	quads, runs := len(p.Frame.Quads), len(p.Frame.Runs)
	return func() {
		in.seen[i].quads, in.seen[i].runs = [2]int{quads, len(p.Frame.Quads)}, [2]int{runs, len(p.Frame.Runs)}
	}
}

// marks returns the pixels that an entity and its children drew on.
func (in *Inspector) marks(s Seen) (marks []draw.Rect) {
	for _, quad := range in.frame.Quads[s.quads[0]:s.quads[1]] {
		if !quad.Glyph {
			marks = append(marks, quad.Dst)
		}
	}
	for _, run := range in.frame.Runs[s.runs[0]:s.runs[1]] {
		marks = append(marks, run.Box)
	}
	return marks
}

// At returns the entities that drew at a point in pixels, from the front, each followed by those that it is within.
func (in *Inspector) At(point draw.Vec) (found []Seen) {
	const thinnest = 6 // pixels that a hairline counts as, so that it can be clicked
	covers := func(r draw.Rect) bool {
		return r.Align(draw.Vec{X: max(r.W, thinnest), Y: max(r.H, thinnest)}, centre).Contains(point)
	}
	for _, s := range slices.Backward(in.seen) {
		if slices.ContainsFunc(in.marks(s), covers) && !slices.ContainsFunc(found, func(f Seen) bool { return f.ID == s.ID }) {
			found = append(found, s)
		}
	}
	return found
}

// Outline frames all that an entity drew, in white on black so that it shows on any skin.
func (in *Inspector) Outline(id ID) {
	whole := in.frame.Bounds()
	thickness := max(1, round(whole.H/CanvasHeight*1.5))
	for _, s := range in.seen {
		if s.ID != id {
			continue
		}
		if box := in.bounds(s); !box.Empty() {
			for ring, color := range []draw.Color{draw.White, {A: 1}} {
				grown := 2 * thickness * float32(ring+1)
				outer := box.Align(draw.Vec{X: box.W + grown, Y: box.H + grown}, centre).Intersect(whole)
				for _, side := range []draw.Vec{{}, {X: 1, Y: 1}} {
					for _, size := range []draw.Vec{{X: outer.W, Y: thickness}, {X: thickness, Y: outer.H}} {
						in.frame.Add(draw.Quad{Region: in.frame.Solid(), Dst: outer.Align(size, side), Color: color}, whole)
					}
				}
			}
		}
	}
}

func (in *Inspector) bounds(s Seen) (box draw.Rect) {
	for i, r := range in.marks(s) {
		if i == 0 {
			box = r
		}
		x, y := min(box.X, r.X), min(box.Y, r.Y)
		box = draw.Rect{X: x, Y: y, W: max(box.X+box.W, r.X+r.W) - x, H: max(box.Y+box.H, r.Y+r.H) - y}
	}
	return snap(box)
}
