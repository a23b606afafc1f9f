package component

import (
	"slices"

	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

func init() {
	scene.Register(scene.Kind{
		Tag: "notes", Stage: scene.Painting, Build: buildNotes,
		Doc: "In a playfield: draws the sprites `note`, `hold-head`, `hold-body` and `hold-tail`, " +
			"with `note-glow` behind each note in the lane's colour.",
	})
}

type notes struct {
	tap, head, body, tail, glow *laneSprites

	paint      scene.Paint
	missedTint draw.Color
	glowScale  float32
	tiled      bool
	tucked     bool
}

func buildNotes(a *scene.Attrs) scene.Component {
	n := &notes{
		tap:        newLaneSprites(a, "note"),
		head:       newLaneSprites(a, "hold-head", "note"),
		body:       newLaneSprites(a, "hold-body"),
		tail:       newLaneSprites(a, "hold-tail"),
		glow:       newLaneSprites(a, "note-glow"),
		paint:      a.Paint("normal"),
		missedTint: a.Color("missed", "#8888aa66", "the tint of a note that was missed"),
		glowScale:  a.Number("glow", "1.5", "the glow's width, in lanes"),
		tiled:      a.Option("body", "how `hold-body` fills a hold; tiles start at the tail", "stretch", "tile") == "tile",
		tucked:     a.Flag("tuck", "whether the body ends at the middles of the head and the tail, not at their pivots"),
	}
	return inPlayfield(a, func(p *scene.Pen, f *playfield) {
		for _, note := range slices.Backward(f.Notes) { // so that nearer notes lie on top
			n.drawNote(p, f, note)
		}
	})
}

func (n *notes) drawNote(p *scene.Pen, f *playfield, note scene.FieldNote) {
	head := n.tap.forNote(f, note)
	if note.Hold {
		head = n.head.forNote(f, note)
		n.drawBodyAndTail(p, f, note, head)
	}
	// A glow is shaped for its own skin's notes, so it does not show behind those of a pack above.
	if glow := n.glow.forNote(f, note); glow != nil && head != nil && glow.Layer >= head.Layer && !note.Missed {
		f.drawAt(p, glow, note.Lane, note.Head, n.glowScale, n.paint.On(glow, f.color(note.Lane)).Added())
	}
	f.drawAt(p, head, note.Lane, note.Head, 1, n.color(head, note))
}

func (n *notes) drawBodyAndTail(p *scene.Pen, f *playfield, note scene.FieldNote, head *scene.Sprite) {
	tail := n.tail.forNote(f, note)
	if body := n.body.forNote(f, note); body != nil {
		area := f.between(note.Lane, note.Head+n.tuck(f, head, note.Lane), note.Tail+n.tuck(f, tail, note.Lane))
		color := n.color(body, note)
		n.drawBody(p, f, body, area, color)
		if note.Held && !n.tucked { // drawing it again as light brightens it
			n.drawBody(p, f, body, area, color.Added())
		}
	}
	f.drawAt(p, tail, note.Lane, note.Tail, 1, n.color(tail, note))
}

// color returns the colour for one of a note's sprites.
func (n *notes) color(sprite *scene.Sprite, note scene.FieldNote) draw.Color {
	color := n.paint.On(sprite, draw.White)
	if note.Missed {
		return color.Times(n.missedTint)
	}
	return color
}

// tuck returns how far along the lane the body's end lies from the pivot of a head or tail.
func (n *notes) tuck(f *playfield, end *scene.Sprite, lane int) float32 {
	if !n.tucked || end == nil {
		return 0
	}
	height := end.At(draw.Vec{}, f.width(lane)).H
	return (end.Pivot.Y - 0.5) * height / f.laneLength()
}

func (n *notes) drawBody(p *scene.Pen, f *playfield, body *scene.Sprite, area draw.Rect, color draw.Color) {
	const thinnestTile = 2 // in pixels; a thinner tile looks the same stretched
	tile := area
	tile.H = body.At(draw.Vec{}, p.CrispWidth(body, area.W)).H
	if !n.tiled || tile.H*p.Scale < thinnestTile {
		f.drawStretched(p, body, area, color)
		return
	}
	tile.H = draw.Round(tile.H*p.Scale) / p.Scale // whole pixels leave no seams
	clip := p.Clip
	p.Clip = clipTo(p, area)
	for fromTail := float32(0); fromTail < area.H && p.Spend(1); fromTail += tile.H {
		tile.Y = area.Y + fromTail
		if f.Upward {
			tile.Y = area.Y + area.H - fromTail - tile.H
		}
		f.drawStretched(p, body, tile, color)
	}
	p.Clip = clip
}
