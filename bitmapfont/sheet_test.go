package bitmapfont_test

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stavefall/stavefall/bitmapfont"
	"github.com/stavefall/stavefall/internal/hangul"
	"github.com/stavefall/stavefall/internal/picture"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

// sheet returns cells of 8 x 10 on paper, of which one has a block of 3 x 6 at 2,1.
func sheet(t *testing.T, columns, rows, cell int, paper, ink color.Color) []byte {
	img := image.NewNRGBA(image.Rect(0, 0, 8*columns, 10*rows))
	draw.Draw(img, img.Rect, image.NewUniform(paper), image.Point{}, draw.Src)
	block := image.Rect(2, 1, 5, 7).Add(image.Pt(cell%columns*8, cell/columns*10))
	draw.Draw(img, block, image.NewUniform(ink), image.Point{}, draw.Src)
	return must.Get(picture.PNG(img))(t)
}

func TestGridSheets(t *testing.T) {
	const h = 'H' - ' '
	files := folder{
		"plain.png":              sheet(t, 8, 12, h, color.Transparent, color.White),
		"wide.16x6.PNG":          sheet(t, 16, 6, h, color.Black, color.White),
		"keyed.png":              sheet(t, 8, 12, h, color.RGBA{255, 0, 255, 255}, color.White),
		"paper.png":              sheet(t, 8, 12, h, color.White, color.Black),
		"tight.proportional.png": sheet(t, 8, 12, h, color.Transparent, color.White),
		"listed.png":             sheet(t, 3, 3, 7, color.Transparent, color.White),
		"listed.txt":             []byte("ab\r\n가나다 \r\n!H\r\n"),
	}
	for name := range files {
		if strings.HasSuffix(name, ".txt") {
			continue
		}
		font := must.Get(bitmapfont.Open(name, files.read))(t)
		want := "{10 7} 2 -6 8 (3,6) false"
		if strings.Contains(name, "proportional") {
			want = "{10 7} 0 -6 4 (3,6) false"
		}
		g, _ := font.Glyph('H')
		_, hasBlank := font.Glyph('a')
		if got := fmt.Sprint(font.Metrics(), g.X, g.Y, g.Advance, g.Image.Rect.Size(), hasBlank); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

func TestASheetThatDoesNotFitItsNameIsRefused(t *testing.T) {
	for name, want := range map[string]string{
		"a.png":        "40 x 50 pixels do not divide into 8 columns and 12 rows",
		"a.5x5.png":    "too few for 95 cells",
		"a.hangol.png": `"hangol" in the name`,
	} {
		_, err := bitmapfont.Open(name, folder{name: sheet(t, 5, 5, 0, color.Black, color.White)}.read)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", name, err, want)
		}
	}
}

func TestTheSimpleScheme(t *testing.T) {
	for syllable, want := range map[rune][]int{'가': {0, 40}, '고': {20, 48}, '의': {31, 59}, '힣': {18, 60, 97}, 'A': nil} {
		if got := hangul.SimpleScheme.Cells(syllable); !slices.Equal(got, want) {
			t.Errorf("%c is cells %v, want %v", syllable, got, want)
		}
	}
	files := folder{"a.hangul.png": sheet(t, 10, 10, 48, color.Transparent, color.White)}
	font := must.Get(bitmapfont.Open("a.hangul.png", files.read))(t)
	g := lay(bitmapfont.NewFace(font, blocks("A")), "고", bitmapfont.Style{Size: 10}).Glyphs[0]
	if g.X != 2 || g.Y != 1 || g.W != 3 {
		t.Errorf("the cell is not where it was drawn: %+v", g)
	}
}

func TestTheShippedSheetsTellSyllablesApart(t *testing.T) {
	for _, name := range []string{"retro/fonts/body", "retro/fonts/heading"} {
		font := must.Get(bitmapfont.Open("../assets/skins/"+name+".8x4x4.png", os.ReadFile))(t)
		seen := map[string]rune{}
		var alike []string
		for r := hangul.FirstSyllable; r < hangul.FirstSyllable+hangul.Syllables; r++ {
			g, ok := font.Glyph(r)
			if !ok {
				t.Fatalf("%s lacks %c", name, r)
			}
			shape := string(g.Image.Pix)
			if other, twice := seen[shape]; twice {
				alike = append(alike, string([]rune{other, r}))
			}
			seen[shape] = r
		}
		if len(alike) > 0 {
			t.Errorf("%s draws %d pairs alike, such as %v", name, len(alike), alike[:min(len(alike), 40)])
		}
	}
}
