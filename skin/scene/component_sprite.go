package scene

import (
	"time"

	"github.com/stavefall/stavefall/skin/draw"
)

func init() {
	Register(Kind{Tag: "sprite", Stage: Painting, Doc: "A picture or an animation. One with a border stretches as a nine-slice.", Build: buildSprite})
}

func buildSprite(a *Attrs) Component {
	sprites, pick := a.sprites("name", "", "the sprite, which may be named with a {choice}")
	if a.element.Get("name") == "" {
		a.Fail("<sprite> needs name=\"…\"")
	}
	a.slice(sprites)
	paint, flip := a.Paint("normal"), a.Flag("flip", "whether it is upside down")
	fit := a.Option("fit", "how it meets the box; auto takes the sides that were given and keeps its shape otherwise", "auto", "stretch", "cover", "contain")
	on := a.Value("on", "", "an event that plays its frames once; without one they loop", EventType)
	return Func(func(p *Pen) {
		sprite, since := sprites[pick()], p.Now
		if on != nil && len(sprite.Frames) > 1 {
			since = min(time.Duration(on.event.Progress(p.Now, sprite.Length())*float32(sprite.Length())), sprite.Length()-1)
		}
		p.picture(sprite, sprite.Frame(since), p.Box.Align(fitted(sprite, p, fit), p.Anchor), paint.On(sprite, draw.White), flip)
	})
}

// slice reads the attribute border, and replaces each sprite by a copy that has it.
func (a *Attrs) slice(sprites []*Sprite) {
	margins := a.Numbers("border", "", "the margins of a nine-slice: one number; or across and down; or left, top, right and bottom")
	if len(margins) == 0 || a.failed {
		return
	}
	for i, s := range sprites {
		sliced, size := *s, s.Size()
		for side := range sliced.Border {
			sliced.Border[side] = cycle(margins, side, 0)
		}
		if b := sliced.Border; 4%len(margins) != 0 || min(b[0], b[1], b[2], b[3]) < 0 || b[0]+b[2] > size.X || b[1]+b[3] > size.Y {
			a.Fail("border must be 1, 2 or 4 margins that fit within the sprite's %v x %v", size.X, size.Y)
		}
		sprites[i] = &sliced
	}
}

func fitted(s *Sprite, p *Pen, fit string) draw.Vec {
	own := p.SizeOf(s)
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
	width := p.crisp(s, own.X*scale)
	if fit == "cover" && width < own.X*scale-0.5/p.Scale { // pixel art takes the next whole size up
		width += float32(s.Frames[0].Image.Rect.Dx()) / p.Scale
	}
	return draw.Vec{X: width, Y: own.Y * width / own.X}
}
