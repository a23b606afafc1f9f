package component

import (
	"image"

	"github.com/stavefall/stavefall/bitmapfont"
	"github.com/stavefall/stavefall/skin/draw"
)

// Code points of the Standard Music Font Layout (SMuFL).
const (
	firstMusicGlyph = 0xE000
	lastMusicGlyph  = 0xEFFF

	braceGlyph     = 0xE000
	barLineGlyph   = 0xE030
	cClefGlyph     = 0xE05C
	halfHeadGlyph  = 0xE0A3
	blackHeadGlyph = 0xE0A4
)

// headWidth is from a note's left edge to the right of its stem, in staff spaces. Fonts differ a little in this.
const headWidth = 1.18

// mostOversize is how many times wider or higher than usual a glyph may be.
const mostOversize = 1.15

// rulers are glyphs whose height in staff spaces is much the same in every font, the most exact first.
// A bitmap font does not say at what size it was baked, so one of these is measured.
var rulers = []struct {
	glyph  rune
	spaces float32
}{{barLineGlyph, 4}, {cClefGlyph, 4.05}, {braceGlyph, 4}, {blackHeadGlyph, 1}}

// musicFont is a chain of SMuFL fonts, which may each have been baked at another size.
type musicFont struct {
	fonts  []bitmapfont.Source
	glyphs []*musicGlyph // by code point, from firstMusicGlyph; each is nil until it is needed
}

// musicGlyph is a picture, and where it lies around its origin in staff spaces. The picture is nil if no font has it.
type musicGlyph struct {
	image *image.NRGBA
	box   draw.Rect
}

// glyph returns the picture of r from the first font that has it.
func (f *musicFont) glyph(r rune) musicGlyph {
	if r < firstMusicGlyph || r > lastMusicGlyph {
		return musicGlyph{}
	}
	if f.glyphs == nil {
		f.glyphs = make([]*musicGlyph, lastMusicGlyph-firstMusicGlyph+1)
	}
	if f.glyphs[r-firstMusicGlyph] == nil {
		f.glyphs[r-firstMusicGlyph] = f.find(r)
	}
	return *f.glyphs[r-firstMusicGlyph]
}

// find takes a glyph from the first font that has it. Engraving leaves room for the last font's, which is the
// default skin's, so a glyph that is much larger than that one is squeezed.
func (f *musicFont) find(r rune) *musicGlyph {
	var found []musicGlyph
	for _, font := range f.fonts {
		g, _ := font.Glyph(r)
		if space := staffSpaceOf(font); g.Image != nil && space > 0 {
			pixels := draw.Rect{X: g.X, Y: g.Y, W: float32(g.Image.Rect.Dx()), H: float32(g.Image.Rect.Dy())}
			found = append(found, musicGlyph{g.Image, pixels.Scaled(1 / space)})
		}
	}
	if len(found) == 0 {
		return &musicGlyph{}
	}
	box, usual := found[0].box, found[len(found)-1].box
	across := min(1, mostOversize*usual.W/box.W)
	down := min(1, mostOversize*usual.H/box.H)
	box = draw.Rect{X: box.X * across, Y: box.Y * down, W: box.W * across, H: box.H * down}
	if r == halfHeadGlyph || r == blackHeadGlyph { // so that a stem on either side meets the head
		box.X = 0
		box.W = headWidth
	}
	return &musicGlyph{found[0].image, box}
}

// staffSpaceOf returns how many of a font's pixels make a staff space, or 0 if it is not a music font.
func staffSpaceOf(font bitmapfont.Source) float32 {
	for _, ruler := range rulers {
		if g, _ := font.Glyph(ruler.glyph); g.Image != nil {
			return float32(g.Image.Rect.Dy()) / ruler.spaces
		}
	}
	return 0
}
