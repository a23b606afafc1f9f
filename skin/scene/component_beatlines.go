package scene

import "github.com/stavefall/stavefall/skin/draw"

func init() {
	Register(Kind{Tag: "beat-lines", Stage: Painting, Doc: "In a playfield: a line across the lanes for each beat and bar.", Build: buildBeatLines})
}

func buildBeatLines(a *Attrs) Component {
	beat, bar := a.Color("beat", "#ffffff14", "the colour of a beat's line"), a.Color("bar", "#ffffff38", "the colour of a bar's line")
	thickness := a.Number("thickness", "1.5", "of each line")
	return inField(func(p *Pen, f *playfield) {
		for _, line := range f.Lines {
			color := beat
			if line.Bar {
				color = bar
			}
			p.Fill(draw.Rect{X: f.box.X, Y: f.at(0, line.At).Y - thickness/2, W: f.box.W, H: thickness}, color)
		}
	})
}
