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
	colors   []draw.Color // one, or one for each option of a choice
	pick     func() int   // the index in colors
	untinted draw.Color   // white, at the paint's opacity and in its blend
	layer    int          // of the skin that the component is written in
}

// Paint reads the attributes color, opacity and blend. The blend's default is "normal" or "add".
func (a *Attrs) Paint(blend string) Paint {
	names, pick := a.alternatives(a.String("color", "#fff", "the colour; its name may contain a {choice}"))
	p := Paint{pick: pick, layer: a.element.Layer}
	for _, name := range names {
		p.colors = append(p.colors, a.parseColor(name))
	}
	p.untinted = draw.White.Faded(a.Number("opacity", "1", "the opacity, from 0 to 1"))
	blends := []string{"normal", "add"}
	if blend == "add" {
		blends = []string{"add", "normal"}
	}
	if a.Option("blend", "whether it covers what is behind or adds light to it", blends...) == "add" {
		p.untinted = p.untinted.Added()
	}
	return p
}

// Color returns the colour for shapes and text.
func (p Paint) Color() draw.Color { return p.colors[p.pick()].Times(p.untinted) }

// On returns the colour for a sprite, with a further tint. A sprite from a skin above the component's
// keeps its own colours, and takes only the opacity and the blend.
func (p Paint) On(sprite *Sprite, tint draw.Color) draw.Color {
	color := p.colors[p.pick()].Times(tint)
	if sprite != nil && sprite.Layer > p.layer {
		return p.untinted.Faded(color.A)
	}
	return color.Times(p.untinted)
}

// Color reads one colour.
func (a *Attrs) Color(name, fallback, doc string) draw.Color {
	return a.parseColor(a.String(name, fallback, doc))
}

// Colors reads colours separated by spaces.
func (a *Attrs) Colors(name, doc string) []draw.Color {
	var colors []draw.Color
	for written := range strings.FieldsSeq(a.String(name, "", doc)) {
		colors = append(colors, a.parseColor(written))
	}
	return colors
}

func (a *Attrs) parseColor(written string) draw.Color {
	layout := a.Resources().Layout()
	color, ok := layout.Color(written)
	if !ok {
		fix := text.Suggest(written, slices.Collect(maps.Keys(layout.Palette)))
		a.Fail("%q is neither a named colour nor one such as #ff8800%s", written, fix)
	}
	return color
}
