package component

import (
	"strings"

	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

func init() {
	scene.Register(scene.Kind{
		Tag: "hints", Stage: scene.Painting, Build: buildHints,
		Doc: "Draws a row of keycaps, each followed by what the key does. They can be clicked. " +
			"The row shrinks to fit the box; in a terminal it wraps.",
	})
}

type hints struct {
	value    *scene.Value
	typeface *scene.Typeface
	paint    scene.Paint
	keycap   func() *scene.Sprite
	keyColor draw.Color
	gap      float32
	labels   keyLabels

	messageKey string      // of the hint being drawn
	message    *scene.Text // the message that messageKey names
}

// hintSpacing is the distances within a row of hints.
type hintSpacing struct {
	height      float32 // of the row
	minCapWidth float32
	capPadding  float32 // both sides of a key's label together
	afterCap    float32
	beforeWords float32
	afterWords  float32
}

func buildHints(a *scene.Attrs) scene.Component {
	h := &hints{
		value:    a.Value("of", "hints", "the hints to draw", scene.HintsType),
		typeface: a.Typeface("body", "17"),
		paint:    a.Paint("normal"),
		keycap:   a.Sprite("keycap", "keycap", "the sprite behind each key's name"),
		keyColor: a.Color("key-color", "#fff", "the colour of the keys' names"),
		gap:      a.Number("gap", "24", "the space between hints"),
		labels:   newKeyLabels(a),
	}
	h.message = a.Word(func() string { return h.messageKey })
	return h
}

// pass says whether laying hints out also draws them.
type pass bool

const (
	measuring pass = false
	drawing   pass = true
)

func (h *hints) Draw(p *scene.Pen) {
	size := h.layOut(p, draw.Vec{}, measuring)
	if size.X > p.Box.W && !p.Frame.Characters {
		p.Transform(p.Box.W/size.X, 0)
	}
	box := p.Box.Align(size, p.Anchor)
	h.layOut(p, draw.Vec{X: box.X, Y: box.Y}, drawing)
}

// layOut places the hints from a top left corner, and returns their size.
func (h *hints) layOut(p *scene.Pen, corner draw.Vec, mode pass) draw.Vec {
	spacing := h.spacing(p)
	at := corner
	var width float32
	for _, hint := range h.value.Hints() {
		canWrap := p.Frame.Characters && at.X > corner.X // a terminal's characters cannot shrink
		if canWrap && h.layOutHint(p, hint, spacing, at, measuring)-corner.X > p.Box.W {
			at = draw.Vec{X: corner.X, Y: at.Y + spacing.height}
		}
		right := h.layOutHint(p, hint, spacing, at, mode)
		width = max(width, right-corner.X)
		at.X = right + spacing.afterWords
	}
	return draw.Vec{X: width, Y: at.Y + spacing.height - corner.Y}
}

// layOutHint places one hint, and returns its right edge. A hint may name several keys, separated by
// spaces. A click on its words presses the last of them.
func (h *hints) layOutHint(p *scene.Pen, hint scene.Hint, spacing hintSpacing, at draw.Vec, mode pass) float32 {
	var lastKey string
	for key := range strings.FieldsSeq(hint.Key) {
		shown := key
		if p.ButtonFor != nil {
			shown = p.ButtonFor(key)
		}
		label := p.Set(h.typeface, h.labels.of(shown), draw.Vec{})
		keycap := draw.Rect{X: at.X, Y: at.Y, W: max(spacing.minCapWidth, label.X+spacing.capPadding), H: spacing.height}
		if mode == drawing {
			if !p.Frame.Characters { // in a terminal the cap would straddle two rows
				p.Sprite(h.keycap(), keycap, draw.White)
			}
			p.Text(h.typeface, keycap, draw.Center, h.keyColor)
			p.Spot(keycap, key)
		}
		at.X += keycap.W + spacing.afterCap
		lastKey = key
	}
	h.messageKey = hint.Word
	size := p.Set(h.typeface, h.message.Expand(), draw.Vec{})
	words := draw.Rect{X: at.X, Y: at.Y, W: size.X + spacing.beforeWords, H: spacing.height}
	if mode == drawing {
		p.Text(h.typeface, words, draw.Vec{X: 1, Y: 0.5}, h.message.Color(h.paint))
		p.Spot(words, lastKey)
	}
	return at.X + words.W
}

func (h *hints) spacing(p *scene.Pen) hintSpacing {
	if p.Frame.Characters {
		column := 1 / p.Scale
		return hintSpacing{height: draw.CharacterHeight * column, afterCap: column, afterWords: 2 * column}
	}
	height := h.typeface.Style.Size * 1.55
	return hintSpacing{
		height:      height,
		minCapWidth: height,
		capPadding:  height / 2,
		afterCap:    height / 8,
		beforeWords: height / 5,
		afterWords:  h.gap,
	}
}
