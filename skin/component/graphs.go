package component

import (
	"math"

	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

// The components that show numbers as shapes.
func init() {
	scene.Register(scene.Kind{
		Tag: "gauge", Stage: scene.Painting, Build: buildGauge,
		Doc: "Fills the box from one side, as far as a number says.",
	})
	scene.Register(scene.Kind{
		Tag: "graph", Stage: scene.Painting, Build: buildGraph,
		Doc: "Draws a series across the box, as bars, a line or ticks.",
	})
	scene.Register(scene.Kind{
		Tag: "heat", Stage: scene.Painting, Build: buildHeat,
		Doc: "Draws a series across the box as a strip of coloured cells.",
	})
	scene.Register(scene.Kind{
		Tag: "marks", Stage: scene.Painting, Build: buildMarks,
		Doc: "Draws an upright line for each number of a series, where 0 is the box's left edge and 1 its right.",
	})
}

func buildGauge(a *scene.Attrs) scene.Component {
	value := a.Need("value", "the number to show", scene.NumberType)
	low := a.Number("min", "0", "the number at which it is empty")
	high := a.Number("max", "1", "the number at which it is full")
	pick := a.Sprite("sprite", "", "a sprite to fill with, in place of plain colour")
	paint := a.Paint("normal")
	from := a.Anchor("from", "the side that it fills from", "left", "right", "top", "bottom")
	reveal := a.Flag("reveal", "whether the sprite keeps the size of the box and is uncovered, instead of being stretched")
	horizontal := from.Y == 0.5
	return scene.Func(func(p *scene.Pen) {
		size := p.Box.Size()
		if horizontal {
			size.X *= shareOf(value.Number(), low, high)
		} else {
			size.Y *= shareOf(value.Number(), low, high)
		}
		filled := p.Box.Align(size, from)
		switch sprite := pick(); {
		case sprite == nil:
			p.Fill(filled, paint.Color())
		case reveal:
			clip := p.Clip
			p.Clip = clipTo(p, filled)
			p.Sprite(sprite, p.Box, paint.On(sprite, draw.White))
			p.Clip = clip
		default:
			p.Sprite(sprite, filled, paint.On(sprite, draw.White))
		}
	})
}

type graph struct {
	value     *scene.Value
	paint     scene.Paint
	low, high float32
	thickness float32
}

func buildGraph(a *scene.Attrs) scene.Component {
	g := &graph{
		value:     a.Need("of", "the series to draw", scene.SeriesType),
		paint:     a.Paint("normal"),
		low:       a.Number("min", "0", "the number at the bottom"),
		high:      a.Number("max", "1", "the number at the top"),
		thickness: a.Number("thickness", "2", "the thickness of a line or a tick, or of the gap between bars"),
	}
	const styleDoc = "how it is drawn; ticks stand between `min` on the left and `max` on the right, and the earlier ones fade"
	switch a.Option("style", styleDoc, "bars", "line", "ticks") {
	case "line":
		return scene.Func(g.drawLine)
	case "ticks":
		return scene.Func(g.drawTicks)
	}
	return scene.Func(g.drawBars)
}

func (g *graph) drawBars(p *scene.Pen) {
	series := g.value.Series()
	width := p.Box.W / float32(len(series))
	gap := min(g.thickness, width/2)
	for i, n := range series {
		height := p.Box.H * shareOf(n, g.low, g.high)
		bar := draw.Rect{X: p.Box.X + float32(i)*width + gap/2, Y: p.Box.Y + p.Box.H - height, W: width - gap, H: height}
		p.Fill(bar, g.paint.Color())
	}
}

func (g *graph) drawLine(p *scene.Pen) {
	series := g.value.Series()
	var previous draw.Vec
	started := false
	for i, n := range series {
		if math.IsNaN(n) {
			continue
		}
		point := p.Box.At(draw.Vec{X: (float32(i) + 0.5) / float32(len(series)), Y: 1 - shareOf(n, g.low, g.high)})
		if started {
			p.Line(previous, point, g.thickness, g.paint.Color())
		}
		p.Fill(draw.Around(point, draw.Vec{X: g.thickness, Y: g.thickness}), g.paint.Color())
		previous = point
		started = true
	}
}

func (g *graph) drawTicks(p *scene.Pen) {
	series := g.value.Series()
	for i, n := range series {
		recency := float32(i+1) / float32(len(series))
		p.Fill(tick(p.Box, shareOf(n, g.low, g.high), g.thickness), g.paint.Color().Faded(recency*recency))
	}
}

// tick returns an upright line that lies a share of the way across box.
func tick(box draw.Rect, share, thickness float32) draw.Rect {
	return draw.Around(box.At(draw.Vec{X: share, Y: 0.5}), draw.Vec{X: thickness, Y: box.H})
}

func buildHeat(a *scene.Attrs) scene.Component {
	value := a.Need("of", "the series to draw", scene.SeriesType)
	lowest := a.Number("min", "0", "the number at which a cell has the colour `low`")
	widestGap := a.Number("gap", "2", "the space between cells")
	none := a.Color("none", "#fff3", "the colour of a cell at 0")
	full := a.Color("full", "#0f0", "the colour of a cell at 1")
	low := a.Color("low", "#f00", "the colour of a cell at `min`")
	high := a.Color("high", "#ff0", "the colour of a cell just short of 1")
	return scene.Func(func(p *scene.Pen) {
		series := value.Series()
		width := p.Box.W / float32(len(series))
		gap := min(widestGap, width/4)
		for i, n := range series {
			cell := draw.Rect{X: p.Box.X + float32(i)*width + gap/2, Y: p.Box.Y, W: width - gap, H: p.Box.H}
			switch {
			case math.IsNaN(n):
			case n <= 0:
				p.Fill(cell, none)
			case n >= 1:
				p.Fill(cell, full)
			default:
				p.Fill(cell, mixColors(low, high, shareOf(n, lowest, 1)))
			}
		}
	})
}

func buildMarks(a *scene.Attrs) scene.Component {
	value := a.Need("of", "the series to draw", scene.SeriesType)
	thickness := a.Number("thickness", "2", "the thickness of each line")
	paint := a.Paint("normal")
	return scene.Func(func(p *scene.Pen) {
		for _, n := range value.Series() {
			p.Fill(tick(p.Box, shareOf(n, 0, 1), thickness), paint.Color())
		}
	})
}
