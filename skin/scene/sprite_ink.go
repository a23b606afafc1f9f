package scene

import (
	"image"

	"github.com/stavefall/stavefall/skin/draw"
)

// Ink returns the part of the sprite's first frame that is more solid than clear, as shares of its size.
// That leaves out margins and glows. It is empty for a blank sprite. It reads every pixel, so it is not for drawing.
func (s *Sprite) Ink() draw.Rect {
	const halfOpaque = 128
	img := s.Frames[0].Image
	var ink image.Rectangle
	for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y++ {
		for x := img.Rect.Min.X; x < img.Rect.Max.X; x++ {
			if img.NRGBAAt(x, y).A >= halfOpaque {
				ink = ink.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	if ink.Empty() {
		return draw.Rect{}
	}
	r := draw.RectOf(ink.Sub(img.Rect.Min))
	width, height := float32(img.Rect.Dx()), float32(img.Rect.Dy())
	return draw.Rect{X: r.X / width, Y: r.Y / height, W: r.W / width, H: r.H / height}
}
