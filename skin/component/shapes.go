package component

import (
	"github.com/stavefall/stavefall/internal/numeric"
	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

func init() {
	scene.Register(scene.Kind{
		Tag: "rect", Stage: scene.Painting, Build: buildRect,
		Doc: "Fills the box with a colour.",
	})
	scene.Register(scene.Kind{
		Tag: "line", Stage: scene.Painting, Build: buildLine,
		Doc: "Draws a straight line between two points, measured from the box's top left.",
	})
}

func buildRect(a *scene.Attrs) scene.Component {
	paint := a.Paint("normal")
	return scene.Func(func(p *scene.Pen) { p.Fill(p.Box, paint.Color()) })
}

func buildLine(a *scene.Attrs) scene.Component {
	x1 := a.Length("x1", "0", "how far right it starts")
	y1 := a.Length("y1", "50%", "how far down it starts")
	x2 := a.Length("x2", "100%", "how far right it ends")
	y2 := a.Length("y2", "50%", "how far down it ends")
	thickness := a.Number("thickness", "2", "the thickness of the line")
	paint := a.Paint("normal")
	return scene.Func(func(p *scene.Pen) {
		from := draw.Vec{X: p.Box.X + x1.Of(p.Box.W), Y: p.Box.Y + y1.Of(p.Box.H)}
		to := draw.Vec{X: p.Box.X + x2.Of(p.Box.W), Y: p.Box.Y + y2.Of(p.Box.H)}
		// A level or upright line is drawn as a rectangle, which lies on whole pixels and can be clipped.
		switch {
		case from.Y == to.Y:
			p.Fill(draw.Rect{X: min(from.X, to.X), Y: from.Y - thickness/2, W: numeric.Abs(to.X - from.X), H: thickness}, paint.Color())
		case from.X == to.X:
			p.Fill(draw.Rect{X: from.X - thickness/2, Y: min(from.Y, to.Y), W: thickness, H: numeric.Abs(to.Y - from.Y)}, paint.Color())
		default:
			p.Line(from, to, thickness, paint.Color())
		}
	})
}
