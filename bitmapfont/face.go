package bitmapfont

import (
	"image"
	"slices"
	"unicode"
)

// Face is a chain of fonts on one baseline and at one line height.
// It remembers the glyphs that it has found, so it belongs to one goroutine.
type Face struct {
	fonts   []Source // as they were given
	chain   []*chainFont
	primary *chainFont // the font that sets the look
	look    look
	base    float32 // from the top of a line to its baseline, in line heights

	alphabetGlyphs [alphabetsEnd]*faceGlyph // an array is faster than a map for the commonest characters
	otherGlyphs    map[rune]*faceGlyph
	missingGlyph   *faceGlyph // stands for the characters that no font has; nil until it is needed
	digitWidth     float32    // the widest digit's advance, in line heights; 0 until it is needed
}

// alphabetsEnd is where Latin, Greek and Cyrillic end in Unicode.
const alphabetsEnd = 0x530

// usualBase is where a baseline lies, as a share of the line, in a font that does not say.
const usualBase = 0.8125

// How far a font may be resized to match the primary font's capitals.
const (
	minResize = 0.7
	maxResize = 1.12
)

// chainFont is a font, and how it is adjusted to suit its Face.
type chainFont struct {
	Source
	scale      float32 // from its pixels to line heights
	shiftY     float32 // how many pixels its glyphs move down
	needsSlant bool    // it is upright, and the primary font leans
}

// faceGlyph is a glyph and the font that it came from.
type faceGlyph struct {
	Glyph
	font     *chainFont
	r        rune                 // what that font calls it
	outlines map[int]*image.NRGBA // by radius, made on first use
}

// NewFace returns a face that takes each glyph from the first of fonts to have it,
// and failing them from the built-in Unicode font.
//
// The first font with Latin letters or digits sets the look. If it has only capitals, all text
// is in capitals; borrowed glyphs take its slant and size; and the built-in font takes its weight.
// If it is pixel art the built-in font stays so too, and goes before any smooth font.
func NewFace(fonts ...Source) *Face {
	warmUnicodeFont()
	if len(fonts) == 0 {
		fonts = []Source{unicodeFont{lineHeight: unicodeLine}}
	}
	hasLatin := func(font Source) bool { return has(font, 'A') || has(font, '0') }
	primary := max(0, slices.IndexFunc(fonts, hasLatin))
	metrics := fonts[primary].Metrics()
	f := &Face{fonts: fonts, look: lookOf(fonts[primary]), base: usualBase, otherGlyphs: map[rune]*faceGlyph{}}
	if metrics.Base != 0 {
		f.base = metrics.Base / metrics.LineHeight
	}

	adjusted := f.adjust(append(slices.Clip(fonts), unicodeFontFor(f.look, metrics.LineHeight)))
	f.primary = adjusted[primary]
	var lastResort []*chainFont
	for i, font := range adjusted {
		builtIn := i == len(fonts)
		if f.look.pixelated && !builtIn && !isPixelArt(font.Source) {
			lastResort = append(lastResort, font)
		} else {
			f.chain = append(f.chain, font)
		}
	}
	f.chain = append(f.chain, lastResort...)
	return f
}

// adjust gives fonts the face's baseline, slant and height of capitals.
// A font without a baseline takes the size and baseline of the font before it.
func (f *Face) adjust(fonts []Source) []*chainFont {
	adjusted := make([]*chainFont, len(fonts))
	resize := float32(1)
	base := f.base
	for i, font := range fonts {
		own := look{capital: redrawnCapital}
		if _, builtIn := font.(unicodeFont); !builtIn { // measuring the built-in font would wait for it to be unpacked
			own = lookOf(font)
		}
		adjusted[i] = &chainFont{Source: font, needsSlant: f.look.slant != 0 && own.slant == 0}
		metrics := font.Metrics()
		if metrics.Base == 0 {
			adjusted[i].shiftY = -base * metrics.LineHeight
		} else {
			base = metrics.Base / metrics.LineHeight
			resize = f.look.resizeFor(own)
		}
		adjusted[i].scale = resize / metrics.LineHeight
	}
	return adjusted
}

// resizeFor returns the factor that makes another font's capitals about as high as l's.
// Beside pixel art, fonts keep their size.
func (l look) resizeFor(other look) float32 {
	if l.pixelated || l.capital == 0 || other.capital == 0 {
		return 1
	}
	return min(max(l.capital/other.capital, minResize), maxResize)
}

// Has reports whether r would be drawn as itself, and not as the box for a missing character.
func (f *Face) Has(r rune) bool {
	g := f.glyph(r)
	return g != f.missingGlyph
}

// Fonts returns the fonts that the face was made of, for glyphs that are not text and must not be
// adjusted to its look. The list must not be changed.
func (f *Face) Fonts() []Source { return f.fonts }

// PixelLine returns how many of its own pixels high a line is if the face is pixel art, and
// otherwise 0. At a whole multiple of that size, all of its pixels are alike.
func (f *Face) PixelLine() float32 {
	if !f.look.pixelated {
		return 0
	}
	return f.primary.Metrics().LineHeight
}

// glyph returns the glyph for r, and looks for it on first use.
func (f *Face) glyph(r rune) *faceGlyph {
	if r >= 0 && r < alphabetsEnd {
		if f.alphabetGlyphs[r] == nil {
			f.alphabetGlyphs[r] = f.find(r)
		}
		return f.alphabetGlyphs[r]
	}
	g := f.otherGlyphs[r]
	if g == nil {
		g = f.find(r)
		f.otherGlyphs[r] = g
	}
	return g
}

func (f *Face) find(r rune) *faceGlyph {
	if r == '\t' {
		return f.glyph(' ')
	}
	if unicode.In(r, unicode.Cc, unicode.Cf, unicode.Variation_Selector) { // these show nothing and take no room
		return &faceGlyph{font: f.primary, r: r}
	}
	if f.look.capitalsOnly {
		r = unicode.ToUpper(r)
	}
	for _, font := range f.chain {
		g, ok := font.Glyph(r)
		if !ok {
			continue
		}
		g.Y += font.shiftY
		if font.needsSlant {
			g = slanted(g, f.look.slant)
		}
		return &faceGlyph{Glyph: g, font: font, r: r}
	}
	if f.missingGlyph == nil {
		g, _ := f.primary.Glyph(Missing)
		if g.Image == nil {
			g = boxGlyph(f.primary.Metrics().LineHeight)
		}
		f.missingGlyph = &faceGlyph{Glyph: g, font: f.primary, r: Missing}
	}
	return f.missingGlyph
}

// widestDigit returns the advance of the widest digit, in line heights.
func (f *Face) widestDigit() float32 {
	if f.digitWidth == 0 {
		for r := '0'; r <= '9'; r++ {
			g := f.glyph(r)
			f.digitWidth = max(f.digitWidth, g.Advance*g.font.scale)
		}
	}
	return f.digitWidth
}

// outline returns the glyph's shape, grown by radius pixels.
func (g *faceGlyph) outline(radius int) *image.NRGBA {
	if g.outlines == nil {
		g.outlines = map[int]*image.NRGBA{}
	}
	if g.outlines[radius] == nil {
		g.outlines[radius] = outlined(g.Image, radius)
	}
	return g.outlines[radius]
}

func has(font Source, r rune) bool {
	_, ok := font.Glyph(r)
	return ok
}
