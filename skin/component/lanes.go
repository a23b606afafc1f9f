package component

import (
	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

// The parts of a playfield that lie behind and over its notes.
func init() {
	scene.Register(scene.Kind{
		Tag: "lanes", Stage: scene.Painting, Build: buildLanes,
		Doc: "In a playfield: draws each lane's background and the lines between lanes. " +
			"While a lane's key is down, it draws the sprite `beam` in the lane's colour.",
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
}

// openBeamOpacity dims the beam of open notes, which is as wide as all the lanes.
const openBeamOpacity = 0.4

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
		if edge > 0 && edge < f.order.count {
			usual = 1
		}
		thickness := cycle(thicknesses, edge, usual)
		p.Fill(draw.Rect{X: x - thickness/2, Y: f.box.Y, W: thickness, H: f.box.H}, dividerColor)
	}
	return inPlayfield(a, func(p *scene.Pen, f *playfield) {
		for i := range f.Lanes {
			if f.order.isOpen(i) {
				continue
			}
			area := f.between(i, 0, 0)
			area.Y, area.H = f.box.Y, f.box.H
			if len(fills) > 0 {
				p.Fill(area, fills[f.order.index(i)%len(fills)])
			}
			drawDivider(p, f, f.order.index(i), area.X)
		}
		drawDivider(p, f, f.order.count, f.box.X+f.box.W)
		for i, lane := range f.Lanes {
			beam := beams.forLane(f, i)
			color := paint.On(beam.sprite, f.color(i)).Times(cycle(beamTints, f.order.index(i), draw.White))
			if f.order.isOpen(i) {
				color = color.Faded(openBeamOpacity)
			}
			if light := keyLight(lane, p.Now, fade); light > 0 {
				f.drawAlong(p, beam, f.between(i, beamStart, beamStart+beamLength), color.Faded(light))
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
			upright, at, _ := p.Upright(f.beyond(f.at(0, line.At).Y, x, size).At(draw.Center))
			upright.Text(typeface, draw.Around(at, size), draw.Center, numberColor)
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
		area.X, area.W = f.box.X, f.box.W
		p.Fill(area, paint.Color())
		edge := draw.Rect{X: area.X, Y: f.at(0, 1-hidden).Y - edgeThickness/2, W: area.W, H: edgeThickness}
		p.Fill(edge, edgeColor)
	})
}
