package bitmapfont

import (
	"image"
)

// look is what a font's letters are like, as far as glyphs from other fonts can be made to match them.
type look struct {
	stem         float32 // the thickness of an upright stroke, in line heights
	capital      float32 // the height of a capital, in line heights; 0 if it has none
	slant        float32 // how far it leans right for its height
	capitalsOnly bool
	pixelated    bool
}

// minSlant tells an italic from a letter that is merely uneven.
const minSlant = 0.08

// lookOf measures a font by its capital I, on two rows that are clear of any serifs.
func lookOf(font Source) look {
	l := look{capitalsOnly: has(font, 'A') && !has(font, 'a'), pixelated: isPixelArt(font)}
	g, _ := font.Glyph('I')
	if g.Image == nil {
		return l
	}
	ink := inkBounds(g.Image)
	upperRow := ink.Min.Y + ink.Dy()/3
	lowerRow := ink.Max.Y - 1 - ink.Dy()/3
	if lowerRow <= upperRow {
		return l
	}
	thickness, upperX := inkOnRow(g.Image, upperRow)
	_, lowerX := inkOnRow(g.Image, lowerRow)
	l.stem = thickness / font.Metrics().LineHeight
	l.capital = float32(ink.Dy()) / font.Metrics().LineHeight
	if slant := (upperX - lowerX) / float32(lowerRow-upperRow); slant >= minSlant && slant < 1 && !l.pixelated {
		l.slant = slant
	}
	return l
}

// inkOnRow returns how many pixels of ink row y has, and the x of their middle.
func inkOnRow(img *image.NRGBA, y int) (ink, middle float32) {
	var weightedX float32
	for x := img.Rect.Min.X; x < img.Rect.Max.X; x++ {
		alpha := float32(img.NRGBAAt(x, y).A) / 255
		ink += alpha
		weightedX += alpha * float32(x)
	}
	return ink, weightedX / max(ink, 1.0/255)
}

// isPixelArt reports whether a font's curves are made of whole pixels, judging by a round letter.
func isPixelArt(font Source) bool {
	for _, r := range "O0이" {
		if g, _ := font.Glyph(r); g.Image != nil {
			return everyPixel(g.Image, func(p []uint8) bool { return p[alphaChannel] == 0 || p[alphaChannel] == 255 })
		}
	}
	return false
}
