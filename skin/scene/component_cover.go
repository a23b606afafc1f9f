package scene

import "github.com/stavefall/stavefall/skin/draw"

func init() {
	Register(Kind{Tag: "cover", Stage: Painting, Doc: "In a playfield: hides the far end of the lanes.", Build: func(a *Attrs) Component {
		value := a.Value("of", "cover", "the share of the lanes to hide", NumberType)
		paint, edge := a.Paint("normal"), a.Color("edge", "#fff", "of the line along its near side")
		return inField(func(p *Pen, f *playfield) {
			if hidden := share(value.number(), 0, 1); hidden > 0 {
				area := f.between(0, 1-hidden, 1)
				area.W = f.box.W
				p.Fill(area, paint.Color())
				p.Fill(draw.Rect{X: area.X, Y: f.at(0, 1-hidden).Y - 1, W: area.W, H: 2}, edge)
			}
		})
	}})
}
