package component

import (
	"github.com/stavefall/stavefall/skin/scene"
)

func init() {
	scene.Register(scene.Kind{
		Tag: "beside", Stage: scene.Placing, Build: buildBeside,
		Doc: "In or after a playfield: makes the box all that can be seen to one side of the lanes, however wide those are. " +
			"A `<place>` after it places the entity within that.",
	})
}

func buildBeside(a *scene.Attrs) scene.Component {
	onLeft := a.Option("side", "which side of the lanes", "left", "right") == "left"
	return scene.Func(func(p *scene.Pen) {
		if p.Lanes.Empty() {
			return
		}
		lanes := p.Lanes.Scaled(1 / p.Scale)
		side := p.Clip.Scaled(1 / p.Scale)
		if onLeft {
			side.W = lanes.X - side.X
		} else {
			side.W += side.X - (lanes.X + lanes.W)
			side.X = lanes.X + lanes.W
		}
		p.SetBox(side)
		p.Sized = bothSides
	})
}
