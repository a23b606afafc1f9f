package component

import (
	"strconv"

	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

// mostSigns is how many sharps or flats a note can have.
const mostSigns = 2

// pianoLabels writes short names on a piano's notes and keys.
type pianoLabels struct {
	typeface  *scene.Typeface
	noteNames [octave][]byte          // in the player's language
	signs     [2*mostSigns + 1][]byte // from a double flat to a double sharp
	buffer    []byte
}

func newPianoLabels(a *scene.Attrs, defaultSize string) *pianoLabels {
	l := &pianoLabels{typeface: a.Typeface("heading", defaultSize)}
	readForms(a, "piano.note-names", l.noteNames[:])
	readForms(a, "piano.accidentals", l.signs[:])
	return l
}

// readForms fills texts from a message that is a list of just as many.
func readForms(a *scene.Attrs, key string, texts [][]byte) {
	if message, ok := a.Resources().Message(key); ok && len(message.Forms) == len(texts) {
		for i, form := range message.Forms {
			texts[i] = []byte(form.Text)
		}
	}
}

// name returns the name of a note as it is spelt, such as Bb or Bb4. If the accidental does not fit
// the pitch, the key's usual name stands in. The bytes are good until the next call.
func (l *pianoLabels) name(pitch, accidental int, withOctave bool) []byte {
	letter := pitch - accidental // the pitch of the white key that it is named after
	isUsual := accidental == 0 || accidental == 1 && isBlack(pitch)
	if isUsual || max(accidental, -accidental) > mostSigns || letter < 0 || isBlack(letter) {
		letter = pitch
		accidental = 0
	}
	l.buffer = append(l.buffer[:0], l.noteNames[letter%octave]...)
	l.buffer = append(l.buffer, l.signs[accidental+mostSigns]...)
	if withOctave {
		l.buffer = strconv.AppendInt(l.buffer, int64(letter/octave-1), 10)
	}
	return l.buffer
}

// draw writes text in r, at a distance of inset from the end that is nearer the player.
// Text that is too wide is drawn smaller, and text that would then be illegible is left out.
func (l *pianoLabels) draw(p *scene.Pen, f *playfield, text []byte, r draw.Rect, inset float32, color draw.Color) {
	const (
		minScale   = 0.6
		scaleSteps = 8 // each size of a glyph takes room in the atlas, so only a few are used
	)
	if color.A == 0 || len(text) == 0 {
		return
	}
	size := p.Set(l.typeface, text, draw.Vec{})
	if scale := draw.RoundDown(scaleSteps*r.W/size.X) / scaleSteps; scale < 1 {
		if scale < minScale || p.Frame.Characters {
			return
		}
		fullSize := l.typeface.Style.Size
		l.typeface.Style.Size *= scale
		size = p.Set(l.typeface, text, draw.Vec{})
		l.typeface.Style.Size = fullSize
	}
	inset = min(inset, (r.H-size.Y)/2)
	at := draw.Rect{X: r.X + r.W/2, Y: r.Y + r.H - inset - size.Y/2}
	at.X = min(at.X, draw.RoundDown(f.box.X+f.box.W-size.X/2)-1) // a pixel font cannot shrink to fit the last key
	if f.Upward {
		at.Y = r.Y + inset + size.Y/2
	}
	if size.Y*minScale <= r.H {
		p.Text(l.typeface, at, draw.Center, color)
	}
}
