package inspect

import (
	"slices"

	"github.com/stavefall/stavefall/internal/skin/markup"
	"github.com/stavefall/stavefall/skin/draw"
)

// Source is the XML behind something that was drawn.
type Source struct {
	Component *markup.Element
	Entity    *markup.Element // the <entity> or <scene> that holds it

	extent // what it drew, with any entities that it lays out
}

// EnterComponent notes a component that is about to draw, and returns what to call once it has.
func (in *Inspector) EnterComponent(source Source) (leave func()) {
	i := len(in.sources)
	in.sources = append(in.sources, source)
	drawn := in.measure()
	return func() { in.sources[i].extent = drawn() }
}

// SourceAt returns the component that drew what is in front at a point in pixels, or nil.
// A line of text fills its box. For any other quad, showsAt says whether it can be seen at the point.
func (in *Inspector) SourceAt(point draw.Vec, showsAt func(draw.Quad, draw.Vec) bool) *Source {
	frontQuad := len(in.frame.Quads) - 1
	for frontQuad >= 0 && (in.frame.Quads[frontQuad].Glyph || !showsAt(in.frame.Quads[frontQuad], point)) {
		frontQuad--
	}
	for i, run := range slices.Backward(in.frame.Runs) {
		if run.Above > frontQuad && run.Color != (draw.Color{}) && run.Box.Contains(point) {
			return in.innermost(func(s Source) bool { return s.runs.contains(i) })
		}
	}
	return in.innermost(func(s Source) bool { return s.quads.contains(frontQuad) })
}

// innermost returns the last source that drew something. Any others that did are around it, as a <list> is around its rows.
func (in *Inspector) innermost(drew func(Source) bool) *Source {
	for _, source := range slices.Backward(in.sources) {
		if drew(source) {
			return &source
		}
	}
	return nil
}
