package component

import (
	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

// The parts of a playfield other than its notes and bursts.
func init() {
	scene.Register(scene.Kind{
		Tag: "lanes", Stage: scene.Painting, Build: buildLanes,
		Doc: "In a playfield: draws each lane's background and the lines between lanes. " +
			"While a lane's key is down, it draws the sprite `beam` in the lane's colour.",
	})
	scene.Register(scene.Kind{
		Tag: "keys", Stage: scene.Painting, Build: buildKeys,
		Doc: "In a playfield: draws the sprite `key` or `key-down` on each lane's hit line, " +
			"in the lane's colour, with the key's name.",
	})
	scene.Register(scene.Kind{
		Tag: "beat-lines", Stage: scene.Painting, Build: buildBeatLines,
		Doc: "In a playfield: draws a line across the lanes for each beat and bar. " +
			"In practice and on a piano, each bar's number stands at the left end of its line.",
	})
	scene.Register(scene.Kind{
		Tag: "cover", Stage: scene.Painting, Build: buildCover,
		Doc: "In a playfield: hides the far end of the lanes.",
	})
	scene.Register(scene.Kind{
		Tag: "on-line", Stage: scene.Placing, Build: buildOnLine,
		Doc: "In a playfield: makes the box a strip across the lanes on the hit line, whether the notes fall or rise.",
	})
}

func buildLanes(a *scene.Attrs) scene.Component {
	beams := newLaneSprites(a, "beam")
	paint := a.Paint("add")
	fills := a.Colors("fill", "the colour behind the lanes, or one for each lane")
	dividerColor := a.Color("divider", "#ffffff14", "the colour of the lines between lanes")
	thicknesses := a.Numbers("lines", "", "the thickness of the line at each lane edge, from the left; if left out, 1 between lanes")
	beamLength := a.Number("beam", "0.6", "the length of a beam, as a share of the lane")
	fade := a.Duration("ms", "160", "how long a beam takes to fade, in milliseconds")
	beamStart := a.Number("beam-from", "0", "where a beam starts, as a share of the lane")
	beamTints := a.Colors("beam-colors", "a tint for the beams, or one for each lane; it also tints another pack's beam")

	drawDivider := func(p *scene.Pen, f *playfield, edge int, x float32) {
		var usual float32
		if edge > 0 && edge < len(f.Lanes) {
			usual = 1
		}
		thickness := cycle(thicknesses, edge, usual)
		p.Fill(draw.Rect{X: x - thickness/2, Y: f.box.Y, W: thickness, H: f.box.H}, dividerColor)
	}
	return inPlayfield(a, func(p *scene.Pen, f *playfield) {
		for i := range f.Lanes {
			area := f.between(i, 0, 0)
			area.Y, area.H = f.box.Y, f.box.H
			if len(fills) > 0 {
				p.Fill(area, fills[i%len(fills)])
			}
			drawDivider(p, f, i, area.X)
		}
		drawDivider(p, f, len(f.Lanes), f.box.X+f.box.W)
		for i, lane := range f.Lanes {
			beam := beams.forLane(f, i)
			color := paint.On(beam, f.color(i)).Times(cycle(beamTints, i, draw.White))
			f.drawStretched(p, beam, f.between(i, beamStart, beamStart+beamLength), color.Faded(keyLight(lane, p.Now, fade)))
		}
	})
}

func buildKeys(a *scene.Attrs) scene.Component {
	up := newLaneSprites(a, "key")
	down := newLaneSprites(a, "key-down", "key")
	paint := a.Paint("normal")
	typeface := a.Typeface("heading", "24")
	labelColor := a.Color("label-color", "#fff", "the colour of the keys' names")
	labelOffset := a.Number("label-y", "56", "how far past the hit line the names are")
	labels := newKeyLabels(a)
	return inPlayfield(a, func(p *scene.Pen, f *playfield) {
		for i, lane := range f.Lanes {
			sprite := up.forLane(f, i)
			if lane.Down {
				sprite = down.forLane(f, i)
			}
			f.drawAt(p, sprite, i, 0, 1, paint.On(sprite, f.color(i)))
			if p.Frame.Characters { // a key's outline is too thin to show in a terminal
				p.Fill(draw.Around(f.at(i, 0), draw.Vec{X: f.width(i), Y: 1}), whitened(f.color(i), 0.5))
			}
			if labelColor.A != 0 {
				at := f.at(i, -labelOffset/abs(f.toFarEnd))
				p.Set(typeface, labels.of(lane.Key), draw.Vec{X: f.width(i)})
				p.Text(typeface, draw.Rect{X: at.X, Y: at.Y}, draw.Center, labelColor)
			}
		}
	})
}

func buildBeatLines(a *scene.Attrs) scene.Component {
	beatColor := a.Color("beat", "#ffffff14", "the colour of a beat's line")
	barColor := a.Color("bar", "#ffffff38", "the colour of a bar's line")
	thickness := a.Number("thickness", "1.5", "the thickness of each line")
	typeface := a.Typeface("heading", "20")
	numberColor := a.Color("number-color", "#ffffffb0", "the colour of the bars' numbers; a clear colour hides them")
	numberGap := a.Number("number-gap", "10", "the distance of the numbers from the edge: inside a piano, and outside other lanes")
	var number []byte
	drawNumber := func(p *scene.Pen, f *playfield, line scene.BeatLine) {
		number = append(number[:0], line.Number...)
		size := p.Set(typeface, number, draw.Vec{})
		x := f.box.X + numberGap
		if f.keyboard == nil {
			x = f.box.X - numberGap - size.X
		}
		fits := line.At+size.Y/f.laneLength() <= 1
		if fits && numberColor.A > 0 {
			p.Text(typeface, f.beyond(f.at(0, line.At).Y, x, size), draw.Center, numberColor)
		}
	}
	return inPlayfield(a, func(p *scene.Pen, f *playfield) {
		for _, line := range f.Lines {
			color := beatColor
			if line.Bar {
				color = barColor
			}
			p.Fill(f.across(f.at(0, line.At).Y, thickness), color)
			if line.Number != "" {
				drawNumber(p, f, line)
			}
		}
	})
}

func buildCover(a *scene.Attrs) scene.Component {
	const edgeThickness = 2
	value := a.Value("of", "cover", "the value that says what share of the lanes to hide", scene.NumberType)
	paint := a.Paint("normal")
	edgeColor := a.Color("edge", "#fff", "the colour of the line along its near side")
	return inPlayfield(a, func(p *scene.Pen, f *playfield) {
		hidden := shareOf(value.Number(), 0, 1)
		if hidden == 0 {
			return
		}
		area := f.between(0, 1-hidden, 1)
		area.W = f.box.W
		p.Fill(area, paint.Color())
		edge := draw.Rect{X: area.X, Y: f.at(0, 1-hidden).Y - edgeThickness/2, W: area.W, H: edgeThickness}
		p.Fill(edge, edgeColor)
	})
}

func buildOnLine(a *scene.Attrs) scene.Component {
	height := a.Number("height", "2", "the height of the strip")
	return inPlayfield(a, func(p *scene.Pen, f *playfield) {
		p.Box = f.across(f.hitY, height)
		p.Anchor = draw.Center
		p.Sized = bothSides
	})
}
