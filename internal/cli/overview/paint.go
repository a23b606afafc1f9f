package overview

import (
	"image"
	"image/color"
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
		for line := p.Pix[p.PixOffset(r.Min.X, y):][:4*r.Dx()]; len(line) >= 4; line = line[4:] {
			line[0], line[1], line[2], line[3] = c.R, c.G, c.B, c.A
		}
	}
}

// stripe fills a stretch of time, x pixels from the left of each column that it runs through.
func (p *page) stripe(from, to time.Duration, x, width int, c color.RGBA) {
	for _, col := range p.columns[p.columnAt(from) : p.columnAt(max(from, to-1))+1] {
		bottom, top := p.point(col, x, max(from, col.From)), p.point(col, x+width, min(to, col.To))
		p.fill(image.Rect(bottom.X, min(top.Y+1, bottom.Y), top.X, bottom.Y+1), c)
	}
}

// write draws a line of text with its top left corner at a point, enlarged scale times.
func (p *page) write(text string, at image.Point, scale int, c color.RGBA) {
	if runes := []rune(text); len(runes) > longestText {
		text = string(runes[:longestText])
	}
	line := image.NewRGBA(image.Rect(0, 0, textWidth(text), textHeight))
	(&font.Drawer{Dst: line, Src: image.NewUniform(c), Face: bitmapfont.Face, Dot: fixed.P(0, textAscent)}).DrawString(text)
	draw.NearestNeighbor.Scale(p.RGBA, image.Rectangle{at, at.Add(line.Rect.Max.Mul(scale))}, line, line.Rect, draw.Over, nil)
}

func textWidth(text string) int { return font.MeasureString(bitmapfont.Face, text).Ceil() }
