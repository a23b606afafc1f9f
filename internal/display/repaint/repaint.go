// Package repaint works out the least drawing that turns one frame into the next, for a display that
// keeps its picture. It knows no graphics library, and nothing of what the frames show.
//
// A software renderer's time goes by the pixels that it fills. So the screen is cut into tiles, and a
// tile is drawn only if its quads have changed. Even then, what lies under an opaque quad is left out,
// and so are the clear margins of sprites. The display also keeps a second picture, the underlay, of the
// still quads at the bottom of each tile. So a note that crosses a backdrop costs a copy and the note.
package repaint

import (
	"hash/maphash"
	"image"
	"math"

	"github.com/stavefall/stavefall/skin/draw"
)

// A tile's size in pixels. Smaller tiles save pixels, and cost triangles.
const tileWidth, tileHeight = 16, 16

// Plan is what turns the previous frame into the next. Its fields are carried out in order.
type Plan struct {
	Opaque []draw.Quad       // replace parts of the underlay; no two overlap, and they need no blending
	Still  []draw.Quad       // are blended over those on the underlay, back to front
	Areas  []image.Rectangle // are copied from the underlay to the picture, which changes nowhere else
	Moving []draw.Quad       // are blended over those on the picture, back to front
}

// Planner compares each frame with the one before. The zero Planner knows no frame, so its first plan draws all.
type Planner struct {
	plan   Plan
	screen image.Rectangle
	grid   image.Rectangle // the screen, in tiles
	tiles  []tile          // row by row
	layers []layer         // the frame's quads that show, back to front, after one of black
	merger merger

	looks, previousLooks map[uint64]bool // of the layers of this frame and the one before
}

type tile struct {
	look    uint64 // a hash of the layers that show in it
	shown   uint64 // its look in the previous frame
	base    int32  // the highest layer that hides all below it here
	changed bool

	// These are set only while it is changed.
	top       int32  // the highest layer of its underlay
	topFound  bool   // a layer that moves lies above that
	underLook uint64 // a hash of the layers from base to top

	underShown uint64 // the underLook of what the underlay holds
}

// stale reports whether the tile's underlay must be drawn.
func (t *tile) stale() bool { return t.changed && t.underLook != t.underShown }

type layer struct {
	draw.Quad
	pixels image.Rectangle // outside which it draws nothing
	look   uint64          // a hash of the quad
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
	p.findUnderlays()

	p.plan = Plan{Opaque: p.plan.Opaque[:0], Still: p.plan.Still[:0], Areas: p.plan.Areas[:0], Moving: p.plan.Moving[:0]}
	p.plan.Areas = append(p.plan.Areas, p.areas(p.screen, func(t *tile) bool { return t.changed })...)
	for i := range p.layers {
		p.addPieces(int32(i))
	}
	for i := range p.tiles {
		t := &p.tiles[i]
		t.underShown = t.underLook
	}
	return &p.plan
}

func (p *Planner) resize(screen image.Rectangle) {
	if screen != p.screen {
		p.screen = screen
		p.grid = tilesTouching(screen)
		p.tiles = make([]tile, p.grid.Dx()*p.grid.Dy())
		p.looks = map[uint64]bool{}
		p.previousLooks = map[uint64]bool{}
	}
}

func (p *Planner) findLayers(frame *draw.Frame) {
	p.looks, p.previousLooks = p.previousLooks, p.looks
	clear(p.looks)
	p.layers = p.layers[:0]
	p.addLayer(&draw.Quad{Region: frame.Solid(), Dst: frame.Bounds(), Color: black})
	for i := range frame.Quads {
		p.addLayer(&frame.Quads[i])
	}
}

func (p *Planner) addLayer(q *draw.Quad) {
	if pixels := inkedPixels(q).Intersect(p.screen); !pixels.Empty() {
		look := maphash.Comparable(seed, *q)
		p.layers = append(p.layers, layer{*q, pixels, look})
		p.looks[look] = true
	}
}

// inkedPixels returns the pixels that q covers, less the clear margins of its image.
func inkedPixels(q *draw.Quad) image.Rectangle {
	covered := q.Bounds().Pixels()
	if !q.Upright() || q.Ink.Empty() || q.Src.W == 0 || q.Src.H == 0 {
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
	for i := range p.layers {
		l := &p.layers[i]
		var hidden image.Rectangle
		if l.Opaque && l.Color.A >= 1 && l.Upright() {
			hidden = p.tilesWithin(l.pixels)
		}
		for at, t := range p.tilesIn(tilesTouching(l.pixels)) {
			if at.In(hidden) {
				t.base = int32(i)
				t.look = 0
			}
			t.look = withLayer(t.look, l)
		}
	}
	for i := range p.tiles {
		t := &p.tiles[i]
		t.changed = t.look != t.shown
		t.shown = t.look
	}
}

// withLayer returns the look of some layers once another lies on them.
func withLayer(look uint64, l *layer) uint64 {
	const mix = 0x9E3779B97F4A7C15 // odd, with its bits well spread
	return (look^look>>32)*mix + l.look
}

func (p *Planner) touchesChange(l *layer) bool {
	for _, t := range p.tilesIn(tilesTouching(l.pixels)) {
		if t.changed {
			return true
		}
	}
	return false
}

// findUnderlays gives each changed tile its underlay: its base, and the layers on that up to the first that has moved.
func (p *Planner) findUnderlays() {
	for i := range p.layers {
		l := &p.layers[i]
		index := int32(i)
		still := p.previousLooks[l.look]
		for _, t := range p.tilesIn(tilesTouching(l.pixels)) {
			switch {
			case !t.changed || index < t.base:
			case index == t.base:
				t.top = index
				t.topFound = false
				t.underLook = l.look
			case still && !t.topFound:
				t.top = index
				t.underLook = withLayer(t.underLook, l)
			default:
				t.topFound = true
			}
		}
	}
}

// addPieces adds to the plan the parts of a layer that must be drawn.
func (p *Planner) addPieces(index int32) {
	l := &p.layers[index]
	if !p.touchesChange(l) {
		return
	}
	isBase := func(t *tile) bool { return t.stale() && t.base == index }
	isStill := func(t *tile) bool { return t.stale() && t.base < index && index <= t.top }
	isMoving := func(t *tile) bool { return t.changed && t.top < index }
	p.plan.Opaque = appendPieces(p.plan.Opaque, l.Quad, p.areas(l.pixels, isBase))
	p.plan.Still = appendPieces(p.plan.Still, l.Quad, p.areas(l.pixels, isStill))
	p.plan.Moving = appendPieces(p.plan.Moving, l.Quad, p.areas(l.pixels, isMoving))
}

func appendPieces(pieces []draw.Quad, whole draw.Quad, areas []image.Rectangle) []draw.Quad {
	for _, area := range areas {
		piece := whole
		piece.Crop(draw.RectOf(area))
		pieces = append(pieces, piece)
	}
	return pieces
}
