package bitmapfont

import (
	"image"
	"image/draw"
	"sync"
	"time"
	"unicode"

	"github.com/hajimehoshi/bitmapfont/v4"
	"golang.org/x/image/math/fixed"
)

// Measures of the built-in font, in its own pixels.
const (
	unicodeLine    = 14
	unicodeBase    = 11
	redrawnLine    = 14.6            // a little smaller and looser, as outline fonts are
	redrawnCapital = 9 / redrawnLine // in line heights
	tracking       = 0.05            // the extra space around a redrawn glyph, as a share of its advance
	lightestStroke = 0.95            // the thinnest pen that glyphs are redrawn with
	heaviestStroke = 1.4             // strokes can be two pixels apart, and must not meet
	strokeToStem   = 0.82            // thinner than a Latin stem, because these glyphs have many more strokes
)

// unicodeFont ends every chain: 12-pixel glyphs for Hangul, kana, most of CJK, Cyrillic and accents.
type unicodeFont struct {
	lineHeight float32
	stroke     float32 // above 0, glyphs are redrawn larger with a round pen this thick
}

// unicodeFontFor returns the built-in font as it best suits another, whose line height is given.
func unicodeFontFor(l look, lineHeight float32) unicodeFont {
	switch {
	case !l.pixelated:
		stroke := min(max(strokeToStem*l.stem*unicodeLine, lightestStroke), heaviestStroke)
		return unicodeFont{lineHeight: enlargement * redrawnLine, stroke: stroke}
	case lineHeight < unicodeBase:
		return unicodeFont{lineHeight: unicodeLine}
	}
	multiple := round(lineHeight / unicodeLine) // each of its pixels is a whole number of the other font's
	return unicodeFont{lineHeight: lineHeight / float32(multiple)}
}

// warmUnicodeFont unpacks the font in the background, because that takes longer than a frame.
// It waits half a second first: unpacking takes a core and 12 MB, which would slow the program's start.
var warmUnicodeFont = sync.OnceFunc(func() {
	time.AfterFunc(time.Second/2, func() { bitmapfont.Face.Metrics() })
})

func (unicodeFont) Kerning(rune, rune) float32 { return 0 }

func (u unicodeFont) Metrics() Metrics {
	return Metrics{LineHeight: u.lineHeight, Base: u.lineHeight * unicodeBase / unicodeLine}
}

func (u unicodeFont) Glyph(r rune) (Glyph, bool) {
	if !unicode.IsGraphic(r) || r == unicode.ReplacementChar {
		return Glyph{}, false
	}
	bounds, mask, at, advance, ok := bitmapfont.Face.Glyph(fixed.Point26_6{}, r)
	if !ok {
		return Glyph{}, false
	}
	img := image.NewNRGBA(bounds)
	draw.DrawMask(img, bounds, image.White, image.Point{}, mask, at, draw.Src)
	g := Glyph{Image: img, X: float32(bounds.Min.X), Y: float32(bounds.Min.Y), Advance: float32(advance) / 64}.Trimmed()
	if g.Image == nil && !unicode.Is(unicode.Zs, r) { // the library answers with a blank for what it lacks
		return Glyph{}, false
	}
	if unicode.Is(unicode.Mn, r) { // a combining mark lies over the character before it
		g.X -= g.Advance
		g.Advance = 0
	}
	if u.stroke > 0 {
		g.X += g.Advance * tracking / 2
		g.Advance *= 1 + tracking
		g = redrawn(g, u.stroke)
	}
	return g, true
}
