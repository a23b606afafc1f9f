// Package repaint works out the least drawing that turns one frame into the next, for a display that
// keeps its picture. It knows no graphics library, and nothing of what the frames show.
//
// A software renderer's time goes by the pixels that it fills. So the screen is cut into tiles, and a
// tile is drawn only if its quads have changed. Even then, what lies under an opaque quad is left out,
// and so are the clear margins of sprites.
package repaint

import (
	"hash/maphash"
	"image"
	"iter"
	"math"

	"github.com/stavefall/stavefall/skin/draw"
)

// A tile's size in pixels. Smaller tiles save pixels, and cost triangles.
const tileWidth, tileHeight = 16, 16

// Plan is what to draw over the previous frame.
type Plan struct {
	Areas   []image.Rectangle // the pixels that may change; no two overlap
	Opaque  []draw.Quad       // fill the Areas exactly once, so they need no blending
	Blended []draw.Quad       // go over those, back to front
}

// Planner compares each frame with the one before. The zero Planner knows no frame, so its first plan draws all.
type Planner struct {
	plan   Plan
	screen image.Rectangle
	grid   image.Rectangle // the screen, in tiles
	tiles  []tile          // row by row
	layers []layer         // the frame's quads that show, back to front, after one of black
	merger merger
}

type tile struct {
	look    uint64 // a hash of the layers that show in it
	shown   uint64 // its look in the previous frame
	base    int32  // the highest layer that hides all below it here
	changed bool
}

type layer struct {
	draw.Quad
	pixels image.Rectangle // outside which it draws nothing
}

var (
	seed  = maphash.MakeSeed()
	black = draw.Color{A: 1}
)

// Plan returns what turns the previous frame into this one. It is valid until the next call.
func (p *Planner) Plan(frame *draw.Frame) *Plan {
	p.resize(image.Rect(0, 0, frame.Width, frame.Height))
	p.findLayers(frame)
	p.findChanges()
	p.spreadUnderTurnedQuads()

	p.plan.Areas = p.plan.Areas[:0]
	p.plan.Opaque = p.plan.Opaque[:0]
	p.plan.Blended = p.plan.Blended[:0]
	p.plan.Areas = append(p.plan.Areas, p.areas(p.screen, func(t *tile) bool { return t.changed })...)
	for i := range p.layers {
		p.addPieces(int32(i))
	}
	return &p.plan
}

func (p *Planner) resize(screen image.Rectangle) {
	if screen != p.screen {
		p.screen = screen
		p.grid = tilesTouching(screen)
		p.tiles = make([]tile, p.grid.Dx()*p.grid.Dy())
	}
}

func (p *Planner) findLayers(frame *draw.Frame) {
	background := draw.Quad{Region: frame.Solid(), Dst: frame.Bounds(), Color: black}
	p.layers = append(p.layers[:0], layer{background, p.screen})
	for i := range frame.Quads {
		q := &frame.Quads[i]
		if pixels := inkedPixels(q).Intersect(p.screen); !pixels.Empty() {
			p.layers = append(p.layers, layer{*q, pixels})
		}
	}
}

// inkedPixels returns the pixels that q covers, less the clear margins of its image.
func inkedPixels(q *draw.Quad) image.Rectangle {
	covered := q.Outline().Bounds()
	if q.Angle != 0 || q.Ink.Empty() || q.Src.W == 0 || q.Src.H == 0 {
		return covered
	}
	// Where a point of the texture is drawn, or the quad's nearest edge.
	x := func(u float32) int { return nearest(q.Dst.X + q.Dst.W*min(max((u-q.Src.X)/q.Src.W, 0), 1)) }
	y := func(v float32) int { return nearest(q.Dst.Y + q.Dst.H*min(max((v-q.Src.Y)/q.Src.H, 0), 1)) }
	ink := image.Rect(x(q.Ink.X), y(q.Ink.Y), x(q.Ink.X+q.Ink.W), y(q.Ink.Y+q.Ink.H))
	return covered.Intersect(ink.Inset(-1)) // a pixel to spare, for the rounding
}

func nearest(x float32) int { return int(math.Round(float64(x))) }

// findChanges gives each tile its base and its look, and marks those whose look is new.
func (p *Planner) findChanges() {
	const mix = 0x9E3779B97F4A7C15 // odd, with its bits well spread
	for i := range p.layers {
		l := &p.layers[i]
		look := maphash.Comparable(seed, l.Quad)
		var hidden image.Rectangle
		if l.Opaque && l.Color.A >= 1 && l.Angle == 0 {
			hidden = p.tilesWithin(l.pixels)
		}
		for at, t := range p.tilesIn(tilesTouching(l.pixels)) {
			if at.In(hidden) {
				t.base = int32(i)
				t.look = 0
			}
			t.look = (t.look^t.look>>32)*mix + look
		}
	}
	for i := range p.tiles {
		t := &p.tiles[i]
		t.changed = t.look != t.shown
		t.shown = t.look
	}
}

// spreadUnderTurnedQuads is needed because a turned quad cannot be cut into tiles. If any tile under
// one is drawn, all must be, and from a base that lies below it.
func (p *Planner) spreadUnderTurnedQuads() {
	for spreading := true; spreading; {
		spreading = false
		for i := range p.layers {
			l := &p.layers[i]
			if l.Angle == 0 || !p.touchesChange(l) {
				continue
			}
			for _, t := range p.tilesIn(tilesTouching(l.pixels)) {
				spreading = spreading || !t.changed
				t.changed = true
				if t.base > int32(i) {
					t.base = 0
				}
			}
		}
	}
}

func (p *Planner) touchesChange(l *layer) bool {
	for _, t := range p.tilesIn(tilesTouching(l.pixels)) {
		if t.changed {
			return true
		}
	}
	return false
}

// addPieces adds to the plan the parts of a layer that show in changed tiles.
func (p *Planner) addPieces(index int32) {
	l := &p.layers[index]
	if l.Angle != 0 {
		if p.touchesChange(l) {
			p.plan.Blended = append(p.plan.Blended, l.Quad)
		}
		return
	}
	if l.Opaque {
		areas := p.areas(l.pixels, func(t *tile) bool { return t.changed && t.base == index })
		p.plan.Opaque = appendPieces(p.plan.Opaque, l.Quad, areas)
	}
	areas := p.areas(l.pixels, func(t *tile) bool { return t.changed && t.base < index })
	p.plan.Blended = appendPieces(p.plan.Blended, l.Quad, areas)
}

func appendPieces(pieces []draw.Quad, whole draw.Quad, areas []image.Rectangle) []draw.Quad {
	for _, area := range areas {
		piece := whole
		piece.Crop(draw.RectOf(area))
		pieces = append(pieces, piece)
	}
	return pieces
}

// areas returns, as few rectangles, those of the pixels that lie in wanted tiles. They are valid until the next call.
func (p *Planner) areas(pixels image.Rectangle, wanted func(*tile) bool) []image.Rectangle {
	p.merger.reset()
	span := tilesTouching(pixels)
	for y := span.Min.Y; y < span.Max.Y; y++ {
		row := p.tiles[y*p.grid.Dx():]
		for x := span.Min.X; x < span.Max.X; x++ {
			from := x
			for x < span.Max.X && wanted(&row[x]) {
				x++
			}
			if x > from {
				p.merger.add(image.Rect(from*tileWidth, y*tileHeight, x*tileWidth, (y+1)*tileHeight).Intersect(pixels))
			}
		}
		p.merger.endRow()
	}
	return p.merger.areas
}

// tilesIn yields each tile of a span, with its column and row.
func (p *Planner) tilesIn(span image.Rectangle) iter.Seq2[image.Point, *tile] {
	return func(yield func(image.Point, *tile) bool) {
		for y := span.Min.Y; y < span.Max.Y; y++ {
			for x := span.Min.X; x < span.Max.X; x++ {
				if !yield(image.Pt(x, y), &p.tiles[y*p.grid.Dx()+x]) {
					return
				}
			}
		}
	}
}

// tilesTouching returns the tiles that hold any of some pixels of the screen.
func tilesTouching(pixels image.Rectangle) image.Rectangle {
	return image.Rectangle{Min: tileAt(pixels.Min), Max: tileFrom(pixels.Max)}
}

// tilesWithin returns the tiles that some pixels cover whole. The screen's edge may cut the last ones short.
func (p *Planner) tilesWithin(pixels image.Rectangle) image.Rectangle {
	within := image.Rectangle{Min: tileFrom(pixels.Min), Max: tileAt(pixels.Max)}
	if pixels.Max.X == p.screen.Max.X {
		within.Max.X = p.grid.Max.X
	}
	if pixels.Max.Y == p.screen.Max.Y {
		within.Max.Y = p.grid.Max.Y
	}
	return within
}

// tileAt returns the tile that holds a pixel.
func tileAt(pixel image.Point) image.Point { return image.Pt(pixel.X/tileWidth, pixel.Y/tileHeight) }

// tileFrom returns the first tile that starts at or after a pixel.
func tileFrom(pixel image.Point) image.Point {
	return tileAt(pixel.Add(image.Pt(tileWidth-1, tileHeight-1)))
}
