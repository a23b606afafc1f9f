package scene

import "github.com/stavefall/stavefall/skin/draw"

func init() {
	Register(Kind{Tag: "gauge", Stage: Painting, Doc: "Fills the box from the left, as far as a number says.", Build: buildGauge})
}

func buildGauge(a *Attrs) Component {
	value := a.Need("value", "the number", NumberType)
	low, high := a.Number("min", "0", "the number at which it is empty"), a.Number("max", "1", "the number at which it is full")
	pick, paint := a.Sprite("sprite", "", "a sprite to fill with, in place of plain colour"), a.Paint("normal")
	return Func(func(p *Pen) {
		filled := p.Box
		filled.W *= share(value.number(), low, high)
		if sprite := pick(); sprite != nil {
			p.Sprite(sprite, filled, paint.On(sprite, draw.White))
		} else {
			p.Fill(filled, paint.Color())
		}
	})
}
