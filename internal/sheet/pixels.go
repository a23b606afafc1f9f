package sheet

import (
	"image"
)

func area(r image.Rectangle) int { return r.Dx() * r.Dy() }

// row returns the bytes of a row, counted from the image's top.
func row(img *image.NRGBA, y int) []byte { return img.Pix[y*img.Stride:][:4*img.Rect.Dx()] }

// paste copies the bytes of src into dst, because image/draw would round faint pixels.
func paste(dst *image.NRGBA, at image.Point, src *image.NRGBA) {
	for y := range src.Rect.Dy() {
		copy(dst.Pix[dst.PixOffset(at.X, at.Y+y):], row(src, y))
	}
}

// turnedBack returns an image that was stored a quarter turn clockwise the right way up.
func turnedBack(stored *image.NRGBA) *image.NRGBA {
	width, height := stored.Rect.Dy(), stored.Rect.Dx()
	img := image.NewNRGBA(image.Rect(0, 0, width, height))
	for x := range width {
		column := row(stored, x)
		for y := range height {
			copy(img.Pix[img.PixOffset(x, y):][:4], column[4*(height-1-y):])
		}
	}
	return img
}
