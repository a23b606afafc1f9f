package overview

import (
	"image"
	"image/color"
	"slices"
	"time"

	"github.com/hajimehoshi/bitmapfont/v4"
	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"
)

const (
	textHeight  = 16
	textAscent  = 12
	longestText = 200 // characters
)

func (p *page) fill(r image.Rectangle, c color.RGBA) {
	r = r.Intersect(p.Rect)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row := p.Pix[p.PixOffset(r.Min.X, y):p.PixOffset(r.Max.X, y)]
		for pixel := range slices.Chunk(row, 4) {
			pixel[0], pixel[1], pixel[2], pixel[3] = c.R, c.G, c.B, c.A
		}
	}
}

// fillTime fills a stretch of time, x pixels from the left of each column that it runs through.
// It is always at least one pixel high.
func (p *page) fillTime(from, to time.Duration, x, width int, c color.RGBA) {
	first := p.columnAt(from)
	last := p.columnAt(max(from, to-1))
	for _, col := range p.columns[first : last+1] {
		bottomLeft := p.point(col, x, max(from, col.From))
		topRight := p.point(col, x+width, min(to, col.To))
		top := min(topRight.Y+1, bottomLeft.Y)
		p.fill(image.Rect(bottomLeft.X, top, topRight.X, bottomLeft.Y+1), c)
	}
}

// write draws a line of text with its top left corner at a point, enlarged scale times.
func (p *page) write(text string, at image.Point, scale int, c color.RGBA) {
	if runes := []rune(text); len(runes) > longestText {
		text = string(runes[:longestText])
	}
	line := image.NewRGBA(image.Rect(0, 0, textWidth(text), textHeight))
	drawer := font.Drawer{Dst: line, Src: image.NewUniform(c), Face: bitmapfont.Face, Dot: fixed.P(0, textAscent)}
	drawer.DrawString(text)
	area := image.Rectangle{Min: at, Max: at.Add(line.Rect.Max.Mul(scale))}
	draw.NearestNeighbor.Scale(p.RGBA, area, line, line.Rect, draw.Over, nil)
}

func textWidth(text string) int { return font.MeasureString(bitmapfont.Face, text).Ceil() }
