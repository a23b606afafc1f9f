package scene

import "math"

func init() {
	Register(Kind{Tag: "transform", Stage: Shaping, Doc: "Turns and scales the entity and all within it, about its anchor.", Build: buildTransform})
}

func buildTransform(a *Attrs) Component {
	rotate := keyframes(a.Numbers("rotate", "0", "degrees clockwise; or several, for a number to move through"))
	scale := keyframes(a.Numbers("scale", "1", "its size; or several, likewise"))
	value := a.Value("value", "", "that number", NumberType)
	low, high := a.Number("min", "0", "the number for the first of them"), a.Number("max", "1", "the number for the last")
	if most := max(len(rotate), len(scale)); min(len(rotate), len(scale)) == 0 || most > 1 && value == nil && !a.failed {
		a.Fail("rotate and scale each need one number, or several and value=\"…\"")
	}
	return Func(func(p *Pen) {
		var t float32
		if value != nil {
			t = share(value.number(), low, high)
		}
		p.Transform(scale.at(t), rotate.at(t)*math.Pi/180)
	})
}
