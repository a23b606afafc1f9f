package skin_test

import (
	"fmt"
	"image"
	"image/draw"
	"slices"
	"testing"

	"github.com/stavefall/stavefall/internal/picture"
	"github.com/stavefall/stavefall/internal/testkit/must"
	skindraw "github.com/stavefall/stavefall/skin/draw"
)

// digitsDrawn returns where the characters of a <digits> lie, from the top left of a box 80 high.
// Its sprites are solid, and 20 x 40 but for the 1, which is half as wide.
func digitsDrawn(t *testing.T, attributes string) []skindraw.Rect {
	t.Helper()
	entity := `<entity><place anchor="top-left" height="80"/><digits name="n" ` + attributes + `/></entity>`
	files := []string{"skin.xml", testScene(entity)}
	for digit := range 10 {
		img := image.NewNRGBA(image.Rect(0, 0, 20, 40))
		if digit == 1 {
			img = image.NewNRGBA(image.Rect(0, 0, 10, 40))
		}
		draw.Draw(img, img.Rect, image.White, image.Point{}, draw.Src)
		files = append(files, fmt.Sprintf("n_%d.png", digit), string(must.Get(picture.PNG(img))(t)))
	}
	view := fieldView()
	var areas []skindraw.Rect
	for _, quad := range drawn(must.Get(load(view, files...))(t), view, 0).Quads {
		areas = append(areas, quad.Dst)
	}
	return areas
}

func TestDigitsAreSpacedPaddedAndStretched(t *testing.T) {
	for attributes, want := range map[string][]skindraw.Rect{
		`value="1.2" overlap="4"`:     {{W: 10, H: 40}, {X: 6, W: 20, H: 40}},
		`value="12" digits="tabular"`: {{X: 5, W: 10, H: 40}, {X: 20, W: 20, H: 40}},
		`value="1" pad="2"`:           {{W: 20, H: 40}, {X: 20, W: 10, H: 40}},
		`value="2" stretch="true"`:    {{W: 20, H: 80}},
	} {
		if got := digitsDrawn(t, attributes); !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", attributes, got, want)
		}
	}
}

func TestASignWithNoSpriteComesFromTheFontAndStandsOnTheDigitsBaseline(t *testing.T) {
	areas := digitsDrawn(t, `value="2.5" font="digits"`)
	if len(areas) != 3 {
		t.Fatalf("the characters lie at %v", areas)
	}
	dot, five := areas[1], areas[2]
	if foot := dot.Y + dot.H; foot < 38 || foot > 42 || dot.H > 20 || dot.X < 18 || five.X < dot.X+dot.W/2 {
		t.Errorf("the dot lies at %v, before a 5 at %v", dot, five)
	}
}
