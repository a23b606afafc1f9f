package picture

import (
	"errors"
	"image"

	"golang.org/x/image/draw"
)

// DecodeToFit is Decode for a picture that is then shrunk, if need be, to fit a square. It keeps its shape.
func DecodeToFit(data []byte, side int) (*image.NRGBA, error) {
	img, err := decode(data)
	if err != nil {
		return nil, err
	}
	if img.Bounds().Empty() {
		return nil, errors.New("the image is empty")
	}
	return Fit(img, side), nil
}

// Fit shrinks a picture, if need be, to fit a square. It keeps its shape.
func Fit(img image.Image, side int) *image.NRGBA {
	whole := img.Bounds().Size()
	// A step that at most halves the picture looks at every pixel, and needs no memory but that of its result.
	wholeSide := max(whole.X, whole.Y)
	for longest := wholeSide; longest > side; {
		longest = max(side, (longest+1)/2)
		size := whole.Mul(longest).Div(wholeSide)
		smaller := image.NewRGBA(image.Rect(0, 0, max(1, size.X), max(1, size.Y)))
		draw.ApproxBiLinear.Scale(smaller, smaller.Rect, img, img.Bounds(), draw.Src, nil)
		img = smaller
	}
	return Straight(img)
}
