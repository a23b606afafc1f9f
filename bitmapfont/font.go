// Package bitmapfont reads bitmap fonts and lays text out in them, in any script.
//
// Open reads a BMFont, a grid sheet or a sheet of Hangul jamo, and Bake makes a font from a TTF or
// OTF. A Face chains fonts, and ends in a built-in Unicode font that it makes resemble them.
// Face.Lay fills a Layout: a list of images and where they go, with y pointing down, which any
// renderer can draw. Layout.Draw draws one onto an image, and package pixeltext onto a Pixel target.
//
// The package knows no window and no skin. It does not shape or reorder text, so Arabic, Hebrew
// and the Indic scripts come out letter by letter, from left to right.
package bitmapfont

import (
	"image"

	"github.com/stavefall/stavefall/internal/problem"
)

// Problem is a fault in a font's file, and the line that it is on.
type Problem = problem.Problem

// Missing is the character whose glyph, if a font has one, stands for those that no font has.
const Missing rune = -1

// Source is a font.
type Source interface {
	// Glyph returns the picture of r, if the font has one. It may draw it afresh: a Face asks once.
	Glyph(r rune) (Glyph, bool)
	// Kerning returns what to add to the advance between two characters.
	Kerning(left, right rune) float32
	// Metrics returns the font's size.
	Metrics() Metrics
}

// Metrics are a font's measures in its own pixels.
type Metrics struct {
	LineHeight float32
	// Base is from the top of a line to its baseline. It is 0 in a font that has no baseline,
	// whose glyphs hang from the top of the line.
	Base float32
}

// Glyph is one character's picture, in its font's own pixels.
type Glyph struct {
	Image   *image.NRGBA // nil for a space
	X, Y    float32      // from the pen, on the baseline, to the image's top left
	Advance float32
}

// Font is a Source whose glyphs are all in memory.
type Font struct {
	Measures Metrics
	Glyphs   map[rune]Glyph
	Pairs    map[[2]rune]float32
}

// Glyph implements Source.
func (f *Font) Glyph(r rune) (Glyph, bool) {
	g, ok := f.Glyphs[r]
	return g, ok
}

// Kerning implements Source.
func (f *Font) Kerning(left, right rune) float32 { return f.Pairs[[2]rune{left, right}] }

// Metrics implements Source.
func (f *Font) Metrics() Metrics { return f.Measures }
