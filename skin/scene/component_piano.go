package scene

import (
	"strconv"

	"github.com/stavefall/stavefall/skin/draw"
)

func init() {
	Register(Kind{Tag: "piano", Stage: Shaping, Build: buildPiano, Doc: "A playfield whose lanes are a piano's keys, fitted to the notes " +
		"and to the width of the box. It holds piano-lanes, piano-notes and piano-keys, as well as beat-lines, bursts, cover and on-line."})
}

const pitches, octave, whitesInOctave = 128, 12, 7

// keyPlaces is where the middle of each key of an octave lies, in white keys. The black keys of a
// group spread away from one another, as on a real piano.
var keyPlaces = [octave]float32{0.5, 0.92, 1.5, 2.08, 2.5, 3.5, 3.88, 4.5, 5, 5.5, 6.12, 6.5}

func isBlack(pitch int) bool { return 0b010101001010>>(pitch%octave)&1 == 1 }

func keyPlace(pitch int) float32 {
	return float32(pitch/octave*whitesInOctave) + keyPlaces[pitch%octave]
}

// keyboard is what a playfield has besides its columns, if it is a piano.
type keyboard struct {
	lowest, highest int // on screen; both are white
	shades          [shades]draw.Color
}

func buildPiano(a *Attrs) Component {
	f := &playfield{Field: &Field{}, keyboard: &keyboard{}, columns: make([]column, pitches), laneColors: make([]draw.Color, pitches)}
	if value := a.Value("of", "field", "the field", FieldType); value != nil {
		f.Field = value.field
	}
	widest := a.Number("key-width", "56", "the most that a white key is wide; keys are added on both sides until that holds")
	black := a.Number("black-width", "0.64", "a black key's width, in white keys")
	line := a.Length("line", "160", "from the near end of the box to where notes are hit, which is the length of the keys")
	f.keyboard.shades = [shades]draw.Color{
		Given: a.Color("given", "#999", "the colour of notes that play by themselves, and of keys that play no note"),
		Right: a.Color("right", "#3fe0ff", "the right hand's colour"),
		Left:  a.Color("left", "#ff62c8", "the left hand's colour"),
		Wrong: a.Color("wrong", "#f33", "the colour of a wrong note's key"),
	}
	if widest <= 0 || black <= 0 || black > 1 {
		a.Fail("key-width must be above 0, and black-width above 0 and at most 1")
	}
	a.fielded = true
	return Func(func(p *Pen) {
		if p.field != nil || len(f.Lanes) != pitches {
			return
		}
		f.fitKeys(p.Box.W/widest, black)
		f.enter(p, p.Box.W, line)
		f.laneWidth = f.box.W / f.keyboard.whites()
		for i, lane := range f.Lanes {
			f.laneColors[i] = f.keyboard.shades[lane.Shade]
		}
	})
}

// fitKeys lays out the keys that the field needs, and at least so many white ones.
// A key beyond them shares the column of the nearest, so that a press there still shows.
func (f *playfield) fitKeys(whites, blackWidth float32) {
	k := f.keyboard
	k.lowest, k.highest = f.Keys.Lowest, f.Keys.Highest
	for below := true; k.whites() < whites && k.highest-k.lowest < pitches-1; below = !below {
		if below {
			k.lowest = max(k.lowest-1, 0)
		} else {
			k.highest = min(k.highest+1, pitches-1)
		}
	}
	if isBlack(k.lowest) {
		k.lowest--
	}
	if isBlack(k.highest) {
		k.highest++
	}
	for i := range f.columns {
		pitch, width := k.nearest(i), float32(1)
		if isBlack(pitch) {
			width = blackWidth
		}
		f.columns[i] = column{keyPlace(pitch) - keyPlace(k.lowest) + 0.5 - width/2, width}
	}
}

func (k *keyboard) whites() float32 { return keyPlace(k.highest) - keyPlace(k.lowest) + 1 }

func (k *keyboard) nearest(pitch int) int { return min(max(pitch, k.lowest), k.highest) }

// inPiano returns a component that draws only within a piano.
func inPiano(paint func(*Pen, *playfield)) Component {
	return inField(func(p *Pen, f *playfield) {
		if f.keyboard != nil {
			paint(p, f)
		}
	})
}

// keyWords writes short words on notes and keys.
type keyWords struct {
	typeface *Typeface
	names    [octave][]byte // of the pitches, in the player's language
	text     []byte
}

func (a *Attrs) keyWords(size string) *keyWords {
	w := &keyWords{typeface: a.Typeface("heading", size)}
	if message, ok := a.resources.Message("piano.note-names"); ok && len(message.Forms) == octave {
		for i, form := range message.Forms {
			w.names[i] = []byte(form.Text)
		}
	}
	return w
}

// withOctave returns a pitch's whole name, such as C4, which is good until the next call.
func (w *keyWords) withOctave(pitch int) []byte {
	w.text = strconv.AppendInt(append(w.text[:0], w.names[pitch%octave]...), int64(pitch/octave-1), 10)
	return w.text
}

// write puts text at the near end of r, so far in from it. Text that is too wide is drawn smaller,
// and text that would then be illegible is left out.
func (w *keyWords) write(p *Pen, f *playfield, text []byte, r draw.Rect, inset float32, color draw.Color) {
	const smallest, step = 0.6, 8 // a share of the size, and how many steps there are up to it
	if color.A == 0 || len(text) == 0 {
		return
	}
	full := w.typeface.style.Size
	size := p.Set(w.typeface, text, draw.Vec{})
	if share := floor(step*r.W/size.X) / step; share < 1 {
		if share < smallest || p.Frame.Characters {
			return
		}
		w.typeface.style.Size *= share
		size = p.Set(w.typeface, text, draw.Vec{})
		w.typeface.style.Size = full
	}
	inset = min(inset, (r.H-size.Y)/2)
	at := draw.Rect{X: r.X + r.W/2, Y: r.Y + r.H - inset - size.Y/2}
	if f.Upward {
		at.Y = r.Y + inset + size.Y/2
	}
	if size.Y*smallest <= r.H {
		p.Text(w.typeface, at, centre, color)
	}
}

// blended returns a colour moved a share of the way to another.
func blended(from, to draw.Color, share float32) draw.Color {
	return draw.Color{R: mix(from.R, to.R, share), G: mix(from.G, to.G, share), B: mix(from.B, to.B, share), A: mix(from.A, to.A, share)}
}
