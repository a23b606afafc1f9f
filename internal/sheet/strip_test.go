package sheet_test

import (
	"bytes"
	"image"
	"image/color"
	"image/color/palette"
	"image/draw"
	"testing"

	"github.com/stavefall/stavefall/internal/picture"
	"github.com/stavefall/stavefall/internal/sheet"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

func TestAStripOfAnyKindKeepsItsTopRows(t *testing.T) {
	area := image.Rect(0, 0, 3, 9000)
	top := image.Rect(0, 0, 3, 100)
	for _, strip := range []draw.Image{
		image.NewNRGBA(area), image.NewNRGBA64(area), image.NewGray(area),
		image.NewPaletted(area, palette.Plan9), image.NewPaletted(area, color.Palette{color.Transparent, color.White}),
	} {
		for y := range top.Dy() {
			strip.Set(y%3, y, color.NRGBA{uint8(2 * y), 200, 250, 255})
		}
		file := must.Get(picture.PNG(strip))(t)
		source := sheet.Source{Read: func(string) ([]byte, error) { return file, nil }, Strip: top.Dy()}
		got := must.Get(source.Images("strip.png"))(t)[0]
		if got.Rect != top || !bytes.Equal(got.Pix, picture.Straight(strip).Pix[:len(got.Pix)]) {
			t.Errorf("a %T comes back as other pixels, in %v", strip, got.Rect)
		}
	}
}
