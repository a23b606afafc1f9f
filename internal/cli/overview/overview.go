// Package overview draws a chart beside its piano roll, for a chart's author to look over.
// It knows no skin: the picture is a document, and looks the same for everyone.
package overview

import (
	"fmt"
	"image"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
)

// Draw returns a picture of a chart of part, over a span of the song. Time runs up each column, as
// the notes would fall, and on from left to right. A long song is squeezed, so that neither side
// of the picture passes limit.TextureSide. The heading describes the whole chart.
func Draw(song *chart.Song, part chart.Part, whole chart.Chart, span chart.Span) *image.RGBA {
	p := newPage(song, part, whole, span)
	p.fill(p.Rect, paper)
	p.drawHeading(song, whole)
	c := whole.Within(p.span)
	p.drawDensity(c)
	for _, col := range p.columns {
		p.drawBackground(song, col)
	}
	p.drawRoll(song, part, c)
	p.drawNotes(c)
	return p.RGBA
}

// drawHeading draws the title at double size, a line about the chart, and the key to the roll's colours.
func (p *page) drawHeading(song *chart.Song, c chart.Chart) {
	p.write(song.Title, image.Pt(margin, margin), 2, ink)
	summary := fmt.Sprintf("%s, %d lanes, %s: %d notes, rating %.1f", c.Part, c.Lanes, c.Level, len(c.Notes), arrange.Rating(c))
	at := image.Pt(margin, margin+2*textHeight+4)
	p.write(summary, at, 1, ink)
	if p.showsMusic() {
		p.drawLegend(at.Add(image.Pt(textWidth(summary)+3*margin, 0)))
	}
}

// drawLegend writes the legend from a point, and carries on in a second line under the summary.
func (p *page) drawLegend(at image.Point) {
	const swatchWidth = 13
	secondLine := image.Pt(margin, at.Y+textHeight+2)
	place := func(width int) image.Point {
		if at.X+width > p.Rect.Max.X-margin && at.Y < secondLine.Y {
			at = secondLine
		}
		start := at
		at.X += width + margin
		return start
	}
	for _, s := range p.palette.legend {
		start := place(swatchWidth + textWidth(s.name))
		p.fill(image.Rect(0, 4, 8, 12).Add(start), s.colour)
		p.write(s.name, start.Add(image.Pt(swatchWidth, 0)), 1, faintInk)
	}
	if p.hasDrums {
		p.write(drumLegend, place(textWidth(drumLegend)), 1, faintInk)
	}
}

// drawNotes draws the chart itself: a head for each note, and a narrower body for a hold.
func (p *page) drawNotes(c chart.Chart) {
	const bodyInset = 4
	for _, n := range c.Notes {
		colour := p.palette.colourOf(n)
		x := gutter + n.Lane*laneWidth
		if n.Length > 0 {
			p.fillTime(n.Time, n.End(), x+bodyInset, laneWidth-2*bodyInset, dimmed(colour))
		}
		at := p.point(p.columns[p.columnAt(n.Time)], x, n.Time)
		p.fill(image.Rect(1, 1-noteHeight, laneWidth-1, 1).Add(at), colour)
	}
}
