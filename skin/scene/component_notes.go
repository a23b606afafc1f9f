package scene

import (
	"slices"

	"github.com/stavefall/stavefall/skin/draw"
)

func init() {
	Register(Kind{Tag: "notes", Stage: Painting, Build: buildNotes, Doc: "In a playfield: the sprites `note`, `hold-head`, " +
		"`hold-body` and `hold-tail`, over `note-glow` in the lane's colour."})
}

type notes struct {
	tap, head, body, tail, glow *laneSprites
	paint                       Paint
	missed                      draw.Color
	glowScale                   float32
	tiled, tucked               bool
}

func buildNotes(a *Attrs) Component {
	n := notes{
		tap: a.laneSprites("note"), head: a.laneSprites("hold-head", "note"), body: a.laneSprites("hold-body"),
		tail: a.laneSprites("hold-tail"), glow: a.laneSprites("note-glow"), paint: a.Paint("normal"),
		missed: a.Color("missed", "#8888aa66", "tints a note that was missed"), glowScale: a.Number("glow", "1.5", "the glow's width, in lanes"),
		tiled:  a.Option("body", "how `hold-body` fills a hold; tiles start at the tail", "stretch", "tile") == "tile",
		tucked: a.Flag("tuck", "whether the body runs under half of the head and the tail, instead of between their pivots"),
	}
	return inField(func(p *Pen, f *playfield) {
		for _, note := range slices.Backward(f.Notes) {
			n.draw(p, f, note)
		}
	})
}

func (n *notes) draw(p *Pen, f *playfield, note FieldNote) {
	tint := draw.White
	if note.Missed {
		tint = n.missed
	}
	head := n.tap.on(f, note.Lane, note.Division)
	if note.Hold {
		body, tail := n.body.on(f, note.Lane, note.Division), n.tail.on(f, note.Lane, note.Division)
		head = n.head.on(f, note.Lane, note.Division)
		area := f.between(note.Lane, note.Head+n.tuck(f, head, note.Lane), note.Tail+n.tuck(f, tail, note.Lane))
		color := n.paint.On(body, draw.White).Times(tint)
		if n.drawBody(p, f, body, area, color); note.Held && !n.tucked {
			n.drawBody(p, f, body, area, color.Added())
		}
		f.stand(p, tail, note.Lane, note.Tail, 1, n.paint.On(tail, draw.White).Times(tint))
	}
	// A glow is shaped for its own skin's notes, so it does not show behind those of a pack above.
	if glow := n.glow.on(f, note.Lane, note.Division); glow != nil && head != nil && glow.Layer >= head.Layer && !note.Missed {
		f.stand(p, glow, note.Lane, note.Head, n.glowScale, n.paint.On(glow, f.color(note.Lane)).Added())
	}
	f.stand(p, head, note.Lane, note.Head, 1, n.paint.On(head, draw.White).Times(tint))
}

// tuck returns how far along the lane the body's end lies from the pivot of a head or tail.
func (n *notes) tuck(f *playfield, end *Sprite, lane int) float32 {
	if !n.tucked || end == nil {
		return 0
	}
	return (end.Pivot.Y - 0.5) * end.At(draw.Vec{}, f.width(lane)).H / max(f.reach, -f.reach, 1)
}

func (n *notes) drawBody(p *Pen, f *playfield, body *Sprite, area draw.Rect, color draw.Color) {
	const thinnest = 2 // pixels; a thinner tile looks the same stretched
	if body == nil {
		return
	}
	tile := area
	if tile.H = body.At(draw.Vec{}, p.crisp(body, area.W)).H; !n.tiled || tile.H*p.Scale < thinnest {
		f.stretch(p, body, area, color)
		return
	}
	tile.H = round(tile.H*p.Scale) / p.Scale // whole pixels leave no seams
	clip := p.Clip
	p.Clip = snap(p.Pixels(area)).Intersect(clip)
	for along := float32(0); along < area.H && p.spend(1); along += tile.H {
		if tile.Y = area.Y + along; f.Upward {
			tile.Y = area.Y + area.H - along - tile.H
		}
		f.stretch(p, body, tile, color)
	}
	p.Clip = clip
}
