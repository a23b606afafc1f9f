package scene

import "github.com/stavefall/stavefall/skin/draw"

func init() {
	Register(Kind{Tag: "screen", Stage: Painting, Doc: "Another screen, as large as fits the box at 16:9. It takes no tint or turn.", Build: buildScreen})
}

func buildScreen(a *Attrs) Component {
	const aspect = 16.0 / 9
	value := a.Need("of", "the screen", ScreenType)
	return Func(func(p *Pen) {
		width := min(p.Box.W, p.Box.H*aspect)
		area := snap(p.Pixels(p.Box.Align(draw.Vec{X: width, Y: width / aspect}, p.Anchor))).Intersect(p.Clip)
		if !area.Empty() && p.spend(maxWork/4) {
			value.screen(p.Frame, area)
		}
	})
}
