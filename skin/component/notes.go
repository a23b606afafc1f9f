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
			"with `note-glow` behind each note in the lane's colour. Other games' songs also need `roll-head`, `roll-body`, `roll-tail`, " +
			"`note-lift`, `note-mine`, `note-fake`, `note-open` and `open-body`, and `note-star` over each note of a star power phrase.",
	})
}

type notes struct {
	kinds      [scene.FakeKind + 1]noteSprites
	glow, star *laneSprites
	all        []*laneSprites
	beats      *beatPalette

	paint       scene.Paint
	stance      stance
	missedTint  draw.Color
	fakeOpacity float32
	glowScale   float32
	lightsTail  bool
	bodies      holdBodies
}

// noteSprites are those of one kind of note. The last three are for one that has a length.
type noteSprites struct{ tap, head, body, tail *laneSprites }

func buildNotes(a *scene.Attrs) scene.Component {
	n := &notes{
		beats:       newBeatPalette(a),
		paint:       a.Paint("normal"),
		missedTint:  a.Color("missed", "#8888aa66", "the tint of a note that was missed"),
		glowScale:   a.Number("glow", "1.5", "the glow's width, in lanes"),
		bodies:      readHoldBodies(a),
		stance:      readStance(a),
		lightsTail:  a.Flag("light-tail", "whether a hold's tail brightens while it is held, as its body does"),
		fakeOpacity: a.Number("fake-opacity", "0.4", "the opacity of a fake note, which is never judged"),
	}
	n.findSprites(a)
	return inPlayfield(a, func(p *scene.Pen, f *playfield) {
		for _, sprites := range n.all {
			sprites.prepare(f)
		}
		// Nearer notes lie on top, but all lie on the bars of open notes.
		for _, open := range [...]bool{true, false} {
			for _, note := range slices.Backward(f.Notes) {
				if f.order.isOpen(note.Lane) == open {
					n.drawNote(p, f, note)
				}
			}
		}
	})
}

func (n *notes) findSprites(a *scene.Attrs) {
	named := func(names ...string) *laneSprites {
		sprites := newLaneSprites(a, names...)
		n.all = append(n.all, sprites)
		return sprites
	}
	byBeat := func(names ...string) *laneSprites {
		sprites := named(names...)
		sprites.beats = n.beats
		return sprites
	}
	plain := noteSprites{tap: byBeat("note"), head: byBeat("hold-head", "note"), body: byBeat("hold-body"), tail: byBeat("hold-tail")}
	roll := noteSprites{tap: plain.tap, head: byBeat("roll-head", "hold-head", "note"), body: named("roll-body"), tail: named("roll-tail")}
	bar := named("note-open")
	for kind := range n.kinds {
		n.kinds[kind] = plain
	}
	n.kinds[scene.RollKind] = roll
	n.kinds[scene.OpenKind] = noteSprites{tap: bar, head: bar, body: named("open-body")}
	n.kinds[scene.LiftKind].tap = named("note-lift")
	n.kinds[scene.MineKind].tap = named("note-mine")
	n.kinds[scene.FakeKind].tap = byBeat("note-fake", "note")
	n.glow = named("note-glow")
	n.star = named("note-star")
}

func (n *notes) drawNote(p *scene.Pen, f *playfield, note scene.FieldNote) {
	sprites := n.kinds[note.Kind]
	isBar := f.order.isOpen(note.Lane)
	if isBar {
		sprites = n.kinds[scene.OpenKind]
	}
	head := sprites.tap.forNote(f, note)
	if note.Hold {
		head = sprites.head.forNote(f, note)
		n.drawBodyAndTail(p, f, note, sprites, head)
	}
	if head.sprite == nil {
		return
	}
	if isBar {
		n.drawBar(p, f, note, head)
	} else {
		n.drawGlow(p, f, note, head)
		f.drawAt(p, head, n.stance, note.Lane, note.Head, 1, n.color(head, note))
	}
	if star := n.star.forNote(f, note); note.Starred && !note.Missed && star.sprite != nil {
		f.drawFrame(p, star, n.stance, p.Ambient(), f.at(note.Lane, note.Head), f.laneWidth, n.color(star, note))
	}
}

// drawBar draws an open note across all the lanes. It is as thick as it would be across a guitar's five.
func (n *notes) drawBar(p *scene.Pen, f *playfield, note scene.FieldNote, bar *look) {
	const frets = 5
	area := bar.sprite.At(f.at(note.Lane, note.Head), p.CrispWidth(bar.sprite, frets*f.laneWidth))
	area.X, area.W = f.box.X, f.box.W
	bar.draw(p, p.Ambient(), area, draw.Vec{}, 0, n.color(bar, note), false)
}

func (n *notes) drawGlow(p *scene.Pen, f *playfield, note scene.FieldNote, head *look) {
	glow := n.glow.forNote(f, note)
	// A glow is shaped for its own skin's notes, so it does not show behind those of a pack above.
	fits := glow.sprite != nil && glow.sprite.Layer >= head.sprite.Layer
	if !fits || note.Missed || (note.Kind != scene.PlainKind && note.Kind != scene.RollKind) {
		return
	}
	color := f.color(note.Lane)
	if f.Options.ByBeat {
		color = n.beats.color(note.Division)
	}
	f.drawAt(p, glow, n.stance, note.Lane, note.Head, n.glowScale, n.paint.On(glow.sprite, color).Added())
}

func (n *notes) drawBodyAndTail(p *scene.Pen, f *playfield, note scene.FieldNote, sprites noteSprites, head *look) {
	tail := &look{}
	if sprites.tail != nil {
		tail = sprites.tail.forNote(f, note)
	}
	if body := sprites.body.forNote(f, note); body.sprite != nil {
		n.bodies.draw(p, f, note, hold{head: head, body: body, tail: tail}, n.color(body, note))
	}
	f.drawAt(p, tail, stance{alongLane: true}, note.Lane, note.Tail, 1, n.color(tail, note))
	if note.Held && n.lightsTail {
		f.drawAt(p, tail, stance{alongLane: true}, note.Lane, note.Tail, 1, n.color(tail, note).Added())
	}
}

// color returns the colour for one of a note's sprites.
func (n *notes) color(l *look, note scene.FieldNote) draw.Color {
	color := n.paint.On(l.sprite, draw.White)
	switch {
	case note.Missed:
		return color.Times(n.missedTint)
	case note.Kind == scene.FakeKind:
		return color.Faded(n.fakeOpacity)
	}
	return color
}
