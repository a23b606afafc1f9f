package draw_test

import (
	"fmt"
	"image"
	"image/color"
	"testing"

	"github.com/stavefall/stavefall/skin/draw"
)

func Example() {
	var frame draw.Frame
	frame.Reset(100, 100)
	frame.Add(draw.Quad{Region: frame.Solid(), Dst: draw.Rect{X: 90, W: 20, H: 20}, Color: draw.White}, frame.Bounds())
	fmt.Println(frame.Quads[0].Dst)
	// Output: {90 0 10 20}
}

func TestLargeArtIsAveragedDown(t *testing.T) {
	stripes := image.NewNRGBA(image.Rect(0, 0, 64, 64))
	for i := 0; i < 64*64; i += 2 {
		stripes.SetNRGBA(i%64, i/64, color.NRGBA{255, 0, 0, 255})
	}
	var frame draw.Frame
	region := frame.Place(stripes, draw.Vec{X: 10, Y: 10})
	got := region.Texture.Image.RGBAAt(int(region.Src.X)+3, int(region.Src.Y)-1)
	if region.Src.W != 16 || got != (color.RGBA{128, 0, 0, 128}) {
		t.Errorf("%v wide, with %v in its padding", region.Src.W, got)
	}
	if frame.Solid().Texture != region.Texture {
		t.Error("shapes and sprites are on different textures")
	}
}

func TestAStampLandsOnWholePixels(t *testing.T) {
	dot := &image.NRGBA{Pix: []uint8{255, 255, 255, 255}, Stride: 4, Rect: image.Rect(0, 0, 1, 1)}
	var frame draw.Frame
	region, dst := frame.Stamp(dot, draw.Rect{X: 10.25, Y: 5, W: 2, H: 1})
	var alphas [3]uint8
	for i := range alphas {
		alphas[i] = region.Texture.Image.RGBAAt(int(region.Src.X)+i, int(region.Src.Y)).A
	}
	if dst != (draw.Rect{X: 10, Y: 5, W: 3, H: 1}) || alphas != [3]uint8{191, 255, 64} {
		t.Errorf("drawn to %v with alphas %v", dst, alphas)
	}
}

func TestABackdropAtItsOwnSizeIsNotCopied(t *testing.T) {
	img := image.NewNRGBA(image.Rect(0, 0, 1280, 720))
	for _, alpha := range []uint8{255, 254} {
		for i := range img.Pix {
			img.Pix[i] = alpha
		}
		var frame draw.Frame
		texture := frame.Place(img, draw.Vec{X: 1920, Y: 1080}).Texture
		if shared := &texture.Image.Pix[0] == &img.Pix[0]; shared != (alpha == 255) {
			t.Errorf("at alpha %d, shared is %v", alpha, shared)
		}
	}
}

func TestAFrameThatOutgrowsItsPageStaysInOneDrawCall(t *testing.T) {
	var frame draw.Frame
	frame.Reset(100, 100)
	for i := range 12 {
		img := image.NewNRGBA(image.Rect(0, 0, 400, 1100-50*i))
		img.SetNRGBA(0, 0, color.NRGBA{R: uint8(i), A: 255})
		region := frame.Place(img, draw.Vec{X: 400, Y: 1200})
		frame.Add(draw.Quad{Region: region, Dst: frame.Bounds(), Color: draw.White}, frame.Bounds())
	}
	for i, q := range frame.Quads {
		got := q.Texture.Image.RGBAAt(int(q.Src.X), int(q.Src.Y))
		if q.Texture != frame.Quads[0].Texture || got != (color.RGBA{R: uint8(i), A: 255}) {
			t.Errorf("quad %d starts with %v, on a texture of %v", i, got, q.Texture.Image.Rect)
		}
	}
}
