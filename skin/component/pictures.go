package component

import (
	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

// The components that show a picture: one from the game, or another screen.
func init() {
	scene.Register(scene.Kind{
		Tag: "picture", Stage: scene.Painting, Build: buildPicture,
		Doc: "Draws a picture that the game supplies, such as a song's cover. It fills the box, and is cropped to keep its shape.",
	})
	scene.Register(scene.Kind{
		Tag: "screen", Stage: scene.Painting, Build: buildScreen,
		Doc: "Draws another screen at 16:9, as large as fits the box. It cannot be tinted or turned.",
	})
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
