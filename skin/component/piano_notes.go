package component

import (
	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

func init() {
	scene.Register(scene.Kind{
		Tag: "piano-notes", Stage: scene.Painting, Build: buildPianoNotes,
		Doc: "In a piano: draws each note as a bar in its hand's colour, as long as the note sounds. " +
			"Its name comes from the messages `piano.note-names` and `piano.accidentals`. " +
			"Its finger is written on a badge: above the name or, on a short note, beside it.",
	})
}

type pianoNotes struct {
	bar, glow  func() *scene.Sprite
	paint      scene.Paint
	labels     *pianoLabels
	badges     fingerBadges
	nameColor  draw.Color
	badgeColor draw.Color
	blackTint  draw.Color
	missedTint draw.Color
	gap        float32
	shortest   float32
	glowReach  float32
}

// noteLayers is the order of drawing. Notes that play by themselves lie under the player's,
// and the notes of white keys under those of black keys.
var noteLayers = [...]struct{ given, black bool }{
	{given: true, black: false},
	{given: true, black: true},
	{given: false, black: false},
	{given: false, black: true},
}

func buildPianoNotes(a *scene.Attrs) scene.Component {
	n := &pianoNotes{
		bar:        a.Sprite("sprite", "piano-note", "the sprite of a bar"),
		glow:       a.Sprite("glow", "piano-glow", "the sprite of the light around a note that is being played"),
		paint:      a.Paint("normal"),
		labels:     newPianoLabels(a, "17"),
		nameColor:  a.Color("name-color", "#000", "the colour of the notes' names; a clear colour hides them"),
		badgeColor: a.Color("badge-color", "#000", "the tint of the badges behind the fingers' numbers; a clear colour hides the fingers"),
		blackTint:  a.Color("black", "#bbb", "the tint of the notes of black keys"),
		missedTint: a.Color("missed", "#8888aa66", "the tint of a note that was missed"),
		gap:        a.Number("gap", "2", "the space between one bar and the next"),
		shortest:   a.Number("shortest", "16", "the least length of a bar"),
		glowReach:  a.Number("glow-reach", "12", "how far the light reaches beyond the bar"),
	}
	n.badges = newFingerBadges(a, n.labels.typeface)
	return inPiano(a, func(p *scene.Pen, f *playfield) {
		for _, layer := range noteLayers {
			for _, note := range f.Notes {
				given := note.Shade == scene.Given
				if given == layer.given && isBlack(note.Lane) == layer.black {
					n.drawNote(p, f, note)
				}
			}
		}
		n.drawNames(p, f)
		n.drawFingers(p, f)
	})
}

// areaOf returns where a note lies, if any of it is on screen.
func (n *pianoNotes) areaOf(f *playfield, note scene.FieldNote) (area draw.Rect, shown bool) {
	unit := 1 / f.laneLength() // as a share of the lane
	tail := max(note.Tail-n.gap*unit, note.Head+n.shortest*unit)
	if tail <= 0 || note.Lane < f.keyboard.lowest || note.Lane > f.keyboard.highest {
		return area, false
	}
	area = f.between(note.Lane, max(note.Head, 0), tail)
	gap := min(n.gap, area.W/8)
	area.X += gap / 2
	area.W -= gap
	return area, true
}

func (n *pianoNotes) drawNote(p *scene.Pen, f *playfield, note scene.FieldNote) {
	area, shown := n.areaOf(f, note)
	if !shown {
		return
	}
	if note.Struck && !note.Missed {
		glow := n.glow()
		around := draw.Around(area.At(draw.Center), draw.Vec{X: area.W + 2*n.glowReach, Y: area.H + 2*n.glowReach})
		f.drawStretched(p, glow, around, n.paint.On(glow, n.restingColor(f, note)).Added())
	}
	if p.Frame.Characters { // in a terminal the sprite's corners would be larger than the note
		p.Fill(area, n.color(f, note))
	} else {
		f.drawStretched(p, n.bar(), area, n.paint.On(n.bar(), n.color(f, note)))
	}
}

// restingColor returns the colour of a note that has been neither struck nor missed.
func (n *pianoNotes) restingColor(f *playfield, note scene.FieldNote) draw.Color {
	color := f.keyboard.colors[note.Shade]
	if isBlack(note.Lane) {
		return color.Times(n.blackTint)
	}
	return color
}

func (n *pianoNotes) color(f *playfield, note scene.FieldNote) draw.Color {
	color := n.restingColor(f, note)
	switch {
	case note.Missed:
		return color.Times(n.missedTint)
	case note.Struck:
		return whitened(color, 0.35)
	}
	return color
}

// drawNames writes the names over all the bars. A name that is wider than its bar gets a head as wide as it needs.
func (n *pianoNotes) drawNames(p *scene.Pen, f *playfield) {
	for _, note := range f.Notes {
		area, shown := n.areaOf(f, note)
		if !shown || !n.isNamed(f, note) {
			continue
		}
		head := n.headOf(p, f, note, area)
		switch {
		case p.PixelArt: // its bars narrow to whole multiples of their sprite, which may not hold the name
			p.Fill(head, n.color(f, note))
		case head.W > area.W:
			f.drawStretched(p, n.bar(), head, n.paint.On(n.bar(), n.color(f, note)))
		}
		n.labels.draw(p, f, n.nameOf(p, f, note), head, n.gap*2, n.nameColor)
	}
}

func (n *pianoNotes) isNamed(f *playfield, note scene.FieldNote) bool {
	return !f.Unnamed && n.nameColor.A > 0 && note.Shade != scene.Given && !note.Missed
}

// headOf returns the end of a bar that its name is written on. It is wider than the bar if the name is.
func (n *pianoNotes) headOf(p *scene.Pen, f *playfield, note scene.FieldNote, bar draw.Rect) draw.Rect {
	const widest = 1.5 // white keys; any wider, and it would be taken for another key's note
	if p.Frame.Characters || !n.isNamed(f, note) {
		return bar
	}
	name := p.Set(n.labels.typeface, n.nameOf(p, f, note), draw.Vec{})
	width := max(bar.W, min(name.X+2*n.gap, widest*f.laneWidth))
	nearEnd := draw.Vec{X: 0.5, Y: 1}
	if f.Upward {
		nearEnd.Y = 0
	}
	return bar.Align(draw.Vec{X: width, Y: min(bar.H, name.Y+4*n.gap)}, nearEnd)
}

// nameOf returns a note's name, which is good until the next call.
func (n *pianoNotes) nameOf(p *scene.Pen, f *playfield, note scene.FieldNote) []byte {
	pitch := note.Lane
	// A lone letter would be taken for the computer's key.
	withOctave := f.Lanes[pitch].Key != "" && !isBlack(pitch) && note.Accidental == 0 && !p.Frame.Characters
	return n.labels.name(pitch, note.Accidental, withOctave)
}

// drawFingers draws the badges over all the notes, since one that stands beside its note reaches into the next lane.
func (n *pianoNotes) drawFingers(p *scene.Pen, f *playfield) {
	const inkWhiten = 0.45 // how much whiter the number is than its note
	size := n.badges.size(p)
	for i, note := range f.Notes {
		area, shown := n.areaOf(f, note)
		if !shown || !isFinger(note.Finger) || n.badgeColor.A == 0 || note.Missed || area.H < size.Y/2 {
			continue
		}
		badge := draw.Rect{X: area.X + (area.W-size.X)/2, W: size.X, H: size.Y}
		head := n.headOf(p, f, note, area)
		inset := min(2*n.gap, (area.H-size.Y)/2) // from the end that is nearer the player
		pastName := 3*n.gap + size.Y
		isShort := n.isNamed(f, note) && area.H < pastName+size.Y
		if isShort {
			badge.X = head.X + head.W
		} else if n.isNamed(f, note) {
			inset = pastName
		}
		badge.Y = area.Y + area.H - inset - size.Y
		if f.Upward {
			badge.Y = area.Y + inset
		}
		if isShort && !n.isFree(f, badge, i) {
			badge.X = head.X - badge.W
		}
		n.badges.draw(p, note.Finger, badge, n.badgeColor, whitened(f.keyboard.colors[note.Shade], inkWhiten))
	}
}

// isFree reports whether a badge is within the playfield, and clear of the notes that start near its own.
func (n *pianoNotes) isFree(f *playfield, badge draw.Rect, own int) bool {
	const neighbours = 6 // on each side, in the order of the notes
	if badge.X+badge.W > f.box.X+f.box.W {
		return false
	}
	middle := draw.Around(badge.At(draw.Center), draw.Vec{X: badge.W / 2, Y: badge.H / 2})
	for _, note := range f.Notes[max(0, own-neighbours):min(own+1+neighbours, len(f.Notes))] {
		if area, shown := n.areaOf(f, note); shown && note.Shade != scene.Given && !area.Intersect(middle).Empty() {
			return false
		}
	}
	return true
}
