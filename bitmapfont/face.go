// Package bitmapfont reads bitmap fonts and lays text out in them, falling back glyph by glyph
// along a chain of fonts. It draws nothing: a Layout is a list of images and where they go,
// with y pointing down.
package bitmapfont

import (
	"image"
	"slices"
)

// Source is a font.
type Source interface {
	// Glyph returns the picture of r, if the font has one.
	Glyph(r rune) (Glyph, bool)
	// Kerning returns what to add to the advance between two characters.
	Kerning(left, right rune) float32
	// Metrics returns the font's size.
	Metrics() Metrics
}

// Metrics are a font's measures in its own pixels.
type Metrics struct {
	LineHeight float32
	Base       float32 // from the top of a line to its baseline
}

// Glyph is one character's picture, in its font's own pixels.
type Glyph struct {
	Image   *image.NRGBA // nil for a space
	X, Y    float32      // from the pen, on the baseline, to the image's top left
	Advance float32
}

// Face is a chain of fonts on one baseline and at one line height.
// It remembers the glyphs that it has found, so it belongs to one goroutine.
type Face struct {
	sources []Source
	base    float32
	glyphs  map[rune]*found
}

// found is a glyph and what turns its pixels into line heights.
type found struct {
	Glyph
	source Source
	scale  float32
}

// NewFace returns a face that takes each glyph from the first of fonts to have it,
// and failing them from the built-in Unicode font.
func NewFace(fonts ...Source) *Face {
	f := &Face{sources: append(slices.Clip(fonts), unicodeFont{}), glyphs: map[rune]*found{}}
	first := f.sources[0].Metrics()
	f.base = first.Base / first.LineHeight
	return f
}

func (f *Face) glyph(r rune) *found {
	g, ok := f.glyphs[r]
	if !ok {
		g = &found{}
		for _, source := range f.sources {
			if glyph, has := source.Glyph(r); has {
				g = &found{glyph, source, 1 / source.Metrics().LineHeight}
				break
			}
		}
		f.glyphs[r] = g
	}
	return g
}
