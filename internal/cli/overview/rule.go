package overview

import (
	"image"
	"image/color"
	"strconv"
	"time"

	"github.com/stavefall/stavefall/chart"
)

// closestBeats is the fewest pixels between beat lines that are drawn.
const closestBeats = 8

// rule draws a column's background: its panels, bar and beat lines, bar numbers and starting time.
func (p *page) rule(song *chart.Song, col column) {
	grid := song.Grid
	across := func(from, to time.Duration, c color.RGBA) {
		p.stripe(from, to, gutter, p.lanes*laneWidth, c)
		p.stripe(from, to, p.rollLeft(), p.rollWidth(), c)
	}
	across(col.From, col.To, panel)
	for lane := 1; lane < p.lanes; lane++ {
		p.stripe(col.From, col.To, gutter+lane*laneWidth, 1, beatLine)
	}
	p.write(clock(col.From), col.foot.Add(image.Pt(gutter, 4)), 1, faintInk)

	// Where bars are too close to number, some are passed over.
	for bar := grid.BarAt(col.From); grid.BarTime(bar) < col.To; bar = max(bar+1, grid.BarAt(grid.BarTime(bar)+textHeight*p.pixel)) {
		line, end := grid.BarTime(bar), min(col.To, grid.BarTime(bar+1))
		for t := max(line, col.From); ; {
			_, next, _ := grid.Beat(grid.Tick(t))
			beat := grid.Time(next)
			if beat >= end || beat-t < closestBeats*p.pixel {
				break
			}
			across(beat, beat, beatLine)
			t = beat
		}
		if line >= col.From {
			across(line, line, barLine)
			number := strconv.Itoa(bar)
			p.write(number, p.point(col, gutter-4-textWidth(number), line).Sub(image.Pt(0, textAscent-1)), 1, faintInk)
		}
	}
}
