package scene

import "github.com/stavefall/stavefall/skin/draw"

func init() {
	Register(Kind{Tag: "marks", Stage: Painting, Doc: "An upright line at each number of a series, with 0 on the left and 1 on the right.",
		Build: func(a *Attrs) Component {
			value, thickness, paint := a.Need("of", "the series", SeriesType), a.Number("thickness", "2", "of a line"), a.Paint("normal")
			return Func(func(p *Pen) {
				for _, n := range value.series() {
					p.Fill(draw.Around(p.Box.At(draw.Vec{X: share(n, 0, 1), Y: 0.5}), draw.Vec{X: thickness, Y: p.Box.H}), paint.Color())
				}
			})
		}})
}
