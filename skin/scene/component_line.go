package scene

import "github.com/stavefall/stavefall/skin/draw"

func init() {
	Register(Kind{Tag: "line", Stage: Painting, Doc: "A straight line between two points, measured from the box's top left.", Build: buildLine})
}

func buildLine(a *Attrs) Component {
	x1, y1 := a.Length("x1", "0", "where it starts, across"), a.Length("y1", "50%", "where it starts, down")
	x2, y2 := a.Length("x2", "100%", "where it ends, across"), a.Length("y2", "50%", "where it ends, down")
	thickness, paint := a.Number("thickness", "2", "of the line"), a.Paint("normal")
	return Func(func(p *Pen) {
		from := draw.Vec{X: p.Box.X + x1.Of(p.Box.W), Y: p.Box.Y + y1.Of(p.Box.H)}
		to := draw.Vec{X: p.Box.X + x2.Of(p.Box.W), Y: p.Box.Y + y2.Of(p.Box.H)}
		switch { // one that is level or upright lies on whole pixels, and can be clipped
		case from.Y == to.Y:
			p.Fill(draw.Rect{X: min(from.X, to.X), Y: from.Y - thickness/2, W: max(from.X-to.X, to.X-from.X), H: thickness}, paint.Color())
		case from.X == to.X:
			p.Fill(draw.Rect{X: from.X - thickness/2, Y: min(from.Y, to.Y), W: thickness, H: max(from.Y-to.Y, to.Y-from.Y)}, paint.Color())
		default:
			p.Line(from, to, thickness, paint.Color())
		}
	})
}
