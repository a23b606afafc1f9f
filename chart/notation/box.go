package notation

import "unicode"

// Box is an upright rectangle.
type Box struct{ Left, Top, Right, Bottom float32 }

func glyphBox(glyph rune, at Point, scale float32) Box {
	b := GlyphBoxes[glyph]
	return Box{at.X + b.Left*scale, at.Y + b.Top*scale, at.X + b.Right*scale, at.Y + b.Bottom*scale}
}

// Shares of a font's line height. They leave room for a plain text font.
const (
	letterWidth = 0.48
	capHeight   = 0.66
	descent     = 0.16
)

// textWidth returns the room that is left for text whose lines are of a size.
func textWidth(text string, size float32) (width float32) {
	for _, r := range text {
		switch {
		case r > unicode.MaxLatin1 && unicode.In(r, unicode.Han, unicode.Hangul, unicode.Hiragana, unicode.Katakana):
			width += 2 * letterWidth
		case unicode.IsUpper(r) || r == 'm' || r == 'w':
			width += 1.4 * letterWidth
		default:
			width += letterWidth
		}
	}
	return min(width*size, widestText)
}

// widestText is the most room that any text gets.
const widestText = 40

func (b Box) overlaps(other Box) bool {
	return b.Left < other.Right && other.Left < b.Right && b.Top < other.Bottom && other.Top < b.Bottom
}

func (b Box) moved(x, y float32) Box { return Box{b.Left + x, b.Top + y, b.Right + x, b.Bottom + y} }

func (b Box) widened(by float32) Box { return Box{b.Left - by, b.Top, b.Right + by, b.Bottom} }

func (b Box) grown(by float32) Box { return Box{b.Left - by, b.Top - by, b.Right + by, b.Bottom + by} }
