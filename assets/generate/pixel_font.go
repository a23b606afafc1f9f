package main

import (
	"image"
	"math"

	"github.com/stavefall/stavefall/bitmapfont"
)

// pixelStrokes are the letters in the notation of parseStrokes. Capitals lie on rows 0 to 8.
// Small letters start at row 2, and their tails reach row 10.
var pixelStrokes = map[rune]string{
	'A': "0,8 0,0* 5,0* 5,8; 0,5 5,5", 'B': "0,4 5,4* 5,0* 0,0 0,8 5,8* 5,4* 0,4", 'C': "5,1 5,0* 0,0* 0,8* 5,8* 5,7",
	'D': "0,0 3,0 5,2 5,6 3,8 0,8 0,0", 'E': "4,0 0,0 0,8 4,8; 0,4 3,4", 'F': "4,0 0,0 0,8; 0,4 3,4",
	'G': "5,1 5,0* 0,0* 0,8* 5,8* 5,4 3,4", 'H': "0,0 0,8; 5,0 5,8; 0,4 5,4", 'I': "0,0 2,0; 1,0 1,8; 0,8 2,8",
	'J': "4,0 4,8* 0,8* 0,6", 'K': "0,0 0,8; 5,0 1,4 5,8", 'L': "0,0 0,8 4,8", 'M': "0,8 0,0; 0,1 3,4 6,1; 6,0 6,8",
	'N': "0,8 0,0; 0,1 5,6; 5,0 5,8", 'O': "0,0 5,8o", 'P': "0,8 0,0 5,0* 5,5* 0,5", 'Q': "0,0 5,8o; 3,6 3,7 5,9",
	'R': "0,8 0,0 5,0* 5,4* 0,4; 3,5 5,7 5,8", 'S': "5,1 5,0* 0,0* 0,4* 5,4* 5,8* 0,8* 0,7", 'T': "0,0 6,0; 3,0 3,8",
	'U': "0,0 0,8* 5,8* 5,0", 'V': "0,0 0,2 1,3 1,5 2,6 2,7 3,8 4,7 4,6 5,5 5,3 6,2 6,0",
	'W': "0,0 0,8; 0,7 3,4 6,7; 6,0 6,8", 'X': "0,0 0,1 6,7 6,8; 6,0 6,1 0,7 0,8", 'Y': "0,0 0,1 3,4 6,1 6,0; 3,4 3,8",
	'Z': "0,0 5,0 5,1 0,6 0,8 5,8",
	'a': "1,2 4,2* 4,8 0,8* 0,5* 4,5", 'b': "0,0 0,8 4,8* 4,2* 0,2", 'c': "4,3 4,2* 0,2* 0,8* 4,8* 4,7",
	'd': "4,0 4,8 0,8* 0,2* 4,2", 'e': "0,5 4,5 4,2* 0,2* 0,8* 4,8", 'f': "3,0 1,0* 1,8; 0,3 3,3",
	'g': "4,8 0,8* 0,2* 4,2 4,10* 1,10", 'h': "0,0 0,8; 0,2 4,2* 4,8", 'i': "0,0; 0,2 0,8", 'ı': "1,2 1,8",
	'j': "2,0; 2,2 2,10* 0,10", 'k': "0,0 0,8; 4,2 1,5 4,8", 'l': "0,0 0,8* 1,8", 'm': "0,8 0,2 6,2* 6,8; 3,2 3,8",
	'n': "0,8 0,2 4,2* 4,8", 'o': "0,2 4,8o", 'p': "0,10 0,2 4,2* 4,8* 0,8", 'q': "4,10 4,2 0,2* 0,8* 4,8",
	'r': "0,2 0,8; 0,4 2,2 3,2", 's': "4,2 0,2* 0,5* 4,5* 4,8* 0,8", 't': "1,0 1,8* 3,8; 0,2 3,2", 'u': "0,2 0,8* 4,8 4,2",
	'v': "0,2 0,4 1,5 1,6 2,7 2,8; 4,2 4,4 3,5 3,6", 'w': "0,2 0,8* 3,8* 3,3; 3,7 3,8* 6,8* 6,2",
	'x': "0,2 0,3 4,7 4,8; 4,2 4,3 0,7 0,8", 'y': "0,2 0,8* 4,8; 4,2 4,10* 1,10", 'z': "0,2 4,2 4,3 0,7 0,8 4,8",
	'0': "0,0 4,8o; 2,4", '1': "0,2 2,0 2,8; 0,8 4,8", '2': "0,1 0,0* 4,0* 4,3 0,7 0,8 4,8",
	'3': "0,1 0,0* 4,0* 4,4* 2,4 4,4* 4,8* 0,8* 0,7", '4': "3,8 3,0 0,5 0,6 4,6", '5': "4,0 0,0 0,3 4,3* 4,8* 0,8* 0,7",
	'6': "3,0 0,0* 0,8* 4,8* 4,3* 0,3", '7': "0,0 4,0 4,2 2,5 2,8", '8': "0,0 4,4o; 0,4 4,8o",
	'9': "1,8 4,8* 4,0* 0,0* 0,5* 4,5", '!': "0,0 0,6; 0,8", '"': "0,0 0,2; 2,0 2,2",
	'#': "1,1 1,7; 4,1 4,7; 0,3 5,3; 0,5 5,5", '$': "4,1 0,1* 0,4* 4,4* 4,7* 0,7; 2,0 2,8",
	'%': "0,0 2,3o; 5,5 7,8o; 7,0 0,8", '&': "6,8 1,3 1,0* 4,0* 4,2 0,5 0,8* 3,8 6,5", '\'': "0,0 0,2",
	'(': "2,-1 0,1 0,7 2,9", ')': "0,-1 2,1 2,7 0,9", '*': "2,1 2,5; 0,2 4,4; 4,2 0,4", '+': "0,5 4,5; 2,3 2,7",
	',': "1,8 1,9 0,10", '-': "0,5 3,5", '.': "0,8", '/': "3,0 0,8", ':': "0,3; 0,7", ';': "1,3; 1,8 1,9 0,10",
	'<': "3,2 0,5 3,8", '=': "0,4 4,4; 0,6 4,6", '>': "0,2 3,5 0,8", '?': "0,1 0,0* 4,0* 4,3 2,5 2,6; 2,8",
	'@': "5,9 0,9* 0,1* 7,1* 7,7* 5,7 5,3 2,3* 2,7* 5,7", '[': "2,-1 0,-1 0,9 2,9", '\\': "0,0 3,8",
	']': "0,-1 2,-1 2,9 0,9", '^': "0,2 2,0 4,2", '_': "0,9 4,9", '`': "0,0 1,1", '{': "3,-1 1,-1* 1,3 0,4 1,5 1,9* 3,9",
	'|': "0,-1 0,9", '}': "0,-1 2,-1* 2,3 3,4 2,5 2,9* 0,9", '~': "0,5 1,4 2,4 3,5 4,5 5,4", '·': "0,4",
	'±': "0,4 4,4; 2,2 2,6; 0,8 4,8", '×': "0,3 4,7; 4,3 0,7", '…': "0,8; 3,8; 6,8", '–': "0,5 5,5", '—': "0,5 9,5",
	'°': "0,0 3,3o", '‘': "1,0 0,1 0,2", '’': "1,0 1,1 0,2", '“': "1,0 0,1 0,2; 4,0 3,1 3,2",
	'”': "1,0 1,1 0,2; 4,0 4,1 3,2", '‹': "2,3 0,5 2,7", '›': "0,3 2,5 0,7", '←': "3,1 0,4 3,7; 0,4 7,4",
	'→': "4,1 7,4 4,7; 0,4 7,4", '↑': "0,3 3,0 6,3; 3,0 3,8", '↓': "0,5 3,8 6,5; 3,0 3,8",
	'♪': "5,2 3,0 3,7; 0,6 3,8o; 1,7 2,7", 'ß': "0,8 0,0* 4,0* 4,2 2,4 4,6 4,8* 2,8", 'ø': "0,2 4,8o; 4,3 0,7",
	'œ': "0,2 4,8o; 4,5 8,5 8,2* 4,2* 4,8* 8,8", 'æ': "1,2 4,2* 4,8* 0,8* 0,5* 8,5 8,2* 4,2* 4,8* 8,8",
}

var pixelAccents = map[rune]string{
	'\u0300': "-1,-3 0,-2", '\u0301': "1,-3 0,-2", '\u0302': "-1,-2 0,-3 1,-2", '\u0303': "-2,-2 -1,-3 0,-3 1,-2 2,-3",
	'\u0304': "-1,-2 1,-2", '\u0306': "-1,-3 0,-2 1,-3", '\u0307': "0,-2", '\u0308': "-1,-2; 1,-2", '\u030A': "-1,-3 1,-1o",
	'\u030C': "-1,-3 0,-2 1,-3", '\u0327': "0,1 0,2 -1,2", '\u0328': "1,1 1,2 2,2",
}

// Every pixel font has lines 16 high, so that glyphs borrowed from one another have pixels of one size.
const (
	pixelLine   = 16
	pixelBase   = 12
	pixelMargin = 4
	boldSpread  = 1.17 // how much further apart a bold font's strokes are, to keep its gaps open
)

func retroFonts() (fileSet, error) {
	const lastLetter = 'ž'
	thin := image.Pt(1, 1)
	bold := image.Pt(2, 1)
	letters := lettersWithAccents(pixelStrokes, pixelAccents, 8, lastLetter)
	return fontFiles(
		map[string]*bitmapfont.Font{
			"body":    pixelFont(letters, 8, thin, 1),
			"heading": pixelFont(letters, 8, bold, boldSpread),
			"digits":  pixelFont(lettersWithAccents(displayStrokes, displayAccents, 10, 'Ý'), 10, image.Pt(2, 2), 1),
		},
		map[string]image.Image{"body": pixelJamo(thin, 1), "heading": pixelJamo(bold, boldSpread)},
	)
}

// pixelFont draws letters with a pen of the given size in pixels. Foot is their last row above the baseline.
func pixelFont(letters map[rune][]stroke, foot int, pen image.Point, spread float64) *bitmapfont.Font {
	space := bitmapfont.Glyph{Advance: float32(3 + pen.X)}
	font := &bitmapfont.Font{
		Measures: bitmapfont.Metrics{LineHeight: pixelLine, Base: pixelBase},
		Glyphs:   map[rune]bitmapfont.Glyph{' ': space, '\u00a0': space},
	}
	for r, strokes := range letters {
		strokes = transformed(strokes, func(x, y float64) (float64, float64) { return pixelMargin + x*spread, pixelMargin + y })
		img := drawPixels(image.Pt(2*pixelLine, 2*pixelLine), pen, strokes)
		g := bitmapfont.Glyph{Image: img, Y: float32(-pixelMargin - foot - pen.Y)}.Trimmed()
		g.X = 0
		g.Advance = float32(g.Image.Rect.Dx() + 1)
		font.Glyphs[r] = g
	}
	return font
}

// pixelJamo returns a jamo sheet drawn with a pen of the given size in pixels.
func pixelJamo(pen image.Point, spread float64) image.Image {
	cell := image.Pt(int(math.Round(12*spread))+pen.X+1, pixelLine)
	return jamoSheet(cell, func(strokes []stroke) image.Image {
		strokes = transformed(strokes, func(x, y float64) (float64, float64) { return x * spread, y + 1 })
		if across, _ := closestStrokes(strokes, 1); across < float64(pen.X)+0.5 { // they would run together
			return drawPixels(cell, image.Pt(1, 1), strokes)
		}
		return drawPixels(cell, pen, strokes)
	})
}
