package component

import (
	"github.com/stavefall/stavefall/internal/numeric"
	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

func init() {
	scene.Register(scene.Kind{
		Tag: "piano-pedal", Stage: scene.Painting, Build: buildPianoPedal,
		Doc: "In a piano: draws a bracket along the right edge for each stretch in which the song holds the sustain pedal down. " +
			"The message `piano.pedal-mark` stands where the pedal goes down.",
	})
}

func buildPianoPedal(a *scene.Attrs) scene.Component {
	typeface := a.Typeface("heading", "18")
	color := a.Color("color", "#fff", "the colour of the marks")
	thickness := a.Number("thickness", "3", "the thickness of a bracket's line")
	hook := a.Number("hook", "12", "the length of a bracket's ends")
	margin := a.Number("margin", "8", "the distance from the edge of the piano")
	label := a.Message("piano.pedal-mark", nil)
	return inPiano(a, func(p *scene.Pen, f *playfield) {
		right := f.box.X + f.box.W - margin
		size := p.Set(typeface, label.Expand(), draw.Vec{})
		gap := 2 * thickness / f.laneLength() // keeps a change of pedal visible, however quick it is
		for _, mark := range f.Pedal {
			down := f.at(0, max(mark.Down, 0)).Y
			up := f.at(0, max(mark.Up-gap, mark.Down, 0)).Y
			length := numeric.Abs(up - down)
			p.Fill(draw.Rect{X: right - thickness, Y: min(down, up), W: thickness, H: length}, color)
			for _, y := range [...]float32{down, up} {
				p.Fill(draw.Rect{X: right - hook, Y: y - thickness/2, W: hook, H: thickness}, color)
			}
			if mark.Down >= 0 && length >= size.Y {
				p.Text(typeface, f.beyond(down, right-hook-thickness-size.X, size), draw.Center, color)
			}
		}
	})
}
