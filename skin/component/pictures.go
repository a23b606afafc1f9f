package component

import (
	"slices"
	"time"

	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

// The components that show a picture: one of the skin's, one from the game, or another screen.
func init() {
	scene.Register(scene.Kind{
		Tag: "sprite", Stage: scene.Painting, Build: buildSprite,
		Doc: "Draws one of the skin's pictures or animations. One with a border stretches as a nine-slice.",
	})
	scene.Register(scene.Kind{
		Tag: "picture", Stage: scene.Painting, Build: buildPicture,
		Doc: "Draws a picture that the game supplies, such as a song's cover. It fills the box, and is cropped to keep its shape.",
	})
	scene.Register(scene.Kind{
		Tag: "screen", Stage: scene.Painting, Build: buildScreen,
		Doc: "Draws another screen at 16:9, as large as fits the box. It cannot be tinted or turned.",
	})
}

func buildSprite(a *scene.Attrs) scene.Component {
	sprites, pick := a.Sprites("name", "", "the sprite; its name may contain a {choice}")
	if !a.Failed() && slices.Contains(sprites, nil) {
		a.Fail(`<sprite> needs name="…"`)
	}
	readBorder(a, sprites)
	paint := a.Paint("normal")
	flip := a.Flag("flip", "whether it is upside down")
	fit := a.Option("fit", "how it is sized to the box; auto takes the sides that `<place>` gives, and otherwise keeps its shape",
		"auto", "stretch", "cover", "contain")
	on := a.Value("on", "", "an event that plays its frames once; without one they loop", scene.EventType)
	return scene.Func(func(p *scene.Pen) {
		sprite := sprites[pick()]
		since := p.Ambient()
		if on != nil && len(sprite.Frames) > 1 {
			length := sprite.Length()
			played := time.Duration(on.Event().Progress(p.Now, length) * float32(length))
			since = min(played, length-1) // the last frame stays
		}
		area := p.Box.Align(fittedSize(p, sprite, fit), p.Anchor)
		p.SpriteFrame(sprite, since, area, paint.On(sprite, draw.White), flip)
	})
}

// readBorder reads the attribute border, and replaces each sprite by a copy that has it.
func readBorder(a *scene.Attrs, sprites []*scene.Sprite) {
	margins := a.Numbers("border", "", "the margins of a nine-slice: one number; or across and down; or left, top, right and bottom")
	if len(margins) == 0 || a.Failed() {
		return
	}
	var border [4]float32
	for side := range border {
		border[side] = cycle(margins, side, 0)
	}
	left, top, right, bottom := border[0], border[1], border[2], border[3]
	valid := slices.Contains([]int{1, 2, 4}, len(margins)) && slices.Min(margins) >= 0
	for i, sprite := range sprites {
		if size := sprite.Size(); !valid || left+right > size.X || top+bottom > size.Y {
			a.Fail("border must be 1, 2 or 4 margins that fit within the sprite's %v x %v", size.X, size.Y)
		}
		sliced := *sprite
		sliced.Border = border
		sprites[i] = &sliced
	}
}

// fittedSize returns the size to draw a sprite at in the pen's box.
func fittedSize(p *scene.Pen, s *scene.Sprite, fit string) draw.Vec {
	own := p.SizeOf(s)
	toWidth, toHeight := p.Box.W/own.X, p.Box.H/own.Y
	scale := float32(1)
	switch {
	case fit == "cover":
		scale = max(toWidth, toHeight)
	case fit == "contain":
		scale = min(toWidth, toHeight)
	case fit == "stretch" || p.Sized == bothSides:
		return p.Box.Size()
	case p.Sized[0]:
		scale = toWidth
	case p.Sized[1]:
		scale = toHeight
	}
	width := p.CrispWidth(s, own.X*scale)
	if fit == "cover" && width < own.X*scale-0.5/p.Scale { // pixel art was rounded down, and takes the next size up
		width += float32(s.Frames[0].Image.Rect.Dx()) / p.Scale
	}
	return draw.Vec{X: width, Y: own.Y * width / own.X}
}

func buildPicture(a *scene.Attrs) scene.Component {
	value := a.Need("of", "the picture to draw", scene.PictureType)
	paint := a.Paint("normal")
	return scene.Func(func(p *scene.Pen) {
		img := value.Picture()
		if img == nil {
			return
		}
		width, height := float32(img.Rect.Dx()), float32(img.Rect.Dy())
		scale := max(p.Box.W/width, p.Box.H/height)
		area := p.Box.Align(draw.Vec{X: width * scale, Y: height * scale}, draw.Center)
		clip := p.Clip
		p.Clip = clip.Intersect(p.Pixels(p.Box))
		p.Image(img, area, paint.Color(), false)
		p.Clip = clip
	})
}

func buildScreen(a *scene.Attrs) scene.Component {
	const (
		aspect = 16.0 / 9
		work   = scene.MaxWork / 4 // each screen has a limit of its own, so a scene may show only a few
	)
	value := a.Need("of", "the screen to draw", scene.ScreenType)
	return scene.Func(func(p *scene.Pen) {
		width := min(p.Box.W, p.Box.H*aspect)
		area := clipTo(p, p.Box.Align(draw.Vec{X: width, Y: width / aspect}, p.Anchor))
		if !area.Empty() && p.Spend(work) {
			value.DrawScreen(p.Frame, area)
		}
	})
}
