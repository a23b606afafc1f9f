package component

import (
	"time"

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

type lanes struct {
	fills        []draw.Color
	dividerColor draw.Color
	thicknesses  []float32 // by edge, from the left
	linesInside  bool
	stringColor  draw.Color
	stringWidth  float32

	beams                 *laneSprites
	paint                 scene.Paint
	beamStart, beamLength float32
	beamTints             []draw.Color
	fade                  time.Duration
	shrinks               bool
}

func buildLanes(a *scene.Attrs) scene.Component {
	l := &lanes{
		beams:        newLaneSprites(a, "beam"),
		paint:        a.Paint("add"),
		fills:        a.Colors("fill", "the colour behind the lanes, or one for each lane"),
		dividerColor: a.Color("divider", "#ffffff14", "the colour of the lines between lanes"),
		thicknesses:  a.Numbers("lines", "", "the thickness of the line at each lane edge, from the left; if left out, 1 between lanes"),
		linesInside:  a.Flag("lines-inside", "whether each lane has the lines of both its edges within it, and they end at the hit line"),
		stringColor:  a.Color("string", "#0000", "the colour of a line along the middle of each lane"),
		stringWidth:  a.Number("string-width", "2", "the thickness of that line"),
		beamLength:   a.Number("beam", "0.6", "the length of a beam, as a share of the lane"),
		fade:         a.Duration("ms", "160", "how long a beam takes to fade, in milliseconds"),
		shrinks:      a.Flag("shrink", "whether a beam grows shorter as it fades"),
		beamStart:    a.Number("beam-from", "0", "where a beam starts, as a share of the lane"),
		beamTints:    a.Colors("beam-colors", "a tint for the beams, or one for each lane; it also tints another pack's beam"),
	}
	return inPlayfield(a, func(p *scene.Pen, f *playfield) {
		for lane := range f.Lanes {
			if !f.order.isOpen(lane) {
				l.drawLane(p, f, lane)
			}
		}
		if !l.linesInside {
			l.drawDivider(p, f, f.order.count, f.box.X+f.box.W)
		}
		for lane := range f.Lanes {
			l.drawBeam(p, f, lane)
		}
	})
}

// drawLane draws a lane's background, and the lines that belong to it.
func (l *lanes) drawLane(p *scene.Pen, f *playfield, lane int) {
	index := f.order.index(lane)
	area := f.between(lane, 0, 1)
	if len(l.fills) > 0 {
		p.Fill(draw.Rect{X: area.X, Y: f.box.Y, W: area.W, H: f.box.H}, l.fills[index%len(l.fills)])
	}
	p.Fill(draw.Rect{X: area.X + (area.W-l.stringWidth)/2, Y: f.box.Y, W: l.stringWidth, H: f.box.H}, l.stringColor)
	if !l.linesInside {
		l.drawDivider(p, f, index, area.X)
		return
	}
	for side := range 2 {
		size := draw.Vec{X: l.thickness(f, index+side), Y: area.H}
		p.Fill(area.Align(size, draw.Vec{X: float32(side)}), l.dividerColor)
	}
}

// drawDivider draws the line of an edge, centred on an x.
func (l *lanes) drawDivider(p *scene.Pen, f *playfield, edge int, x float32) {
	thickness := l.thickness(f, edge)
	p.Fill(draw.Rect{X: x - thickness/2, Y: f.box.Y, W: thickness, H: f.box.H}, l.dividerColor)
}

func (l *lanes) thickness(f *playfield, edge int) float32 {
	var usual float32
	if edge > 0 && edge < f.order.count {
		usual = 1
	}
	return cycle(l.thicknesses, edge, usual)
}

func (l *lanes) drawBeam(p *scene.Pen, f *playfield, lane int) {
	beam := l.beams.forLane(f, lane)
	light := keyLight(f.Lanes[lane], p.Now, l.fade)
	if light <= 0 {
		return
	}
	color := l.paint.On(beam.sprite, f.color(lane)).Times(cycle(l.beamTints, f.order.index(lane), draw.White))
	if f.order.isOpen(lane) {
		color = color.Faded(openBeamOpacity)
	}
	length := l.beamLength
	if l.shrinks {
		length *= light
	}
	f.drawAlong(p, beam, f.between(lane, l.beamStart, l.beamStart+length), color.Faded(light))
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
