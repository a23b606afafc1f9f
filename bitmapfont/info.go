package bitmapfont

import (
	"maps"
	"slices"

	"github.com/stavefall/stavefall/internal/hangul"
)

// Info is what a font's file holds.
type Info struct {
	Form          string // "text", "xml" or "binary" for a BMFont, and "grid" or "jamo" for a sheet
	BMFont        bool
	Glyphs, Pairs int      // how many characters and kerning pairs it has
	Pages         []string // the images that a BMFont names, in order
}

// InfoOf describes a font that Open returned.
func InfoOf(font Source) Info {
	switch font := font.(type) {
	case *bmFont:
		info := Info{Form: font.Form, BMFont: true, Glyphs: len(font.Chars), Pairs: len(font.Pairs)}
		for _, id := range slices.Sorted(maps.Keys(font.Pages)) {
			info.Pages = append(info.Pages, font.Pages[id].File)
		}
		return info
	case *Font:
		return Info{Form: "grid", Glyphs: len(font.Glyphs)}
	case *hangulFont:
		return Info{Form: "jamo", Glyphs: hangul.Syllables}
	}
	return Info{}
}
