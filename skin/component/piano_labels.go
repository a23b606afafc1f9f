package component

import (
	"strconv"

	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

// pianoLabels writes short names on a piano's notes and keys.
type pianoLabels struct {
	typeface  *scene.Typeface
	noteNames [octave][]byte // in the player's language
	buffer    []byte
}

func newPianoLabels(a *scene.Attrs, defaultSize string) *pianoLabels {
	l := &pianoLabels{typeface: a.Typeface("heading", defaultSize)}
	if message, ok := a.Resources().Message("piano.note-names"); ok && len(message.Forms) == octave {
		for i, form := range message.Forms {
			l.noteNames[i] = []byte(form.Text)
		}
	}
	return l
}

// nameWithOctave returns a name such as C4. The bytes are good until the next call.
func (l *pianoLabels) nameWithOctave(pitch int) []byte {
	l.buffer = append(l.buffer[:0], l.noteNames[pitch%octave]...)
	l.buffer = strconv.AppendInt(l.buffer, int64(pitch/octave-1), 10)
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
	if f.Upward {
		at.Y = r.Y + inset + size.Y/2
	}
	if size.Y*minScale <= r.H {
		p.Text(l.typeface, at, draw.Center, color)
	}
}
