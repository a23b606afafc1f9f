package scene

func init() {
	Register(Kind{Tag: "clip", Stage: Shaping, Doc: "Keeps the entity and its children inside its box.", Build: func(*Attrs) Component {
		return Func(func(p *Pen) { p.Clip = snap(p.Pixels(p.Box)).Intersect(p.Clip) })
	}})
}
