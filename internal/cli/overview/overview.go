// Package overview draws a whole chart beside its piano roll, for a chart's author to look over.
// It knows no skin: the picture is a document, and looks the same for everyone.
package overview

import (
	"fmt"
	"image"
	"image/color"

	"github.com/stavefall/stavefall/chart"
)

// Draw returns a picture of c, a chart of part with the given rating. Time runs up each column, as
// the notes would fall, and on from left to right. A long song is squeezed, so that neither side
// of the picture passes limit.TextureSide.
func Draw(song *chart.Song, part chart.Part, c chart.Chart, rating float64) *image.RGBA {
	p := newPage(song, part, c)
	p.fill(p.Rect, paper)
	p.drawHeading(song, c, rating)
	p.drawDensity(c)
	for _, col := range p.columns {
		p.drawBackground(song.Grid, col)
	}
	p.drawRoll(song, part, c)
	p.drawNotes(c)
	return p.RGBA
}

// drawHeading draws the title at double size, a line about the chart, and the key to the roll's colours.
func (p *page) drawHeading(song *chart.Song, c chart.Chart, rating float64) {
	p.write(song.Title, image.Pt(margin, margin), 2, ink)
	summary := fmt.Sprintf("%s, %d lanes, %s: %d notes, rating %.1f", c.Part, c.Lanes, c.Level, len(c.Notes), rating)
	at := image.Pt(margin, margin+2*textHeight+4)
	p.write(summary, at, 1, ink)
	if !p.hasRoll() {
		return
	}
	at.X += textWidth(summary) + 3*margin
	legend := func(name string, colour color.RGBA) {
		p.fill(image.Rect(0, 4, 8, 12).Add(at), colour)
		p.write(name, at.Add(image.Pt(13, 0)), 1, faintInk)
		at.X += textWidth(name) + 2*margin
	}
	legend("charted, in its lane's colour", accent)
	legend("left out", leftOut)
	legend("other parts", otherPart)
}

// drawNotes draws the chart itself: a head for each note, and a narrower body for a hold.
func (p *page) drawNotes(c chart.Chart) {
	const bodyInset = 4
	for _, n := range c.Notes {
		colour := laneColour(n.Lane)
		x := gutter + n.Lane*laneWidth
		if n.Length > 0 {
			p.fillTime(n.Time, n.End(), x+bodyInset, laneWidth-2*bodyInset, dimmed(colour))
		}
		at := p.point(p.columns[p.columnAt(n.Time)], x, n.Time)
		p.fill(image.Rect(1, 1-noteHeight, laneWidth-1, 1).Add(at), colour)
	}
}
