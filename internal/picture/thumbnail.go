package picture

import (
	"image"

	"golang.org/x/image/draw"
)

// Thumbnail returns img shrunk, if need be, to fit a square. It keeps its shape.
func Thumbnail(img *image.NRGBA, side int) *image.NRGBA {
	size := img.Rect.Size()
	longest := max(size.X, size.Y)
	if longest <= side {
		return img
	}
	size = size.Mul(side).Div(longest)
	small := image.NewNRGBA(image.Rect(0, 0, max(1, size.X), max(1, size.Y)))
	draw.BiLinear.Scale(small, small.Rect, img, img.Rect, draw.Src, nil)
	return small
}
