package component

import (
	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

func init() {
	scene.Register(scene.Kind{
		Tag: "piano-notes", Stage: scene.Painting, Build: buildPianoNotes,
		Doc: "In a piano: draws each note as a bar in its hand's colour, as long as the note sounds. " +
			"Its name comes from the message `piano.note-names`.",
	})
}

type pianoNotes struct {
	bar, glow  func() *scene.Sprite
	paint      scene.Paint
	labels     *pianoLabels
	nameColor  draw.Color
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
		blackTint:  a.Color("black", "#bbb", "the tint of the notes of black keys"),
		missedTint: a.Color("missed", "#8888aa66", "the tint of a note that was missed"),
		gap:        a.Number("gap", "2", "the space between one bar and the next"),
		shortest:   a.Number("shortest", "16", "the least length of a bar"),
		glowReach:  a.Number("glow-reach", "12", "how far the light reaches beyond the bar"),
	}
	return inPiano(a, func(p *scene.Pen, f *playfield) {
		for _, layer := range noteLayers {
			for _, note := range f.Notes {
				given := note.Shade == scene.Given
				if given == layer.given && isBlack(note.Lane) == layer.black {
					n.drawNote(p, f, note)
				}
			}
		}
	})
}

func (n *pianoNotes) drawNote(p *scene.Pen, f *playfield, note scene.FieldNote) {
	pitch := note.Lane
	unit := 1 / f.laneLength() // as a share of the lane
	tail := max(note.Tail-n.gap*unit, note.Head+n.shortest*unit)
	if tail <= 0 || pitch < f.keyboard.lowest || pitch > f.keyboard.highest {
		return
	}
	area := f.between(pitch, max(note.Head, 0), tail)
	gap := min(n.gap, area.W/8)
	area.X += gap / 2
	area.W -= gap

	color := f.keyboard.colors[note.Shade]
	if isBlack(pitch) {
		color = color.Times(n.blackTint)
	}
	if note.Missed {
		color = color.Times(n.missedTint)
	} else if note.Struck {
		glow := n.glow()
		around := draw.Around(area.At(draw.Center), draw.Vec{X: area.W + 2*n.glowReach, Y: area.H + 2*n.glowReach})
		f.drawStretched(p, glow, around, n.paint.On(glow, color).Added())
		color = whitened(color, 0.35)
	}
	if p.Frame.Characters { // in a terminal the sprite's corners would be larger than the note
		p.Fill(area, color)
	} else {
		f.drawStretched(p, n.bar(), area, n.paint.On(n.bar(), color))
	}

	if note.Shade == scene.Given || note.Missed {
		return
	}
	name := n.labels.noteNames[pitch%octave]
	if f.Lanes[pitch].Key != "" && !isBlack(pitch) && !p.Frame.Characters { // a lone letter would be taken for the computer's key
		name = n.labels.nameWithOctave(pitch)
	}
	n.labels.draw(p, f, name, area, n.gap*2, n.nameColor)
}
