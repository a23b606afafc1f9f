package scene

import "github.com/stavefall/stavefall/skin/draw"

func init() {
	Register(Kind{Tag: "sprite", Stage: Painting, Doc: "A picture or an animation. One with a border stretches as a nine-slice.", Build: buildSprite})
}

func buildSprite(a *Attrs) Component {
	pick, paint := a.Sprite("name", "", "the sprite, which may be named with a {choice}"), a.Paint("normal")
	fit := a.Option("fit", "how it meets the box; auto takes the sides that were given and keeps its shape otherwise", "auto", "stretch", "cover", "contain")
	return Func(func(p *Pen) {
		if sprite := pick(); sprite != nil {
			p.Sprite(sprite, p.Box.Align(fitted(sprite.Size(), p, fit), p.Anchor), paint.On(sprite, draw.White))
		}
	})
}

func fitted(own draw.Vec, p *Pen, fit string) draw.Vec {
	wide, tall, scale := p.Box.W/own.X, p.Box.H/own.Y, float32(1)
	switch {
	case fit == "cover":
		scale = max(wide, tall)
	case fit == "contain":
		scale = min(wide, tall)
	case fit == "stretch" || p.Sized == [2]bool{true, true}:
		return p.Box.Size()
	case p.Sized[0]:
		scale = wide
	case p.Sized[1]:
		scale = tall
	}
	return draw.Vec{X: own.X * scale, Y: own.Y * scale}
}
