package scene

import (
	"maps"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/internal/text"
	"github.com/stavefall/stavefall/skin/draw"
)

// Paint is how a component colours what it draws.
type Paint struct {
	colors []draw.Color
	pick   func() int
	plain  draw.Color // white, at the paint's opacity and in its blend
	layer  int
}

// Paint reads the attributes color, opacity and blend. The blend's default is "normal" or "add".
func (a *Attrs) Paint(blend string) Paint {
	p := Paint{layer: a.element.Layer}
	var names []string
	names, p.pick = a.variants(a.String("color", "#fff", "a colour, which may be named with a {choice}"))
	for _, name := range names {
		p.colors = append(p.colors, a.color(name))
	}
	p.plain = draw.White.Faded(a.Number("opacity", "1", "from 0 to 1"))
	blends := []string{"normal", "add"}
	if blend == "add" {
		slices.Reverse(blends)
	}
	if a.Option("blend", "whether it covers what is behind or adds light to it", blends...) == "add" {
		p.plain = p.plain.Added()
	}
	return p
}

// Color reads one colour.
func (a *Attrs) Color(name, fallback, doc string) draw.Color {
	return a.color(a.String(name, fallback, doc))
}

// Colors reads colours separated by spaces.
func (a *Attrs) Colors(name, doc string) (colors []draw.Color) {
	for written := range strings.FieldsSeq(a.String(name, "", doc)) {
		colors = append(colors, a.color(written))
	}
	return colors
}

func (a *Attrs) color(written string) draw.Color {
	layout := a.resources.Layout()
	color, ok := layout.color(written)
	if !ok {
		a.Fail("%q is neither a named colour nor one such as #ff8800%s", written, text.Suggest(written, slices.Collect(maps.Keys(layout.Palette))))
	}
	return color
}

// Color returns the colour for shapes and text.
func (p Paint) Color() draw.Color { return p.colors[p.pick()].Times(p.plain) }

// On returns the colour for a sprite, further tinted. A pack's own sprite keeps its own colours
// unless that pack asks for the tint, so only the opacity and blend reach it from a skin below.
func (p Paint) On(sprite *Sprite, tint draw.Color) draw.Color {
	color := p.colors[p.pick()].Times(tint)
	if sprite != nil && sprite.Layer > p.layer {
		return p.plain.Faded(color.A)
	}
	return color.Times(p.plain)
}
