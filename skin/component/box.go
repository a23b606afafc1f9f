package component

import (
	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

// The components that place an entity's box, and that clip, tint or make a button of it.
func init() {
	scene.Register(scene.Kind{
		Tag: "place", Stage: scene.Placing, Build: buildPlace,
		Doc: "Sets the entity's box within its parent's.",
	})
	scene.Register(scene.Kind{
		Tag: "between", Stage: scene.Shaping, Build: buildBetween,
		Doc: "Narrows the box to the part between two numbers, where 0 is its left edge and 1 its right.",
	})
	scene.Register(scene.Kind{
		Tag: "inset", Stage: scene.Shaping, Build: buildInset,
		Doc: "Takes a strip off the top or the right of the box while a value is set, to make room for something else.",
	})
	scene.Register(scene.Kind{
		Tag: "clip", Stage: scene.Shaping, Build: buildClip,
		Doc: "Cuts off whatever the entity and its children draw outside its box.",
	})
	scene.Register(scene.Kind{
		Tag: "tint", Stage: scene.Shaping, Build: buildTint,
		Doc: "Colours, fades or blends the entity and its children.",
	})
	scene.Register(scene.Kind{
		Tag: "button", Stage: scene.Painting, Build: buildButton,
		Doc: "Makes a click on the box act as a key press.",
	})
}

func buildPlace(a *scene.Attrs) scene.Component {
	anchor := a.Anchor("anchor", "the point of the box that lies on the same point of its parent")
	x := a.Length("x", "0", "how far right of the anchor the box is")
	y := a.Length("y", "0", "how far below the anchor the box is")
	width := a.Length("width", "", "the box's width; the parent's if left out")
	height := a.Length("height", "", "the box's height; the parent's if left out")
	return scene.Func(func(p *scene.Pen) {
		parent := p.Box
		size := parent.Size()
		if width.Given {
			size.X = width.Of(parent.W)
		}
		if height.Given {
			size.Y = height.Of(parent.H)
		}
		p.Anchor = anchor
		p.Sized = [2]bool{width.Given, height.Given}
		p.Box = parent.Align(size, anchor)
		p.Box.X += x.Of(parent.W)
		p.Box.Y += y.Of(parent.H)
		if p.Units().Whole { // so that all of a pack's pixels lie on one grid
			p.Box.X = draw.Round(p.Box.X)
			p.Box.Y = draw.Round(p.Box.Y)
		}
	})
}

func buildBetween(a *scene.Attrs) scene.Component {
	from := a.Need("from", "the value that says where it starts", scene.NumberType)
	to := a.Need("to", "the value that says where it ends", scene.NumberType)
	return scene.Func(func(p *scene.Pen) {
		left := shareOf(from.Number(), 0, 1)
		right := shareOf(to.Number(), 0, 1)
		p.Box.X += left * p.Box.W
		p.Box.W *= max(0, right-left)
	})
}

func buildInset(a *scene.Attrs) scene.Component {
	when := a.Need("when", "the flag that says whether to", scene.FlagType)
	top := a.Length("top", "0", "the height of the strip at the top")
	right := a.Length("right", "0", "the width of the strip on the right")
	return scene.Func(func(p *scene.Pen) {
		if when.Present() {
			strip := min(top.Of(p.Box.H), p.Box.H)
			p.Box.Y += strip
			p.Box.H -= strip
			p.Box.W -= min(max(right.Of(p.Box.W), 0), p.Box.W)
		}
	})
}

func buildClip(*scene.Attrs) scene.Component {
	return scene.Func(func(p *scene.Pen) { p.Clip = clipTo(p, p.Box) })
}

// clipTo returns the whole pixels of r that lie within the pen's clip.
func clipTo(p *scene.Pen, r draw.Rect) draw.Rect { return p.Pixels(r).Snapped().Intersect(p.Clip) }

func buildTint(a *scene.Attrs) scene.Component {
	paint := a.Paint("normal")
	return scene.Func(func(p *scene.Pen) { p.Tint = p.Tint.Times(paint.Color()) })
}

func buildButton(a *scene.Attrs) scene.Component {
	key := a.String("key", "enter", "the key that a click presses; in a list, the click selects the row first")
	return scene.Func(func(p *scene.Pen) { p.Spot(p.Box, key) })
}
