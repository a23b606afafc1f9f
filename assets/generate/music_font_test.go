package main

import (
	"io/fs"
	"testing"

	"github.com/stavefall/stavefall/assets"
	"github.com/stavefall/stavefall/bitmapfont"
	"github.com/stavefall/stavefall/chart/notation"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

func TestTheEmbeddedMusicFontHasEveryGlyphWithinItsRoom(t *testing.T) {
	read := func(name string) ([]byte, error) { return fs.ReadFile(assets.Skins, name) }
	font := must.Get(bitmapfont.Open("default/fonts/music.fnt", read))(t)
	for r, room := range notation.GlyphBoxes {
		g, _ := font.Glyph(r)
		if g.Image == nil {
			t.Errorf("the font lacks %U", r)
			continue
		}
		right, bottom := g.X+float32(g.Image.Rect.Dx()), g.Y+float32(g.Image.Rect.Dy())
		const space = staffSpacePixels
		beyond := max(room.Left*space-g.X, room.Top*space-g.Y, right-room.Right*space, bottom-room.Bottom*space)
		if beyond > 1.01 {
			t.Errorf("%U reaches %v pixels beyond its room", r, beyond)
		}
	}
}
