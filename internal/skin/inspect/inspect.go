// Package inspect notes where the entities of a scene are drawn, so that an editor can pick and move them,
// and say which line of XML drew a pixel. It knows no kind of component and writes no file.
package inspect

import (
	"slices"

	"github.com/stavefall/stavefall/internal/skin/markup"
	"github.com/stavefall/stavefall/skin/draw"
)

// Inspector is for an editor. It notes where each entity of a canvas is drawn, and can draw it elsewhere.
type Inspector struct {
	Units  draw.Units             // of the Shifts
	Shifts map[markup.ID]draw.Vec // how far entities are drawn from their places

	frame   *draw.Frame
	seen    []Seen   // back to front, and each before its children
	sources []Source // likewise
}

// Seen is an entity as it was drawn. One in a list is seen once for each row.
type Seen struct {
	*markup.Element
	Anchor string  // its parent's anchor, which it keeps unless it has a <place>
	Sized  [2]bool // its parent's Pen.Sized, likewise
	Unit   float32 // the pixels that it moves for each unit of shift
	Pinned bool    // it lies where its playfield says, so it cannot be moved; see scene.Attrs.Pin

	extent // what it and its children drew
}

// Move is an entity, and how far an editor has moved it, in the units of the pack being edited.
type Move struct {
	Seen
	By draw.Vec
}

// extent is a part of a frame.
type extent struct{ quads, runs span }

// span is a range of indexes.
type span struct{ from, to int }

func (s span) contains(index int) bool { return s.from <= index && index < s.to }

// Begin forgets what was seen. Call it before a frame is drawn.
func (in *Inspector) Begin(frame *draw.Frame) {
	in.frame = frame
	in.seen = in.seen[:0]
	in.sources = in.sources[:0]
}

// Enter notes an entity that is about to draw, and returns what to call once it has.
func (in *Inspector) Enter(entity Seen) (leave func()) {
	i := len(in.seen)
	in.seen = append(in.seen, entity)
	drawn := in.measure()
	return func() { in.seen[i].extent = drawn() }
}

// measure returns a function that says what has been drawn since this call.
func (in *Inspector) measure() func() extent {
	firstQuad := len(in.frame.Quads)
	firstRun := len(in.frame.Runs)
	return func() extent {
		return extent{quads: span{firstQuad, len(in.frame.Quads)}, runs: span{firstRun, len(in.frame.Runs)}}
	}
}

// At returns the entities that drew at a point in pixels, from the front, each followed by its parents.
func (in *Inspector) At(point draw.Vec) []Seen {
	const thinnest = 6 // the pixels that a hairline counts as, so that it can be clicked
	covers := func(r draw.Rect) bool {
		return r.Align(draw.Vec{X: max(r.W, thinnest), Y: max(r.H, thinnest)}, draw.Center).Contains(point)
	}
	var found []Seen
	for _, s := range slices.Backward(in.seen) {
		listed := slices.ContainsFunc(found, func(f Seen) bool { return f.ID == s.ID })
		if !listed && slices.ContainsFunc(in.drawnAreas(s), covers) {
			found = append(found, s)
		}
	}
	return found
}

// Outline frames all that an entity drew, in white within black so that it shows on any skin.
func (in *Inspector) Outline(id markup.ID) {
	thickness := max(1, draw.Round(in.frame.Bounds().H/draw.CanvasHeight*1.5))
	for _, s := range in.seen {
		if s.ID != id {
			continue
		}
		if box := in.bounds(s); !box.Empty() {
			in.drawRing(box, thickness, thickness, draw.White)
			in.drawRing(box, 2*thickness, thickness, draw.Color{A: 1})
		}
	}
}

// drawRing draws the four sides of a rectangle whose outer edge lies a margin outside box.
func (in *Inspector) drawRing(box draw.Rect, margin, thickness float32, color draw.Color) {
	whole := in.frame.Bounds()
	outer := box.Align(draw.Vec{X: box.W + 2*margin, Y: box.H + 2*margin}, draw.Center).Intersect(whole)
	for _, corner := range []draw.Vec{{X: 0, Y: 0}, {X: 1, Y: 1}} {
		for _, side := range []draw.Vec{{X: outer.W, Y: thickness}, {X: thickness, Y: outer.H}} {
			in.frame.Add(draw.Quad{Region: in.frame.Solid(), Dst: outer.Align(side, corner), Color: color}, whole)
		}
	}
}

// drawnAreas returns the rectangles, in pixels, that an entity and its children drew on.
func (in *Inspector) drawnAreas(s Seen) []draw.Rect {
	var areas []draw.Rect
	for _, quad := range in.frame.Quads[s.quads.from:s.quads.to] {
		if !quad.Glyph {
			areas = append(areas, quad.Bounds())
		}
	}
	for _, run := range in.frame.Runs[s.runs.from:s.runs.to] {
		areas = append(areas, run.Box)
	}
	return areas
}

// bounds returns the smallest rectangle of whole pixels around all that an entity drew.
func (in *Inspector) bounds(s Seen) draw.Rect {
	var box draw.Rect
	for i, r := range in.drawnAreas(s) {
		if i == 0 {
			box = r
		}
		x, y := min(box.X, r.X), min(box.Y, r.Y)
		box = draw.Rect{X: x, Y: y, W: max(box.X+box.W, r.X+r.W) - x, H: max(box.Y+box.H, r.Y+r.H) - y}
	}
	return box.Snapped()
}
