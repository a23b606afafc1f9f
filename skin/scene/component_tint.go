package scene

func init() {
	Register(Kind{Tag: "tint", Stage: Shaping, Doc: "Colours, fades or blends the entity and all within it.", Build: func(a *Attrs) Component {
		paint := a.Paint("normal")
		return Func(func(p *Pen) { p.Tint = p.Tint.Times(paint.Color()) })
	}})
}
