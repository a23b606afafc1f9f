package scene

import "github.com/stavefall/stavefall/skin/draw"

func init() {
	Register(Kind{Tag: "piano-notes", Stage: Painting, Build: buildPianoNotes,
		Doc: "In a piano: each note as a bar as long as it sounds, in its hand's colour, with its name from the message `piano.note-names`."})
}

type pianoNotes struct {
	bar, glow            func() *Sprite
	paint                Paint
	words                *keyWords
	name, black, missed  draw.Color
	gap, shortest, reach float32
}

func buildPianoNotes(a *Attrs) Component {
	n := pianoNotes{
		bar: a.Sprite("sprite", "piano-note", "the bar"), glow: a.Sprite("glow", "piano-glow", "the light around one that is being played"),
		paint: a.Paint("normal"), words: a.keyWords("17"), name: a.Color("name-color", "#000", "of the notes' names; a clear colour hides them"),
		black: a.Color("black", "#bbb", "tints the notes of black keys"), missed: a.Color("missed", "#8888aa66", "tints a note that was missed"),
		gap: a.Number("gap", "2", "between one bar and the next"), shortest: a.Number("shortest", "16", "the least length of a bar"),
		reach: a.Number("glow-reach", "12", "how far the light reaches"),
	}
	return inPiano(func(p *Pen, f *playfield) {
		// Given notes lie under the player's, and white keys' notes under black keys'.
		for _, layer := range [...]struct{ given, black bool }{{true, false}, {true, true}, {false, false}, {false, true}} {
			for _, note := range f.Notes {
				if (note.Shade == Given) == layer.given && isBlack(note.Lane) == layer.black {
					n.draw(p, f, note)
				}
			}
		}
	})
}

func (n *pianoNotes) draw(p *Pen, f *playfield, note FieldNote) {
	unit := 1 / max(f.reach, -f.reach, 1)
	tail := max(note.Tail-n.gap*unit, note.Head+n.shortest*unit)
	if tail <= 0 || f.keyboard.nearest(note.Lane) != note.Lane {
		return
	}
	area := f.between(note.Lane, max(note.Head, 0), tail)
	gap := min(n.gap, area.W/8)
	area.X, area.W = area.X+gap/2, area.W-gap
	color := f.keyboard.shades[note.Shade]
	if isBlack(note.Lane) {
		color = color.Times(n.black)
	}
	switch glow := n.glow(); {
	case note.Missed:
		color = color.Times(n.missed)
	case note.Struck:
		around := draw.Around(area.At(centre), draw.Vec{X: area.W + 2*n.reach, Y: area.H + 2*n.reach})
		f.stretch(p, glow, around, n.paint.On(glow, color).Added())
		color = whitened(color, 0.35)
	}
	if p.Frame.Characters { // a bar's corners are larger than such a note
		p.Fill(area, color)
	} else {
		f.stretch(p, n.bar(), area, n.paint.On(n.bar(), color))
	}
	name := n.words.names[note.Lane%octave]
	if f.Lanes[note.Lane].Key != "" && !isBlack(note.Lane) && !p.Frame.Characters { // a lone letter would be taken for the computer's key
		name = n.words.withOctave(note.Lane)
	}
	if note.Shade != Given && !note.Missed {
		n.words.write(p, f, name, area, n.gap*2, n.name)
	}
}
