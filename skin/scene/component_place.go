package scene

import (
	"slices"

	"github.com/stavefall/stavefall/skin/draw"
)

func init() {
	Register(Kind{Tag: "place", Stage: Placing, Doc: "Sets the entity's box within its parent's.", Build: buildPlace})
}

var (
	anchorNames  = []string{"center", "top-left", "top", "top-right", "left", "right", "bottom-left", "bottom", "bottom-right"}
	anchorPoints = [][2]float32{{0.5, 0.5}, {0, 0}, {0.5, 0}, {1, 0}, {0, 0.5}, {1, 0.5}, {0, 1}, {0.5, 1}, {1, 1}}
)

func anchorPoint(name string) draw.Vec {
	point := anchorPoints[slices.Index(anchorNames, name)]
	return draw.Vec{X: point[0], Y: point[1]}
}

func buildPlace(a *Attrs) Component {
	anchor := anchorPoint(a.Option("anchor", "the point that the box shares with its parent", anchorNames...))
	x, y := a.Length("x", "0", "how far to the right of there"), a.Length("y", "0", "how far down from there")
	width, height := a.Length("width", "", "the parent's unless given"), a.Length("height", "", "the parent's unless given")
	return Func(func(p *Pen) {
		parent, size := p.Box, p.Box.Size()
		if width.Given {
			size.X = width.Of(parent.W)
		}
		if height.Given {
			size.Y = height.Of(parent.H)
		}
		p.Box, p.Anchor, p.Sized = parent.Align(size, anchor), anchor, [2]bool{width.Given, height.Given}
		p.Box.X += x.Of(parent.W)
		p.Box.Y += y.Of(parent.H)
		if p.units.Whole { // so that all of a pack's pixels lie on one grid
			p.Box.X, p.Box.Y = round(p.Box.X), round(p.Box.Y)
		}
	})
}
