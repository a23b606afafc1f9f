package bitmapfont

import (
	"image"
	"unicode/utf8"
)

// Style says how to lay text out.
type Style struct {
	Size  float32 // the line height
	Width float32 // above 0, text that is wider ends in an ellipsis
}

// Layout is a line of text as images. Reusing one saves allocating.
type Layout struct {
	Glyphs []Placed
	Text   []byte // what is shown, ellipsis included
	Width  float32
	Base   float32 // from the top of the line to its baseline
}

// Placed is a glyph's image and its rectangle, measured from the start of the baseline.
type Placed struct {
	Image      *image.NRGBA
	X, Y, W, H float32
}

const ellipsis = '…'

// Lay lays UTF-8 text out in l, replacing what was there.
func (f *Face) Lay(l *Layout, text []byte, style Style) {
	*l = Layout{Glyphs: l.Glyphs[:0], Text: l.Text[:0], Base: f.base * style.Size}
	dots := f.glyph(ellipsis)
	room, fitting := style.Width-dots.Advance*dots.scale*style.Size, *l
	var previous rune
	for len(text) > 0 {
		r, size := utf8.DecodeRune(text)
		g := f.glyph(r)
		if g.source != nil {
			l.Width += g.source.Kerning(previous, r) * g.scale * style.Size
		}
		l.add(r, g, style.Size)
		switch text, previous = text[size:], r; {
		case style.Width <= 0:
		case l.Width <= room:
			fitting = *l
		case l.Width > style.Width:
			*l = fitting
			l.add(ellipsis, dots, style.Size)
			return
		}
	}
}

func (l *Layout) add(r rune, g *found, size float32) {
	scale := g.scale * size
	if g.Image != nil {
		pixels := g.Image.Rect.Size()
		l.Glyphs = append(l.Glyphs, Placed{g.Image, l.Width + g.X*scale, g.Y * scale, float32(pixels.X) * scale, float32(pixels.Y) * scale})
	}
	l.Width += g.Advance * scale
	l.Text = utf8.AppendRune(l.Text, r)
}
