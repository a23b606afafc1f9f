package scene

import (
	"strings"

	"github.com/stavefall/stavefall/skin/draw"
)

func init() {
	Register(Kind{Tag: "hints", Stage: Painting, Build: buildHints,
		Doc: "A row of keycaps and what each key does. They can be clicked, and shrink to fit the box, or in a terminal wrap."})
}

type hints struct {
	*compiler
	value    *Value
	typeface *Typeface
	paint    Paint
	keycap   func() *Sprite
	keyColor draw.Color
	gap      float32
	line     writing
	labels   map[string]string // from a key's name to what its cap says
}

func buildHints(a *Attrs) Component {
	return &hints{
		compiler: a.compiler, value: a.Value("of", "hints", "the hints", HintsType), labels: map[string]string{},
		typeface: a.Typeface("body", "17"), paint: a.Paint("normal"),
		keycap: a.Sprite("keycap", "keycap", "the sprite behind each key's name"), keyColor: a.Color("key-color", "#fff", "of the keys' names"),
		gap: a.Number("gap", "24", "the space between hints"),
	}
}

func (h *hints) Draw(p *Pen) {
	size := h.run(p, draw.Vec{}, false)
	if size.X > p.Box.W && !p.Frame.Characters {
		p.Transform(p.Box.W/size.X, 0)
	}
	box := p.Box.Align(size, p.Anchor)
	h.run(p, draw.Vec{X: box.X, Y: box.Y}, true)
}

// run goes along the hints from a corner, drawing them or only measuring, and returns their size.
// A hint may name several keys, separated by spaces. Characters cannot shrink, so they wrap.
func (h *hints) run(p *Pen, corner draw.Vec, drawing bool) draw.Vec {
	m := h.measures(p)
	x, y, width := corner.X, corner.Y, float32(0)
	for _, hint := range h.value.hints() {
		if p.Frame.Characters && x > corner.X && h.hint(p, hint, m, x, y, false)-corner.X > p.Box.W {
			x, y = corner.X, y+m.tall
		}
		x = h.hint(p, hint, m, x, y, drawing)
		x, width = x+m.gap, max(width, x-corner.X)
	}
	return draw.Vec{X: width, Y: y + m.tall - corner.Y}
}

// hint draws or measures one hint, and returns where it ends.
func (h *hints) hint(p *Pen, hint Hint, m hintMeasures, x, y float32, drawing bool) float32 {
	var key string
	for key = range strings.FieldsSeq(hint.Key) {
		h.line.text = append(h.line.text[:0], h.label(key)...)
		keycap := draw.Rect{X: x, Y: y, W: max(m.narrowest, p.Set(h.typeface, h.line.text, draw.Vec{}).X+m.pad), H: m.tall}
		if x += keycap.W + m.between; drawing {
			if !p.Frame.Characters { // it would straddle rows
				p.Sprite(h.keycap(), keycap, draw.White)
			}
			p.Text(h.typeface, keycap, centre, h.keyColor)
			p.Spot(keycap, key)
		}
	}
	h.writeWord(h.line.reset(), hint.Word)
	words := draw.Rect{X: x, Y: y, W: p.Set(h.typeface, h.line.text, draw.Vec{}).X + m.space, H: m.tall}
	if drawing {
		p.Text(h.typeface, words, draw.Vec{X: 1, Y: 0.5}, h.line.colorIn(h.paint))
		p.Spot(words, key)
	}
	return x + words.W
}

// hintMeasures are a keycap's height, least width and padding, and the room after a cap, before the words and after them.
type hintMeasures struct{ tall, narrowest, pad, between, space, gap float32 }

func (h *hints) measures(p *Pen) hintMeasures {
	if column := 1 / p.Scale; p.Frame.Characters {
		return hintMeasures{tall: cellHeight * column, between: column, gap: 2 * column}
	}
	tall := h.typeface.style.Size * 1.55
	return hintMeasures{tall, tall, tall / 2, tall / 8, tall / 5, h.gap}
}

func (h *hints) label(key string) string {
	label, known := h.labels[key]
	if !known {
		label = keyLabel(h.resources, key)
		h.labels[key] = label
	}
	return label
}

// KeyLabels starts the messages that say what is written on keys. Any key may have one.
const KeyLabels = "key."

// keyLabel returns what is written on a key: the message "key.NAME", or else its name in capitals.
func keyLabel(resources Resources, key string) string {
	if label, ok := resources.Message(KeyLabels + key); ok {
		return label.Forms[0].Text
	}
	return strings.ToUpper(key)
}
