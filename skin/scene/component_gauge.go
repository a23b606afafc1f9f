package scene

import "github.com/stavefall/stavefall/skin/draw"

func init() {
	Register(Kind{Tag: "gauge", Stage: Painting, Doc: "Fills the box from one side, as far as a number says.", Build: buildGauge})
}

func buildGauge(a *Attrs) Component {
	value := a.Need("value", "the number", NumberType)
	low, high := a.Number("min", "0", "the number at which it is empty"), a.Number("max", "1", "the number at which it is full")
	pick, paint := a.Sprite("sprite", "", "a sprite to fill with, in place of plain colour"), a.Paint("normal")
	from := anchorPoint(a.Option("from", "the side that it fills from", "left", "right", "top", "bottom"))
	reveal := a.Flag("reveal", "whether the sprite covers the box and is uncovered, instead of being stretched")
	return Func(func(p *Pen) {
		size := p.Box.Size()
		if full := share(value.number(), low, high); from.Y == 0.5 {
			size.X *= full
		} else {
			size.Y *= full
		}
		filled, sprite, clip := p.Box.Align(size, from), pick(), p.Clip
		if sprite == nil {
			p.Fill(filled, paint.Color())
			return
		}
		if reveal {
			filled, p.Clip = p.Box, snap(p.Pixels(filled)).Intersect(clip)
		}
		p.Sprite(sprite, filled, paint.On(sprite, draw.White))
		p.Clip = clip
	})
}
