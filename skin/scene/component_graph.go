package scene

import (
	"math"

	"github.com/stavefall/stavefall/skin/draw"
)

func init() {
	Register(Kind{Tag: "graph", Stage: Painting, Doc: "Draws a series across the box.", Build: buildGraph})
}

type graph struct {
	value                *Value
	low, high, thickness float32
	paint                Paint
}

func buildGraph(a *Attrs) Component {
	g := graph{value: a.Need("of", "the series", SeriesType), paint: a.Paint("normal")}
	g.low, g.high = a.Number("min", "0", "the number at the bottom"), a.Number("max", "1", "the number at the top")
	g.thickness = a.Number("thickness", "2", "of a line or a tick, or of the gap between bars")
	return map[string]Func{"bars": g.bars, "line": g.line, "ticks": g.ticks}[a.Option("style",
		"ticks run from min on the left to max on the right, and the earlier ones fade", "bars", "line", "ticks")]
}

func (g graph) bars(p *Pen) {
	series := g.value.series()
	width := p.Box.W / float32(len(series))
	gap := min(g.thickness, width/2)
	for i, n := range series {
		height := p.Box.H * share(n, g.low, g.high)
		p.Fill(draw.Rect{X: p.Box.X + float32(i)*width + gap/2, Y: p.Box.Y + p.Box.H - height, W: width - gap, H: height}, g.paint.Color())
	}
}

func (g graph) line(p *Pen) {
	series, started := g.value.series(), false
	var from draw.Vec
	for i, n := range series {
		if math.IsNaN(n) {
			continue
		}
		to := p.Box.At(draw.Vec{X: (float32(i) + 0.5) / float32(len(series)), Y: 1 - share(n, g.low, g.high)})
		if started {
			p.Line(from, to, g.thickness, g.paint.Color())
		}
		p.Fill(draw.Around(to, draw.Vec{X: g.thickness, Y: g.thickness}), g.paint.Color())
		from, started = to, true
	}
}

func (g graph) ticks(p *Pen) {
	series := g.value.series()
	for i, n := range series {
		age := float32(i+1) / float32(len(series))
		at := p.Box.At(draw.Vec{X: share(n, g.low, g.high), Y: 0.5})
		p.Fill(draw.Around(at, draw.Vec{X: g.thickness, Y: p.Box.H}), g.paint.Color().Faded(age*age))
	}
}
