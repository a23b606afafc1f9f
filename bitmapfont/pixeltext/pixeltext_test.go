package pixeltext_test

import (
	"fmt"
	"image/color"
	"testing"

	"github.com/gopxl/pixel/v2"

	"github.com/stavefall/stavefall/bitmapfont"
	"github.com/stavefall/stavefall/bitmapfont/pixeltext"
	"github.com/stavefall/stavefall/internal/hangul"
)

// recorder is a pixel.Target, as a window is, that keeps what was last drawn.
type recorder struct {
	triangles *pixel.TrianglesData
	picture   pixel.PictureColor
}

type (
	triangles struct{ *pixel.TrianglesData }
	picture   struct{ pixel.Picture }
)

func (triangles) Draw()                    {}
func (picture) Draw(pixel.TargetTriangles) {}

func (r *recorder) MakeTriangles(t pixel.Triangles) pixel.TargetTriangles {
	r.triangles = pixel.MakeTrianglesData(t.Len())
	r.triangles.Update(t)
	return triangles{r.triangles}
}

func (r *recorder) MakePicture(p pixel.Picture) pixel.TargetPicture {
	r.picture, _ = p.(pixel.PictureColor)
	return picture{p}
}

func Example() {
	window := &recorder{}
	face := bitmapfont.NewFace()
	var layout bitmapfont.Layout
	var painter pixeltext.Painter

	// In each frame:
	face.Lay(&layout, []byte("Score 점수"), bitmapfont.Style{Size: 28})
	painter.Draw(window, &layout, pixel.IM.Moved(pixel.V(20, 700)), bitmapfont.Colors{bitmapfont.Fill: color.White})

	fmt.Println(window.triangles.Len()/6, "quads")
	// Output: 7 quads
}

func TestEveryQuadShowsItsGlyphUprightAsTheSheetGrows(t *testing.T) {
	var text []rune
	for r := range rune(900) {
		text = append(text, hangul.FirstSyllable+r)
	}
	face, window := bitmapfont.NewFace(), &recorder{}
	var layout bitmapfont.Layout
	var painter pixeltext.Painter
	for _, count := range []int{3, len(text)} {
		face.Lay(&layout, []byte(string(text[:count])), bitmapfont.Style{Size: 14})
		painter.Draw(window, &layout, pixel.IM.Moved(pixel.V(0, 100)), bitmapfont.Colors{})
		for i, g := range layout.Glyphs {
			topLeft := (*window.triangles)[6*i]
			if want := pixel.V(float64(g.X), 100-float64(g.Y)); topLeft.Position.To(want).Len() > 0.01 {
				t.Fatalf("glyph %d is at %v, want %v", i, topLeft.Position, want)
			}
			for y := range g.Image.Rect.Dy() {
				for x := range g.Image.Rect.Dx() {
					got := window.picture.Color(topLeft.Picture.Add(pixel.V(float64(x)+0.5, -float64(y)-0.5))).A
					if want := g.Image.NRGBAAt(g.Image.Rect.Min.X+x, g.Image.Rect.Min.Y+y).A; uint8(255*got) != want {
						t.Fatalf("glyph %d has alpha %v at %d,%d, want %d", i, got, x, y, want)
					}
				}
			}
		}
	}
}
