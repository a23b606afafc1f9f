package scene

import "github.com/stavefall/stavefall/skin/draw"

func init() {
	Register(Kind{Tag: "on-line", Stage: Placing, Build: buildOnLine,
		Doc: "In a playfield: makes the box a strip across the lanes at the line where notes are hit, whichever way they move."})
}

func buildOnLine(a *Attrs) Component {
	height := a.Number("height", "2", "of the strip")
	return inField(func(p *Pen, f *playfield) {
		p.Box, p.Anchor, p.Sized = draw.Rect{X: f.box.X, Y: f.line - height/2, W: f.box.W, H: height}, centre, [2]bool{true, true}
	})
}
