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
	whole := img.Bounds().Size()
	if whole.X == 0 || whole.Y == 0 {
		return nil, errors.New("the image is empty")
	}
	// A step that at most halves the picture looks at every pixel, and needs no memory but that of its result.
	wholeSide := max(whole.X, whole.Y)
	for longest := wholeSide; longest > side; {
		longest = max(side, (longest+1)/2)
		size := whole.Mul(longest).Div(wholeSide)
		smaller := image.NewRGBA(image.Rect(0, 0, max(1, size.X), max(1, size.Y)))
		draw.ApproxBiLinear.Scale(smaller, smaller.Rect, img, img.Bounds(), draw.Src, nil)
		img = smaller
	}
	return Straight(img), nil
}
