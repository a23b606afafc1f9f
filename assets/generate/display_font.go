package main

import (
	"image"
	"math"
	"strconv"
	"strings"

	"github.com/fogleman/gg"

	"github.com/stavefall/stavefall/bitmapfont"
	"github.com/stavefall/stavefall/internal/picture"
)

// displayStrokes draws figures and capitals on a grid 10 high. Strokes are separated by
// semicolons, and a point marked with * is a rounded corner.
var displayStrokes = map[rune]string{
	'0': "3,0 6,0* 6,10* 0,10* 0,0* 3,0", '1': "1,2 3.6,0 3.6,10", '2': "0,2.2 0,0* 6,0* 6,4.6* 0,6.6* 0,10 6,10",
	'3': "0.2,0 6,0* 6,4.8* 2,4.8; 3,4.8 6,4.8* 6,10* 0,10", '4': "2.6,0 0,7 6,7; 4.8,3.6 4.8,10",
	'5': "5.6,0 0.4,0 0.2,4.3 6,4.3* 6,10* 0,10", '6': "5.2,0 0,0* 0,10* 6,10* 6,4.4* 0,4.4", '7': "0,0 6,0 2,10",
	'8': "3,4.7 0.2,4.7* 0.2,0* 5.8,0* 5.8,4.7* 3,4.7 0,4.7* 0,10* 6,10* 6,4.7* 3,4.7", '9': "0.8,10 6,10* 6,0* 0,0* 0,5.6* 6,5.6",
	'A': "0,10 3.5,0 7,10; 1.2,7.2 5.8,7.2", 'B': "0,4.8 5.6,4.8* 5.6,0* 0,0 0,10 6,10* 6,4.8* 0,4.8", 'C': "6,0 0,0* 0,10* 6,10",
	'D': "0,0 6.2,0* 6.2,10* 0,10 0,0", 'E': "5.4,0 0,0 0,10 5.4,10; 0,4.9 4.4,4.9", 'F': "5.4,0 0,0 0,10; 0,5.1 4.4,5.1",
	'G': "5.8,0 0,0* 0,10* 6.2,10* 6.2,5 3.6,5", 'H': "0,0 0,10; 6,0 6,10; 0,5 6,5", 'I': "0,0 0,10", 'J': "4.6,0 4.6,10* 0,10",
	'K': "0,0 0,10; 5.8,0 2,5 6,10; 0,5 2,5", 'L': "0,0 0,10 5.2,10", 'M': "0,10 0,0 4,7 8,0 8,10", 'N': "0,10 0,0 6.2,10 6.2,0",
	'O': "3,0 6.6,0* 6.6,10* 0,10* 0,0* 3,0", 'P': "0,10 0,0 6,0* 6,5.8* 0,5.8", 'Q': "3,0 6.6,0* 6.6,10* 0,10* 0,0* 3,0; 4,7.4 6.8,11",
	'R': "0,10 0,0 6,0* 6,5.6* 0,5.6; 3.2,5.6 6,10", 'S': "5.6,0 0,0* 0,4.9* 6,4.9* 6,10* 0.2,10", 'T': "0,0 6.4,0; 3.2,0 3.2,10",
	'U': "0,0 0,10* 6.2,10* 6.2,0", 'V': "0,0 3.4,10 6.8,0", 'W': "0,0 2,10 4.8,2.6 7.6,10 9.6,0", 'X': "0,0 6.2,10; 6.2,0 0,10",
	'Y': "0,0 3.3,5.6 6.6,0; 3.3,5.6 3.3,10", 'Z': "0,0 6,0 0,10 6,10",
	'.': "0,9.9 0,10", ',': "0.4,9.6 0,11.2", ':': "0,3.2 0,3.3; 0,8.2 0,8.3", '-': "0,5.6 3.6,5.6", '+': "0,5.4 5,5.4; 2.5,2.9 2.5,7.9",
	'/': "4,0 0,10",
	'%': "8.6,0 2,10; 1.5,0 3.2,0* 3.2,4.2* 0,4.2* 0,0* 1.5,0; 9,5.8 10.6,5.8* 10.6,10* 7.4,10* 7.4,5.8* 9,5.8", '!': "0,0 0,6.4; 0,9.9 0,10",
}

// Measures of the display font, in pixels and in cells of its grid.
const (
	displayCell   = 10
	displayWeight = 1.75
	displaySlant  = 0.14
	displayCorner = 2.7
	displayMargin = 2
)

// displayFont is the slanted, rounded lettering of scores and judgements. Its figures are all one width.
func displayFont() *bitmapfont.Font {
	font := &bitmapfont.Font{
		Measures: bitmapfont.Metrics{LineHeight: 16 * displayCell, Base: 13.5 * displayCell},
		Glyphs:   map[rune]bitmapfont.Glyph{' ': {Advance: 4.5 * displayCell}},
	}
	for r, strokes := range displayStrokes {
		pen := gg.NewContext(17*displayCell, 15*displayCell)
		width := 0.0
		for stroke := range strings.SplitSeq(strokes, ";") {
			width = max(width, trace(pen, strings.Fields(stroke)))
		}
		if r >= '0' && r <= '9' {
			width = 6
		}
		pen.SetRGB(1, 1, 1)
		pen.SetLineWidth(displayWeight * displayCell)
		pen.Stroke()
		img := picture.Straight(pen.Image())
		img = picture.Part(img, image.Rect(0, 0, int((width+2*displayMargin+10*displaySlant)*displayCell), img.Rect.Dy()))
		font.Glyphs[r] = bitmapfont.Glyph{
			Image: img, X: -1.2 * displayCell, Y: -(10 + displayMargin + displayWeight/2) * displayCell,
			Advance: float32((width + displayWeight + 1.5) * displayCell),
		}
	}
	return font
}

// trace adds one stroke to the pen's path, and returns how far right it goes on the grid.
func trace(pen *gg.Context, written []string) (width float64) {
	points := make([]gg.Point, len(written))
	for i, point := range written {
		first, second, _ := strings.Cut(strings.TrimSuffix(point, "*"), ",")
		x, _ := strconv.ParseFloat(first, 64)
		y, _ := strconv.ParseFloat(second, 64)
		points[i] = gg.Point{X: (displayMargin + x + (10-y)*displaySlant) * displayCell, Y: (displayMargin + y) * displayCell}
		width = max(width, x)
	}
	pen.NewSubPath()
	for i, p := range points {
		if !strings.HasSuffix(written[i], "*") {
			pen.LineTo(p.X, p.Y)
			continue
		}
		toward := func(other gg.Point) gg.Point {
			return p.Interpolate(other, math.Min(0.5, displayCorner*displayCell/p.Distance(other)))
		}
		from, to := toward(points[i-1]), toward(points[i+1])
		pen.LineTo(from.X, from.Y)
		pen.QuadraticTo(p.X, p.Y, to.X, to.Y)
	}
	return width
}
