package skin

import (
	"slices"
	"strings"

	"github.com/stavefall/stavefall/bitmapfont"
)

// bodyFont is the font that every other falls back to.
const bodyFont = "body"

// Font implements scene.Resources. A glyph that the named font lacks comes from the default skin's
// font of that name, then from the body font, then from the built-in Unicode font.
func (p *Pack) Font(name string) *bitmapfont.Face {
	name = strings.ToLower(name)
	if p.faces[name] == nil && p.fonts[name] != nil {
		p.faces[name] = bitmapfont.NewFace(slices.Concat(p.fonts[name], p.fonts[bodyFont])...)
	}
	return p.faces[name]
}

func (p *Pack) loadFonts(l layer) error {
	for _, name := range l.matching("fonts/*.fnt") {
		font, err := bitmapfont.ReadBMFont(name, l.read)
		if err != nil {
			return l.locate(err)
		}
		p.fonts[stem(name)] = slices.Insert(p.fonts[stem(name)], 0, bitmapfont.Source(font))
	}
	return nil
}
