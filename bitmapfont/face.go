package bitmapfont

import (
	"image"
	"slices"
	"unicode"
)

// Face is a chain of fonts on one baseline and at one line height.
// It remembers the glyphs that it has found, so it belongs to one goroutine.
type Face struct {
	links  []*link
	leader *link // the font that sets the look
	look   look
	base   float32 // in line heights

	alphabets [alphabetsEnd]*found
	others    map[rune]*found
	box       *found
	figure    float32 // the widest digit's advance, in line heights; 0 until it is needed
}

// alphabetsEnd is where Latin, Greek and Cyrillic end.
const alphabetsEnd = 0x530

// link is a font in a chain.
type link struct {
	Source
	scale   float32 // from its pixels to line heights
	drop    float32 // pixels that its glyphs move down by
	upright bool    // it needs slanting to match the leader
}

// found is a glyph and the font that it came from.
type found struct {
	Glyph
	from     *link
	r        rune // what the font calls it
	outlines map[int]*image.NRGBA
}

// NewFace returns a face that takes each glyph from the first of fonts to have it,
// and failing them from the built-in Unicode font.
//
// The first font with Latin letters or digits sets the look. If it has only capitals, all text
// is in capitals; borrowed glyphs take its slant and size; and the built-in font takes its weight.
// If it is pixel art the built-in font stays so too, and goes before any smooth font.
func NewFace(fonts ...Source) *Face {
	warmUnicodeFont()
	f := &Face{others: map[rune]*found{}}
	if len(fonts) == 0 {
		fonts = []Source{unicodeFont{lineHeight: unicodeLine}}
	}
	first := max(0, slices.IndexFunc(fonts, func(font Source) bool { return has(font, 'A') || has(font, '0') }))
	size := fonts[first].Metrics()
	if f.look, f.base = lookOf(fonts[first]), size.Base/size.LineHeight; size.Base == 0 {
		f.base = usualBase
	}
	var last []*link
	for i, l := range f.fitted(append(slices.Clip(fonts), unicodeFontFor(f.look, size.LineHeight))) {
		if i == first {
			f.leader = l
		}
		if f.look.pixelated && i < len(fonts) && !isPixelArt(l.Source) {
			last = append(last, l)
		} else {
			f.links = append(f.links, l)
		}
	}
	f.links = append(f.links, last...)
	return f
}

const (
	usualBase = 0.8125 // where a baseline lies, as a share of the line, in a font that does not say

	leastFit, mostFit = 0.7, 1.12 // how far a font is resized to match another's capitals
)

// fitted returns links that give fonts the face's baseline, slant and height of capitals.
// A font without a baseline goes with the font before it.
func (f *Face) fitted(fonts []Source) []*link {
	links := make([]*link, len(fonts))
	fit, base := float32(1), f.base
	for i, font := range fonts {
		size, own := font.Metrics(), look{capital: redrawnCapital}
		if _, builtIn := font.(unicodeFont); !builtIn { // to measure that would wait for it
			own = lookOf(font)
		}
		links[i] = &link{Source: font, upright: f.look.slant != 0 && own.slant == 0}
		if size.Base == 0 {
			links[i].drop = -base * size.LineHeight
		} else if fit, base = 1, size.Base/size.LineHeight; !f.look.pixelated && f.look.capital > 0 && own.capital > 0 {
			fit = min(max(f.look.capital/own.capital, leastFit), mostFit)
		}
		links[i].scale = fit / size.LineHeight
	}
	return links
}

// Has reports whether r would be drawn as itself, and not as the box for a missing character.
func (f *Face) Has(r rune) bool { return f.glyph(r) != f.box }

func (f *Face) glyph(r rune) *found {
	if uint32(r) < uint32(len(f.alphabets)) {
		if f.alphabets[r] == nil {
			f.alphabets[r] = f.find(r)
		}
		return f.alphabets[r]
	}
	g := f.others[r]
	if g == nil {
		g = f.find(r)
		f.others[r] = g
	}
	return g
}

func (f *Face) find(r rune) *found {
	switch {
	case r == '\t':
		return f.glyph(' ')
	case unicode.In(r, unicode.Cc, unicode.Cf, unicode.Variation_Selector):
		return &found{from: f.leader, r: r}
	case f.look.capitals:
		r = unicode.ToUpper(r)
	}
	for _, l := range f.links {
		if g, ok := l.Glyph(r); ok {
			if g.Y += l.drop; l.upright {
				g = slanted(g, f.look.slant)
			}
			return &found{Glyph: g, from: l, r: r}
		}
	}
	if f.box == nil {
		g, _ := f.leader.Glyph(Missing)
		if g.Image == nil {
			g = box(f.leader.Metrics().LineHeight)
		}
		f.box = &found{Glyph: g, from: f.leader, r: Missing}
	}
	return f.box
}

func (f *Face) figureWidth() float32 {
	if f.figure == 0 {
		for r := '0'; r <= '9'; r++ {
			g := f.glyph(r)
			f.figure = max(f.figure, g.Advance*g.from.scale)
		}
	}
	return f.figure
}

func has(font Source, r rune) bool {
	_, ok := font.Glyph(r)
	return ok
}
