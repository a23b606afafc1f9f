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
}

func buildNotes(a *Attrs) Component {
	n := notes{
		tap: a.laneSprites("note"), head: a.laneSprites("hold-head", "note"), body: a.laneSprites("hold-body"),
		tail: a.laneSprites("hold-tail"), glow: a.laneSprites("note-glow"), paint: a.Paint("normal"),
		missed: a.Color("missed", "#8888aa66", "tints a note that was missed"), glowScale: a.Number("glow", "1.5", "the glow's width, in lanes"),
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
	head := n.tap.of(f, note.Lane)
	if note.Hold {
		body, tail := n.body.of(f, note.Lane), n.tail.of(f, note.Lane)
		area, color := f.between(note.Lane, note.Head, note.Tail), n.paint.On(body, draw.White).Times(tint)
		if f.stretch(p, body, area, color); note.Held {
			f.stretch(p, body, area, color.Added())
		}
		f.stand(p, tail, note.Lane, note.Tail, 1, n.paint.On(tail, draw.White).Times(tint))
		head = n.head.of(f, note.Lane)
	}
	// A glow is shaped for its own skin's notes, so it does not show behind those of a pack above.
	if glow := n.glow.of(f, note.Lane); glow != nil && head != nil && glow.Layer >= head.Layer && !note.Missed {
		f.stand(p, glow, note.Lane, note.Head, n.glowScale, n.paint.On(glow, f.color(note.Lane)).Added())
	}
	f.stand(p, head, note.Lane, note.Head, 1, n.paint.On(head, draw.White).Times(tint))
}
