package bitmapfont

import (
	"image"
	"image/draw"
	"unicode"

	"github.com/hajimehoshi/bitmapfont/v4"
	"golang.org/x/image/math/fixed"
)

// unicodeFont ends every chain: 12-pixel glyphs for Hangul, kana, most of CJK, Cyrillic and accents.
type unicodeFont struct{}

func (unicodeFont) Metrics() Metrics           { return Metrics{LineHeight: 14, Base: 11} }
func (unicodeFont) Kerning(rune, rune) float32 { return 0 }

func (unicodeFont) Glyph(r rune) (Glyph, bool) {
	if !unicode.IsGraphic(r) {
		return Glyph{}, false
	}
	bounds, mask, at, advance, ok := bitmapfont.Face.Glyph(fixed.Point26_6{}, r)
	if !ok {
		return Glyph{}, false
	}
	img := image.NewNRGBA(bounds)
	draw.DrawMask(img, bounds, image.White, image.Point{}, mask, at, draw.Src)
	return Glyph{Image: img, X: float32(bounds.Min.X), Y: float32(bounds.Min.Y), Advance: float32(advance) / 64}, true
}
