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

	normalText []byte // a buffer for text that has to be normalised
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
	Line       int32 // its index in the Layout's Lines
	Layer      Layer
	glyph      *faceGlyph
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
	tolerance       = 1.0 / 64 // so that rounding does not cut text that is given its own width
	thickestOutline = 0.25     // in line heights
)

// Lay lays UTF-8 text out in l, replacing what was there. A newline starts a new line.
// Once l and the face have met the text's characters, it allocates nothing.
func (f *Face) Lay(l *Layout, text []byte, style Style) {
	l.Glyphs = l.Glyphs[:0]
	l.Lines = l.Lines[:0]
	l.Text = l.Text[:0]
	l.Width = 0
	text = l.normalised(text)
	lineStep := style.Size * cmp.Or(style.Spacing, 1)
	for top := float32(0); ; top += lineStep {
		last := style.Height > 0 && top+lineStep+style.Size > style.Height+tolerance
		text = f.layLine(l, text, &style, top, last)
		if len(text) == 0 || last {
			l.Height = top + style.Size
			break
		}
		l.Text = append(l.Text, '\n')
	}
	if style.Align != 0 && len(l.Lines) > 1 {
		l.align(style.Align)
	}
	l.addOutlineAndShadow(&style)
}

// Measure returns the size of text in a style.
func (f *Face) Measure(text string, style Style) (width, height float32) {
	var l Layout
	f.Lay(&l, []byte(text), style)
	return l.Width, l.Height
}

// normalised returns text in NFC, in which a letter and its accent are one character.
func (l *Layout) normalised(text []byte) []byte {
	if !slices.ContainsFunc(text, mayCompose) || norm.NFC.QuickSpan(text) == len(text) {
		return text
	}
	l.normalText = l.normalText[:0]
	l.normaliser.Init(norm.NFC, text)
	for !l.normaliser.Done() {
		l.normalText = append(l.normalText, l.normaliser.Next()...)
	}
	return l.normalText
}

// mayCompose reports whether a byte of UTF-8 starts a character that normalising might change.
// None does below U+0300, nor in Greek and Cyrillic from U+03C0 to U+047F.
func mayCompose(b byte) bool { return b >= 0xCC && (b < 0xCF || b > 0xD1) }

// cursor is a place in a line. Laying out goes back to one when the line turns out too long.
type cursor struct {
	offset int // in the text
	glyphs int // how many the Layout has
	x      float32
}

// layLine adds a line to l, and returns the text that is left. If it is the last that fits, it does not wrap.
func (f *Face) layLine(l *Layout, text []byte, style *Style, top float32, last bool) (rest []byte) {
	line := Line{Y: top, Base: top + f.base*style.Size, From: len(l.Text)}
	width, widthBeforeEllipsis := f.lineLimits(style)
	wraps := style.Wrap && !last
	truncated := false

	at := cursor{glyphs: len(l.Glyphs)}
	charEnd := at    // after the last character that is not a space
	wordEnd := at    // the last place where the line may wrap
	ellipsisAt := at // the last charEnd that leaves room for an ellipsis
	var previous *faceGlyph
	for at.offset < len(text) {
		r, size := utf8.DecodeRune(text[at.offset:])
		if r == '\n' {
			rest = text[at.offset+1:]
			truncated = last && len(rest) > 0
			break
		}
		if wraps && previous != nil && breaksBetween(previous.r, r) {
			wordEnd = charEnd
		}
		g := f.glyph(r)
		at.x = f.place(l, g, previous, style, at.x, line.Base)
		at.offset += size
		at.glyphs = len(l.Glyphs)
		previous = g
		if r == ' ' {
			continue
		}
		if at.x > width {
			if !wraps {
				truncated = true
				_, rest, _ = bytes.Cut(text[at.offset:], []byte{'\n'})
				break
			}
			// A line keeps its first character however wide that is, and an accent stays with its letter.
			if at.offset > size && g.Advance > 0 {
				at = wrapPoint(wordEnd, charEnd)
				rest = bytes.TrimLeft(text[at.offset:], " ")
				break
			}
		}
		charEnd = at
		if at.x <= widthBeforeEllipsis {
			ellipsisAt = at
		}
	}

	if truncated {
		at = ellipsisAt
	} else if at.x > width { // only spaces stick out
		at = charEnd
	}
	l.Glyphs = l.Glyphs[:at.glyphs]
	l.Text = append(l.Text, text[:at.offset]...)
	if truncated {
		at.x = f.place(l, f.glyph(ellipsis), nil, style, at.x, line.Base)
		l.Text = utf8.AppendRune(l.Text, ellipsis)
	}
	line.Width = at.x
	line.To = len(l.Text)
	l.Lines = append(l.Lines, line)
	l.Width = max(l.Width, line.Width)
	return rest
}

// wrapPoint returns the end of the last word or, if one word is wider than the line, of the last character.
func wrapPoint(wordEnd, charEnd cursor) cursor {
	if wordEnd.offset == 0 {
		return charEnd
	}
	return wordEnd
}

// lineLimits returns how wide a line may be, and how much of that is left beside an ellipsis.
func (f *Face) lineLimits(style *Style) (width, beforeEllipsis float32) {
	if style.Width <= 0 {
		return math.MaxFloat32, math.MaxFloat32
	}
	dots := f.glyph(ellipsis)
	width = style.Width + tolerance
	return width, width - dots.Advance*dots.font.scale*style.Size
}

// place adds g with the pen at x, and returns where the pen goes next.
func (f *Face) place(l *Layout, g, previous *faceGlyph, style *Style, x, base float32) float32 {
	scale := g.font.scale * style.Size
	left := g.X
	advance := g.Advance
	switch {
	case style.Tabular && isDigit(g.r):
		advance = f.widestDigit() / g.font.scale
		left += float32(int((advance - g.Advance + tolerance) / 2)) // centred, by whole pixels for pixel art
	case previous != nil && previous.font == g.font && (!style.Tabular || !isDigit(previous.r)):
		x += g.font.Kerning(previous.r, g.r) * scale
	}
	if g.Image != nil {
		pixels := g.Image.Rect.Size()
		l.Glyphs = append(l.Glyphs, Placed{
			Image: g.Image,
			X:     x + left*scale,
			Y:     base + g.Y*scale,
			W:     float32(pixels.X) * scale,
			H:     float32(pixels.Y) * scale,
			Line:  int32(len(l.Lines)),
			glyph: g,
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

// addOutlineAndShadow puts the outline behind the glyphs, and the shadow of both behind that.
func (l *Layout) addOutlineAndShadow(style *Style) {
	n := len(l.Glyphs)
	if style.Outline > 0 {
		outlines := l.copyBehind(n)
		for i := range outlines {
			p := &outlines[i]
			pixel := p.glyph.font.scale * style.Size
			radius := max(1, round(min(style.Outline, thickestOutline*style.Size)/pixel))
			margin := float32(radius) * pixel
			p.Image = p.glyph.outline(radius)
			p.Layer = Outline
			p.X -= margin
			p.Y -= margin
			p.W += 2 * margin
			p.H += 2 * margin
		}
	}
	if style.ShadowX != 0 || style.ShadowY != 0 {
		shadows := l.copyBehind(n)
		for i := range shadows {
			shadows[i].Layer = Shadow
			shadows[i].X += style.ShadowX
			shadows[i].Y += style.ShadowY
		}
	}
}

// copyBehind puts a copy of the n rearmost glyphs behind them all, and returns it.
func (l *Layout) copyBehind(n int) []Placed {
	l.Glyphs = append(l.Glyphs, l.Glyphs[:n]...) // this only makes room
	copy(l.Glyphs[n:], l.Glyphs)
	return l.Glyphs[:n]
}
