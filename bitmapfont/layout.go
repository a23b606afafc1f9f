package bitmapfont

import (
	"bytes"
	"cmp"
	"image"
	"math"
	"slices"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Style says how to lay text out. Its distances, and a Layout's, are in any one unit.
type Style struct {
	Size    float32 // the height of a line
	Spacing float32 // from one baseline to the next, in line heights; 0 means 1
	Width   float32 // above 0, a line that is wider wraps or ends in an ellipsis
	Height  float32 // above 0, the last line that fits ends in an ellipsis if more follow; one always shows
	Wrap    bool    // at spaces, after hyphens and between Chinese and Japanese characters
	Align   float32 // of each line against the widest: 0 left, 0.5 centre, 1 right
	Tabular bool    // digits are all one width, so that a changing number stays still

	Outline          float32 // its thickness
	ShadowX, ShadowY float32 // how far the shadow lies from the text
}

// Layout is text as images, measured from its top left. Reusing one saves allocating.
type Layout struct {
	Glyphs        []Placed // back to front
	Lines         []Line
	Text          []byte  // what is shown, with its ellipses and a newline between lines
	Width, Height float32 // without outline and shadow

	normal     []byte
	normaliser norm.Iter
}

// Line is one line of a Layout.
type Line struct {
	X, Y, Width float32
	Base        float32 // where its baseline lies
	From, To    int     // its part of the Layout's Text
}

// Placed is an image and the rectangle to draw it to.
type Placed struct {
	Image      *image.NRGBA
	X, Y, W, H float32
	Line       int32
	Layer      Layer
	glyph      *found
}

// Layer says which colour a Placed takes.
type Layer uint8

// The layers.
const (
	Fill Layer = iota
	Outline
	Shadow
)

const (
	ellipsis        = '…'
	slack           = 1.0 / 64 // so that rounding does not cut text that is given its own width
	thickestOutline = 0.25     // in line heights
)

// Lay lays UTF-8 text out in l, replacing what was there. A newline starts a new line.
// Once l and the face have met the text's characters, it allocates nothing.
func (f *Face) Lay(l *Layout, text []byte, style Style) {
	l.Glyphs, l.Lines, l.Text, l.Width = l.Glyphs[:0], l.Lines[:0], l.Text[:0], 0
	text = l.normalised(text)
	pitch := style.Size * cmp.Or(style.Spacing, 1)
	for top := float32(0); ; top += pitch {
		last := style.Height > 0 && top+pitch+style.Size > style.Height+slack
		if text = f.layLine(l, text, &style, top, last); len(text) == 0 || last {
			l.Height = top + style.Size
			break
		}
		l.Text = append(l.Text, '\n')
	}
	if style.Align != 0 && len(l.Lines) > 1 {
		l.align(style.Align)
	}
	l.decorate(&style)
}

// Measure returns the size of text in a style.
func (f *Face) Measure(text string, style Style) (width, height float32) {
	var l Layout
	f.Lay(&l, []byte(text), style)
	return l.Width, l.Height
}

func (l *Layout) normalised(text []byte) []byte {
	if !slices.ContainsFunc(text, mayCompose) || norm.NFC.QuickSpan(text) == len(text) {
		return text
	}
	l.normal = l.normal[:0]
	for l.normaliser.Init(norm.NFC, text); !l.normaliser.Done(); {
		l.normal = append(l.normal, l.normaliser.Next()...)
	}
	return l.normal
}

// mayCompose reports whether a byte of UTF-8 starts a character that normalising might change.
// None does below U+0300, nor in Greek and Cyrillic from U+03C0 to U+047F.
func mayCompose(b byte) bool { return b >= 0xCC && (b < 0xCF || b > 0xD1) }

// cursor is a place in a line that laying out can go back to.
type cursor struct {
	offset, glyphs int
	x              float32
}

// layLine adds a line to l, and returns the text that is left.
func (f *Face) layLine(l *Layout, text []byte, style *Style, top float32, last bool) (rest []byte) {
	line := Line{Y: top, Base: top + f.base*style.Size, From: len(l.Text)}
	wraps, cut := style.Wrap && !last, false
	width, room := f.limits(style)
	at := cursor{glyphs: len(l.Glyphs)}
	inked, fitting, gap := at, at, at // the last ends of: a character, one within room, a word
	var previous *found
	for at.offset < len(text) {
		r, size := utf8.DecodeRune(text[at.offset:])
		if r == '\n' {
			rest = text[at.offset+1:]
			cut = last && len(rest) > 0
			break
		}
		if wraps && previous != nil && breaksBetween(previous.r, r) {
			gap = inked
		}
		g := f.glyph(r)
		at.x = f.place(l, g, previous, style, at.x, line.Base)
		at.offset, at.glyphs, previous = at.offset+size, len(l.Glyphs), g
		if r == ' ' {
			continue
		}
		if at.x > width && (!wraps || at.offset > size && g.Advance > 0) {
			if cut = !wraps; cut {
				_, rest, _ = bytes.Cut(text[at.offset:], []byte{'\n'})
			} else {
				if at = gap; gap.offset == 0 { // one word is wider than the line
					at = inked
				}
				rest = bytes.TrimLeft(text[at.offset:], " ")
			}
			break
		}
		if inked = at; at.x <= room {
			fitting = at
		}
	}
	if cut {
		at = fitting
	} else if at.x > width { // only spaces stick out
		at = inked
	}
	l.Glyphs, l.Text = l.Glyphs[:at.glyphs], append(l.Text, text[:at.offset]...)
	if cut {
		at.x = f.place(l, f.glyph(ellipsis), nil, style, at.x, line.Base)
		l.Text = utf8.AppendRune(l.Text, ellipsis)
	}
	line.Width, line.To = at.x, len(l.Text)
	l.Lines, l.Width = append(l.Lines, line), max(l.Width, at.x)
	return rest
}

// limits returns how wide a line may be, and how much of that an ellipsis leaves.
func (f *Face) limits(style *Style) (width, room float32) {
	if style.Width <= 0 {
		return math.MaxFloat32, math.MaxFloat32
	}
	dots := f.glyph(ellipsis)
	return style.Width + slack, style.Width + slack - dots.Advance*dots.from.scale*style.Size
}

// place adds g with the pen at x, and returns where the pen goes next.
func (f *Face) place(l *Layout, g, previous *found, style *Style, x, base float32) float32 {
	scale := g.from.scale * style.Size
	left, advance := g.X, g.Advance
	switch {
	case style.Tabular && isDigit(g.r):
		advance = f.figureWidth() / g.from.scale
		left += float32(int((advance - g.Advance + slack) / 2)) // whole pixels, for pixel art
	case previous != nil && previous.from == g.from && (!style.Tabular || !isDigit(previous.r)):
		x += g.from.Kerning(previous.r, g.r) * scale
	}
	if g.Image != nil {
		pixels := g.Image.Rect.Size()
		l.Glyphs = append(l.Glyphs, Placed{
			Image: g.Image, X: x + left*scale, Y: base + g.Y*scale, W: float32(pixels.X) * scale, H: float32(pixels.Y) * scale,
			Line: int32(len(l.Lines)), glyph: g,
		})
	}
	return x + advance*scale
}

func isDigit(r rune) bool { return r >= '0' && r <= '9' }

func (l *Layout) align(share float32) {
	for i := range l.Lines {
		l.Lines[i].X = share * (l.Width - l.Lines[i].Width)
	}
	for i := range l.Glyphs {
		l.Glyphs[i].X += l.Lines[l.Glyphs[i].Line].X
	}
}

// decorate puts the outline behind the glyphs, and the shadow of both behind that.
func (l *Layout) decorate(style *Style) {
	n := len(l.Glyphs)
	if style.Outline > 0 {
		for i := range l.doubled(n) {
			p := &l.Glyphs[i]
			pixel := p.glyph.from.scale * style.Size
			radius := max(1, whole(min(style.Outline, thickestOutline*style.Size)/pixel))
			grown := float32(radius) * pixel
			p.Image, p.Layer = p.glyph.outline(radius), Outline
			p.X, p.Y, p.W, p.H = p.X-grown, p.Y-grown, p.W+2*grown, p.H+2*grown
		}
	}
	if style.ShadowX != 0 || style.ShadowY != 0 {
		for i := range l.doubled(n) {
			p := &l.Glyphs[i]
			p.X, p.Y, p.Layer = p.X+style.ShadowX, p.Y+style.ShadowY, Shadow
		}
	}
}

// doubled puts a copy of the n rearmost glyphs behind them all, and returns it.
func (l *Layout) doubled(n int) []Placed {
	l.Glyphs = append(l.Glyphs, l.Glyphs[:n]...)
	copy(l.Glyphs[n:], l.Glyphs)
	return l.Glyphs[:n]
}

func (g *found) outline(radius int) *image.NRGBA {
	if g.outlines[radius] == nil {
		if g.outlines == nil {
			g.outlines = map[int]*image.NRGBA{}
		}
		g.outlines[radius] = outlined(g.Image, radius)
	}
	return g.outlines[radius]
}
