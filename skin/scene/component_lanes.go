package scene

import "github.com/stavefall/stavefall/skin/draw"

func init() {
	Register(Kind{Tag: "lanes", Stage: Painting, Build: buildLanes,
		Doc: "In a playfield: each lane's background, the lines between lanes, and the sprite `beam` in the lane's colour while its key is down."})
}

func buildLanes(a *Attrs) Component {
	beams, paint := a.laneSprites("beam"), a.Paint("add")
	fills := a.Colors("fill", "the colour behind the lanes, or one for each")
	divider := a.Color("divider", "#ffffff14", "the colour of the lines between lanes")
	lines := a.Numbers("lines", "", "the thickness of the line at each edge of each lane, from the left; unless given, 1 between lanes")
	length, fade := a.Number("beam", "0.6", "how much of the lane a beam covers"), a.Duration("ms", "160", "how long it takes to fade")
	start, tints := a.Number("beam-from", "0", "how far along the lane it starts"), a.Colors("beam-colors", "tints any pack's beams: a colour, or one for each lane")
	rule := func(p *Pen, f *playfield, edge int, x float32) {
		inner := float32(min(edge, len(f.Lanes)-edge, 1))
		thickness := cycle(lines, edge, inner)
		p.Fill(draw.Rect{X: x - thickness/2, Y: f.box.Y, W: thickness, H: f.box.H}, divider)
	}
	return inField(func(p *Pen, f *playfield) {
		for i := range f.Lanes {
			column := f.between(i, 0, 0)
			column.Y, column.H = f.box.Y, f.box.H
			if len(fills) > 0 {
				p.Fill(column, fills[i%len(fills)])
			}
			rule(p, f, i, column.X)
		}
		rule(p, f, len(f.Lanes), f.box.X+f.box.W)
		for i, lane := range f.Lanes {
			beam := beams.of(f, i)
			f.stretch(p, beam, f.between(i, start, start+length), paint.On(beam, f.color(i)).Times(cycle(tints, i, draw.White)).Faded(lane.light(p.Now, fade)))
		}
	})
}
