package main

import (
	"github.com/fogleman/gg"

	"github.com/stavefall/stavefall/bitmapfont"
	"github.com/stavefall/stavefall/internal/picture"
)

// displayStrokes are the digits and capitals, on a grid 10 high, in the notation of parseStrokes.
var displayStrokes = map[rune]string{
	'0': "3,0 6,0* 6,10* 0,10* 0,0* 3,0", '1': "1,2 3.6,0 3.6,10", '2': "0,2.2 0,0* 6,0* 6,4.6* 0,6.6* 0,10 6,10",
	'3': "0.2,0 6,0* 6,4.8* 2,4.8; 3,4.8 6,4.8* 6,10* 0,10", '4': "2.6,0 0,7 6,7; 4.8,3.6 4.8,10",
	'5': "5.6,0 0.4,0 0.2,4.3 6,4.3* 6,10* 0,10", '6': "5.2,0 0,0* 0,10* 6,10* 6,4.4* 0,4.4", '7': "0,0 6,0 2,10",
	'8': "3,4.7 0.2,4.7* 0.2,0* 5.8,0* 5.8,4.7* 3,4.7 0,4.7* 0,10* 6,10* 6,4.7* 3,4.7",
	'9': "0.8,10 6,10* 6,0* 0,0* 0,5.6* 6,5.6",
	'A': "0,10 3.5,0 7,10; 1.2,7.2 5.8,7.2", 'B': "0,4.8 5.6,4.8* 5.6,0* 0,0 0,10 6,10* 6,4.8* 0,4.8",
	'C': "6,0 0,0* 0,10* 6,10", 'D': "0,0 6.2,0* 6.2,10* 0,10 0,0", 'E': "5.4,0 0,0 0,10 5.4,10; 0,4.9 4.4,4.9",
	'F': "5.4,0 0,0 0,10; 0,5.1 4.4,5.1", 'G': "5.8,0 0,0* 0,10* 6.2,10* 6.2,5 3.6,5", 'H': "0,0 0,10; 6,0 6,10; 0,5 6,5",
	'I': "0,0 0,10", 'J': "4.6,0 4.6,10* 0,10", 'K': "0,0 0,10; 5.8,0 2,5 6,10; 0,5 2,5", 'L': "0,0 0,10 5.2,10",
	'M': "0,10 0,0 4,7 8,0 8,10", 'N': "0,10 0,0 6.2,10 6.2,0", 'O': "3,0 6.6,0* 6.6,10* 0,10* 0,0* 3,0",
	'P': "0,10 0,0 6,0* 6,5.8* 0,5.8", 'Q': "3,0 6.6,0* 6.6,10* 0,10* 0,0* 3,0; 4,7.4 6.8,11",
	'R': "0,10 0,0 6,0* 6,5.6* 0,5.6; 3.2,5.6 6,10", 'S': "5.6,0 0,0* 0,4.9* 6,4.9* 6,10* 0.2,10",
	'T': "0,0 6.4,0; 3.2,0 3.2,10", 'U': "0,0 0,10* 6.2,10* 6.2,0", 'V': "0,0 3.4,10 6.8,0",
	'W': "0,0 2,10 4.8,2.6 7.6,10 9.6,0", 'X': "0,0 6.2,10; 6.2,0 0,10", 'Y': "0,0 3.3,5.6 6.6,0; 3.3,5.6 3.3,10",
	'Z': "0,0 6,0 0,10 6,10", '.': "0,9.9 0,10", ',': "0.4,9.6 0,11.2", ':': "0,3.2 0,3.3; 0,8.2 0,8.3",
	'-': "0,5.6 3.6,5.6", '+': "0,5.4 5,5.4; 2.5,2.9 2.5,7.9", '/': "4,0 0,10",
	'?': "0,0 5.4,0* 5.4,4.6* 2.2,4.6 2.2,6.4; 2.2,9.9 2.2,10", '\'': "0,0 0,2.6", '’': "0.4,0 0,2.6", '·': "0,5.3 0,5.4",
	'(': "2,-0.4 -1.6,5~ 2,10.6", ')': "0,-0.4 3.6,5~ 0,10.6", '×': "0,3 4.8,7.8; 4.8,3 0,7.8", '=': "0,3.8 5,3.8; 0,7 5,7",
	'±': "0,4 5,4; 2.5,1.5 2.5,6.5; 0,10 5,10", '…': "0,9.9 0,10; 3,9.9 3,10; 6,9.9 6,10",
	'%': "8.6,0 2,10; 1.5,0 3.2,0* 3.2,4.2* 0,4.2* 0,0* 1.5,0; 9,5.8 10.6,5.8* 10.6,10* 7.4,10* 7.4,5.8* 9,5.8",
	'!': "0,0 0,6.4; 0,9.9 0,10",
}

var displayAccents = map[rune]string{
	'\u0300': "-1,-3.6 0.6,-2.6", '\u0301': "1,-3.6 -0.6,-2.6", '\u0302': "-1.6,-2.5 0,-3.6 1.6,-2.5",
	'\u0303': "-2,-2.6 -0.8,-3.2 0.8,-2.6 2,-3.2", '\u0308': "-1.5,-2.7 -1.5,-2.6; 1.5,-2.7 1.5,-2.6",
	'\u030A': "0,-2.7 0,-2.6", '\u0327': "0.4,0 0.4,2.2* -1,2.2",
}

// Measures of the display font. Lengths are in cells of its grid.
const (
	displayCell   = 10   // the pixels in a cell
	displayWeight = 1.75 // the thickness of a stroke
	displaySlant  = 0.14
	displayCorner = 2.7 // the radius of a rounded corner
	displayMargin = 5   // room around a glyph while it is drawn
)

// displayFont is the slanted, rounded lettering of scores and judgements. Its digits are all one width.
func displayFont() *bitmapfont.Font {
	font := &bitmapfont.Font{
		Measures: bitmapfont.Metrics{LineHeight: 16 * displayCell, Base: 13.5 * displayCell},
		Glyphs:   map[rune]bitmapfont.Glyph{' ': {Advance: 4.5 * displayCell}},
	}
	for r, strokes := range lettersWithAccents(displayStrokes, displayAccents, 10, 'Ý') {
		width, _ := extent(strokes)
		if r >= '0' && r <= '9' {
			width = 6
		}
		pen := gg.NewContext((12+2*displayMargin)*displayCell, (10+2*displayMargin)*displayCell)
		for _, s := range strokes {
			pen.NewSubPath()
			for _, p := range s.path(displayCorner) {
				pen.LineTo((displayMargin+p.X+(10-p.Y)*displaySlant)*displayCell, (displayMargin+p.Y)*displayCell)
			}
		}
		pen.SetRGB(1, 1, 1)
		pen.SetLineWidth(displayWeight * displayCell)
		pen.Stroke()
		font.Glyphs[r] = bitmapfont.Glyph{
			Image:   picture.Straight(pen.Image()),
			X:       (0.8 - displayMargin) * displayCell,
			Y:       -(10 + displayMargin + displayWeight/2) * displayCell,
			Advance: float32((width + displayWeight + 1.5) * displayCell),
		}.Trimmed()
	}
	return font
}
