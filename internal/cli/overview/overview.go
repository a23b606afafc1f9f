// Package overview draws a whole chart beside its piano roll, for a chart's author to look over.
// It knows no skin: the picture is a document, and looks the same for everyone.
package overview

import (
	"fmt"
	"image"
	"image/color"
	"time"

	"github.com/stavefall/stavefall/chart"
)

var (
	paper     = color.RGBA{16, 18, 26, 255}
	panel     = color.RGBA{27, 30, 42, 255}
	beatLine  = color.RGBA{39, 43, 58, 255}
	barLine   = color.RGBA{78, 84, 108, 255}
	ink       = color.RGBA{232, 235, 244, 255}
	faintInk  = color.RGBA{146, 153, 176, 255}
	otherPart = color.RGBA{50, 57, 82, 255}
	leftOut   = color.RGBA{138, 144, 164, 255}
	accent    = color.RGBA{86, 180, 233, 255}
)

// laneColours differ between neighbours for colour-blind readers too.
var laneColours = [...]color.RGBA{{86, 180, 233, 255}, {240, 228, 66, 255}, {226, 128, 186, 255}, {40, 200, 150, 255}, {244, 150, 40, 255}}

func laneColour(lane int) color.RGBA { return laneColours[lane%len(laneColours)] }

func dimmed(c color.RGBA) color.RGBA { return color.RGBA{c.R / 5 * 3, c.G / 5 * 3, c.B / 5 * 3, c.A} }

// Draw returns a picture of c, a chart of part with the given rating. Time runs up each column, as
// the notes would fall, and on from left to right. A long song is squeezed, so that neither side
// of the picture passes limit.TextureSide.
func Draw(song *chart.Song, part chart.Part, c chart.Chart, rating float64) *image.RGBA {
	p := newPage(song, part, c)
	p.fill(p.Rect, paper)
	p.write(song.Title, image.Pt(margin, margin), 2, ink)
	summary := fmt.Sprintf("%s, %d lanes, %s: %d notes, rating %.1f", c.Part, c.Lanes, c.Level, len(c.Notes), rating)
	p.write(summary, image.Pt(margin, margin+2*textHeight+4), 1, ink)
	if p.hasRoll() {
		p.legend(image.Pt(margin+textWidth(summary)+3*margin, margin+2*textHeight+4))
	}
	p.density(c)
	for _, col := range p.columns {
		p.rule(song, col)
	}
	p.roll(song, part, c)
	p.notes(c)
	return p.RGBA
}

func (p *page) legend(at image.Point) {
	for _, entry := range []struct {
		name   string
		colour color.RGBA
	}{{"charted, in its lane's colour", accent}, {"left out", leftOut}, {"other parts", otherPart}} {
		p.fill(image.Rect(0, 4, 8, 12).Add(at), entry.colour)
		p.write(entry.name, at.Add(image.Pt(13, 0)), 1, faintInk)
		at.X += textWidth(entry.name) + 2*margin
	}
}

// notes draws the chart itself.
func (p *page) notes(c chart.Chart) {
	for _, n := range c.Notes {
		colour, x := laneColour(n.Lane), gutter+n.Lane*laneWidth
		if n.Length > 0 {
			p.stripe(n.Time, n.End(), x+4, laneWidth-8, dimmed(colour))
		}
		at := p.point(p.columns[p.columnAt(n.Time)], x, n.Time)
		p.fill(image.Rect(1, 1-noteHeight, laneWidth-1, 1).Add(at), colour)
	}
}

func clock(t time.Duration) string {
	return fmt.Sprintf("%d:%02d", t/time.Minute, t%time.Minute/time.Second)
}
