package scene

func init() {
	Register(Kind{Tag: "rect", Stage: Painting, Doc: "Fills the box with a colour.", Build: func(a *Attrs) Component {
		paint := a.Paint("normal")
		return Func(func(p *Pen) { p.Fill(p.Box, paint.Color()) })
	}})
}
