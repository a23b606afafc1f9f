package scene

import (
	"math"

	"github.com/stavefall/stavefall/skin/draw"
)

func init() {
	Register(Kind{Tag: "heat", Stage: Painting, Doc: "Draws a series across the box as a strip of coloured cells.", Build: buildHeat})
}

func buildHeat(a *Attrs) Component {
	value := a.Need("of", "the series", SeriesType)
	least, gap := a.Number("min", "0", "the number that is all low; 1 is full"), a.Number("gap", "2", "between cells")
	none, full := a.Color("none", "#fff3", "of a cell at 0"), a.Color("full", "#0f0", "of a cell at 1")
	low, high := a.Color("low", "#f00", "of a cell at min"), a.Color("high", "#ff0", "of a cell just short of 1")
	return Func(func(p *Pen) {
		series := value.series()
		width := p.Box.W / float32(len(series))
		gap := min(gap, width/4)
		for i, n := range series {
			color := blendColors(low, high, share(n, least, 1))
			switch {
			case math.IsNaN(n):
				continue
			case n <= 0:
				color = none
			case n >= 1:
				color = full
			}
			p.Fill(draw.Rect{X: p.Box.X + float32(i)*width + gap/2, Y: p.Box.Y, W: width - gap, H: p.Box.H}, color)
		}
	})
}

func blendColors(a, b draw.Color, t float32) draw.Color {
	return draw.Color{R: a.R + (b.R-a.R)*t, G: a.G + (b.G-a.G)*t, B: a.B + (b.B-a.B)*t, A: a.A + (b.A-a.A)*t}
}
