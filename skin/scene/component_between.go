package scene

func init() {
	Register(Kind{Tag: "between", Stage: Shaping, Doc: "Narrows the box to the stretch between two numbers, with 0 on the left and 1 on the right.",
		Build: func(a *Attrs) Component {
			from, to := a.Need("from", "where it starts", NumberType), a.Need("to", "where it ends", NumberType)
			return Func(func(p *Pen) {
				left, right := share(from.number(), 0, 1), share(to.number(), 0, 1)
				p.Box.X, p.Box.W = p.Box.X+left*p.Box.W, max(0, right-left)*p.Box.W
			})
		}})
}
