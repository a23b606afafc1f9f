package scene

import "github.com/stavefall/stavefall/skin/draw"

func init() {
	Register(Kind{Tag: "lanes", Stage: Painting, Build: buildLanes,
		Doc: "In a playfield: the lines between lanes, and the sprite `beam` in the lane's colour while its key is down."})
}

func buildLanes(a *Attrs) Component {
	beams, paint := a.laneSprites("beam"), a.Paint("add")
	divider := a.Color("divider", "#ffffff14", "the colour of the lines between lanes")
	length, fade := a.Number("beam", "0.6", "how much of the lane a beam covers"), a.Duration("ms", "160", "how long it takes to fade")
	return inField(func(p *Pen, f *playfield) {
		for i, lane := range f.Lanes {
			if i > 0 {
				p.Fill(draw.Rect{X: f.box.X + float32(i)*f.laneWidth - 0.5, Y: f.box.Y, W: 1, H: f.box.H}, divider)
			}
			light := 1 - lane.Released.Progress(p.Now, fade)
			if lane.Down {
				light = 1
			}
			beam := beams.of(f, i)
			f.stretch(p, beam, f.between(i, 0, length), paint.On(beam, f.color(i)).Faded(light))
		}
	})
}
