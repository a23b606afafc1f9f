package scene

import "github.com/stavefall/stavefall/skin/draw"

func init() {
	Register(Kind{Tag: "keys", Stage: Painting, Build: buildKeys,
		Doc: "In a playfield: the sprite `key` or `key-down` on the line of each lane, in the lane's colour, with the key's name."})
}

func buildKeys(a *Attrs) Component {
	up, down, paint := a.laneSprites("key"), a.laneSprites("key-down", "key"), a.Paint("normal")
	typeface, resources := a.Typeface("heading", "24"), a.resources
	labelColor, offset := a.Color("label-color", "#fff", "of the keys' names"), a.Number("label-y", "56", "how far past the line the names are")
	labels := map[string][]byte{}
	return inField(func(p *Pen, f *playfield) {
		for i, lane := range f.Lanes {
			sprite := up.of(f, i)
			if lane.Down {
				sprite = down.of(f, i)
			}
			f.stand(p, sprite, i, 0, 1, paint.On(sprite, f.color(i)))
			if p.Frame.Characters { // a key's outline is thinner than such a pixel
				p.Fill(draw.Around(f.at(i, 0), draw.Vec{X: f.width(i), Y: 1}), whitened(f.color(i), 0.5))
			}
			if labelColor.A == 0 {
				continue
			}
			if labels[lane.Key] == nil {
				labels[lane.Key] = []byte(keyLabel(resources, lane.Key))
			}
			at := f.at(i, -offset/max(f.reach, -f.reach))
			p.Set(typeface, labels[lane.Key], draw.Vec{X: f.width(i)})
			p.Text(typeface, draw.Rect{X: at.X, Y: at.Y}, centre, labelColor)
		}
	})
}
