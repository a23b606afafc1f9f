package component

import (
	"strconv"

	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

// rollAxis is what the components that draw a roll share: its time, running to the right, with the bars and the playhead.
type rollAxis struct {
	*scene.Roll
	labels *pianoLabels
	unit   float32 // the thickness of a thin line
	margin float32 // left of the area; 0 is as wide as an octave's name

	beat, bar, label, playhead draw.Color

	// These are set for each frame.
	area draw.Rect // what time runs across: the box less its margins
	text []byte
}

func newRollAxis(a *scene.Attrs) rollAxis {
	r := rollAxis{
		Roll:     &scene.Roll{},
		labels:   newPianoLabels(a, "17"),
		beat:     a.Color("beat", "#ffffff20", "the colour of a beat's line"),
		bar:      a.Color("bar", "#ffffff90", "the colour of a bar line"),
		label:    a.Color("label", "#fff", "the colour of the numbers and names"),
		playhead: a.Color("playhead", "#fff", "the colour of the playhead"),
		unit:     a.Number("thickness", "1", "the thickness of a beat's line; the other lines and the smallest notes grow with it"),
		margin:   a.Number("margin", "0", "the room at the left for names; 0 is as wide as an octave's. Components of one width and margin line up"),
	}
	if value := a.Value("of", "roll", "the roll to draw", scene.RollType); value != nil {
		r.Roll = value.Roll()
	}
	return r
}

// layOut sets the area, and returns the height of a line of text.
func (r *rollAxis) layOut(p *scene.Pen) (lineHeight float32) {
	name := p.Set(r.labels.typeface, r.labels.name(0, 0, true), draw.Vec{})
	margin := r.margin
	if margin == 0 {
		margin = name.X
	}
	r.area = draw.Rect{X: p.Box.X + margin, Y: p.Box.Y, W: p.Box.W - margin, H: p.Box.H}
	return name.Y
}

func (r *rollAxis) drawLines(p *scene.Pen) {
	for _, line := range r.Lines {
		if line.Bar == 0 {
			r.drawUpright(p, line.At, r.unit, r.beat)
		} else {
			r.drawUpright(p, line.At, 2*r.unit, r.bar)
		}
	}
}

// drawBarNumbers writes the numbers below a height, an indent from their lines. One is left out if it would touch the one before.
func (r *rollAxis) drawBarNumbers(p *scene.Pen, top, indent float32) {
	free := r.area.X
	for _, line := range r.Lines {
		if line.Bar == 0 {
			continue
		}
		r.text = strconv.AppendInt(r.text[:0], int64(line.Bar), 10)
		if line.Printed != "" {
			r.text = append(r.text[:0], line.Printed...)
		}
		size := p.Set(r.labels.typeface, r.text, draw.Vec{})
		left := min(r.x(line.At)+indent, r.area.X+r.area.W-size.X)
		if left >= free {
			p.Text(r.labels.typeface, draw.Rect{X: left, Y: top}, draw.Vec{}, r.label)
			free = left + 1.5*size.X
		}
	}
}

func (r *rollAxis) drawPlayhead(p *scene.Pen) { r.drawUpright(p, r.Playhead, 2*r.unit, r.playhead) }

// drawUpright draws a line from top to bottom, if its place is in view.
func (r *rollAxis) drawUpright(p *scene.Pen, place, thickness float32, color draw.Color) {
	if place >= 0 && place <= 1 {
		p.Fill(tick(r.area, place, thickness), color)
	}
}

// drawFrame draws a border just outside an area.
func (r *rollAxis) drawFrame(p *scene.Pen, area draw.Rect, color draw.Color) {
	thickness := 2 * r.unit
	p.Fill(draw.Around(area.At(draw.Center), draw.Vec{X: area.W + 2*thickness, Y: area.H + 2*thickness}), color)
}

// fillStretches colours some stretches of time from top to bottom.
func (r *rollAxis) fillStretches(p *scene.Pen, stretches []scene.RollArea, color draw.Color) {
	for _, s := range stretches {
		p.Fill(draw.Rect{X: r.x(s.From), Y: r.area.Y, W: r.x(s.To) - r.x(s.From), H: r.area.H}.Intersect(r.area), color)
	}
}

func (r *rollAxis) x(place float32) float32 { return r.area.X + place*r.area.W }
