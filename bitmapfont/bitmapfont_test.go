package bitmapfont_test

import (
	"fmt"
	"testing"

	"golang.org/x/image/font/gofont/goregular"

	"github.com/stavefall/stavefall/bitmapfont"
	"github.com/stavefall/stavefall/internal/must"
)

func Example() {
	var line bitmapfont.Layout
	bitmapfont.NewFace().Lay(&line, []byte("아리랑 아리랑 아라리요"), bitmapfont.Style{Size: 14, Width: 50})
	fmt.Println(string(line.Text))
	// Output: 아리랑…
}

func TestABakedFontReadsBackAndFallsBack(t *testing.T) {
	baked := must.Get(bitmapfont.Bake(goregular.TTF, 32, []rune("Ag ")))(t)
	files := must.Get(baked.Files("go"))(t)
	read := must.Get(bitmapfont.ReadBMFont("go.fnt", func(name string) ([]byte, error) { return files[name], nil }))(t)
	var got, want bitmapfont.Layout
	bitmapfont.NewFace(read).Lay(&got, []byte("Ag 한"), bitmapfont.Style{Size: 20})
	bitmapfont.NewFace(baked).Lay(&want, []byte("Ag 한"), bitmapfont.Style{Size: 20})
	if len(got.Glyphs) != 3 || got.Width != want.Width || got.Glyphs[1].Y != want.Glyphs[1].Y {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
