package component

import (
	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

// The strips that lie along a roll.
func init() {
	scene.Register(scene.Kind{
		Tag: "roll-ruler", Stage: scene.Painting, Build: buildRollRuler,
		Doc: "Draws the names of a roll's sections, over its numbered bars. A click or a drag on it presses the key `ruler`.",
	})
	scene.Register(scene.Kind{
		Tag: "roll-wave", Stage: scene.Painting, Build: buildRollWave,
		Doc: "Draws the waveform of a roll's sound, and marks the bars that may be out of step with it. " +
			"A click or a drag on it presses the key `wave`.",
	})
}

type rollRuler struct {
	rollAxis
	section, doubtful draw.Color
}

func buildRollRuler(a *scene.Attrs) scene.Component {
	return &rollRuler{
		rollAxis: newRollAxis(a),
		section:  a.Color("section", "#6dffb0", "the colour of a section's name"),
		doubtful: a.Color("doubtful", "#ff5c7a60", "the colour behind the number of a doubtful bar"),
	}
}

func (r *rollRuler) Draw(p *scene.Pen) {
	r.layOut(p)
	p.Spot(r.area, "ruler")
	indent := 6 * r.unit
	r.area.H /= 2
	r.drawSections(p, indent)

	r.area.Y += r.area.H
	r.fillStretches(p, r.Doubtful, r.doubtful)
	for _, line := range r.Lines {
		if line.Bar > 0 {
			r.drawUpright(p, line.At, 2*r.unit, r.bar)
		}
	}
	r.drawBarNumbers(p, r.area.Y, indent)
	r.drawPlayhead(p)
}

// drawSections writes each name in the room before the next. That of a section which began out of view stays at the left edge.
func (r *rollRuler) drawSections(p *scene.Pen, indent float32) {
	for i, section := range r.Sections {
		end := float32(1)
		if i+1 < len(r.Sections) {
			end = r.Sections[i+1].At
		}
		r.drawUpright(p, section.At, 2*r.unit, r.section)
		left := r.x(max(section.At, 0)) + indent
		if room := r.x(end) - left - indent; room > r.area.H {
			r.text = append(r.text[:0], section.Name...)
			p.Set(r.labels.typeface, r.text, draw.Vec{X: room})
			p.Text(r.labels.typeface, draw.Rect{X: left, Y: r.area.Y}, draw.Vec{}, r.section)
		}
	}
}

type rollWave struct {
	rollAxis
	peak, body, doubtful, handle draw.Color
}

func buildRollWave(a *scene.Attrs) scene.Component {
	return &rollWave{
		rollAxis: newRollAxis(a),
		peak:     a.Color("peak", "#3fe0ff70", "the colour of the wave, out to its peaks"),
		body:     a.Color("body", "#3fe0ff", "the colour of the wave, out to its average level"),
		doubtful: a.Color("doubtful", "#ff5c7a30", "the colour behind a doubtful bar"),
		handle:   a.Color("handle", "#fff", "the colour of the handle on a bar line that can be dragged"),
	}
}

func (r *rollWave) Draw(p *scene.Pen) {
	r.layOut(p)
	p.Spot(r.area, "wave")
	r.fillStretches(p, r.Doubtful, r.doubtful)
	r.drawWave(p)
	r.drawLines(p)
	for _, line := range r.Lines {
		if r.MovableBars && line.Bar > 1 && !p.Frame.Characters {
			p.Fill(draw.Rect{X: r.x(line.At) - 4*r.unit, Y: r.area.Y, W: 8 * r.unit, H: 12 * r.unit}, r.handle)
		}
	}
	r.drawPlayhead(p)
}

func (r *rollWave) drawWave(p *scene.Pen) {
	for _, level := range r.Wave {
		column := func(share float32) draw.Rect {
			height := share * r.area.H
			return draw.Rect{X: r.x(level.From), Y: r.area.Y + (r.area.H-height)/2, W: r.x(level.To) - r.x(level.From), H: height}.Intersect(r.area)
		}
		if !p.Frame.Characters { // there many columns share a cell
			p.Fill(column(level.Peak), r.peak)
		}
		p.Fill(column(level.Average), r.body)
	}
}
