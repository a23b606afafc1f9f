package scene

import "github.com/stavefall/stavefall/skin/draw"

func init() {
	Register(Kind{Tag: "picture", Stage: Painting, Doc: "A picture that is not the skin's, such as a song's cover. It fills the box, and is cropped to keep its shape.", Build: buildPicture})
}

func buildPicture(a *Attrs) Component {
	value, paint := a.Need("of", "the picture", PictureType), a.Paint("normal")
	return Func(func(p *Pen) {
		img := value.picture()
		if img == nil {
			return
		}
		width, height := float32(img.Rect.Dx()), float32(img.Rect.Dy())
		scale, clip := max(p.Box.W/width, p.Box.H/height), p.Clip
		p.Clip = clip.Intersect(p.Pixels(p.Box))
		p.Image(img, p.Box.Align(draw.Vec{X: width * scale, Y: height * scale}, centre), paint.On(nil, draw.White), false)
		p.Clip = clip
	})
}
