package bitmapfont

import "image"

// look is what a font's letters are like, as far as borrowed glyphs can be made to follow.
type look struct {
	stem      float32 // the thickness of an upright stroke, in line heights
	capital   float32 // the height of a capital, in line heights; 0 if it has none
	slant     float32 // how far it leans right for its height
	capitals  bool    // it has no small letters
	pixelated bool
}

// leastSlant tells an italic from a letter that is merely uneven.
const leastSlant = 0.08

// lookOf measures a font by its capital I.
func lookOf(font Source) look {
	l := look{capitals: has(font, 'A') && !has(font, 'a'), pixelated: isPixelArt(font)}
	g, _ := font.Glyph('I')
	if g.Image == nil {
		return l
	}
	ink := inked(g.Image)
	upper, lower := ink.Min.Y+ink.Dy()/3, ink.Max.Y-1-ink.Dy()/3
	if lower <= upper {
		return l
	}
	thickness, high := crossing(g.Image, upper)
	_, low := crossing(g.Image, lower)
	l.stem, l.capital = thickness/font.Metrics().LineHeight, float32(ink.Dy())/font.Metrics().LineHeight
	if slant := (high - low) / float32(lower-upper); slant >= leastSlant && slant < 1 && !l.pixelated {
		l.slant = slant
	}
	return l
}

// crossing returns how many pixels of ink row y has, and where their middle is.
func crossing(img *image.NRGBA, y int) (ink, middle float32) {
	for x := img.Rect.Min.X; x < img.Rect.Max.X; x++ {
		a := float32(img.NRGBAAt(x, y).A) / 255
		ink, middle = ink+a, middle+a*float32(x)
	}
	return ink, middle / max(ink, 1.0/255)
}

// isPixelArt reports whether a font's curves are made of whole pixels.
func isPixelArt(font Source) bool {
	for _, r := range "O0이" {
		if g, _ := font.Glyph(r); g.Image != nil {
			for y := range g.Image.Rect.Dy() {
				for x := range g.Image.Rect.Dx() {
					if a := g.Image.Pix[y*g.Image.Stride+4*x+3]; a != 0 && a != 255 {
						return false
					}
				}
			}
			return true
		}
	}
	return false
}
