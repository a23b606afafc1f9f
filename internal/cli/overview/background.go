package overview

import (
	"image"
	"image/color"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/text"
)

// closestBeats is the fewest pixels between beat lines that are drawn.
const closestBeats = 8

// drawBackground draws a column's panels, bar and beat lines, bar numbers and starting time.
func (p *page) drawBackground(song *chart.Song, col column) {
	grid := song.Grid
	p.fillPanels(col.From, col.To, panel)
	for lane := 1; lane < p.lanes; lane++ {
		p.fillTime(col.From, col.To, gutter+lane*laneWidth, 1, beatLine)
	}
	p.write(text.Clock(col.From.Seconds()), col.foot.Add(image.Pt(gutter, 4)), 1, faintInk)
	p.labelDrums(col)

	bar := grid.BarAt(col.From)
	for grid.BarTime(bar) < col.To {
		line := grid.BarTime(bar)
		p.drawBeats(grid, max(line, col.From), min(col.To, grid.BarTime(bar+1)))
		if line >= col.From {
			p.fillPanels(line, line, barLine)
			number := song.BarNumber(bar)
			baseline := p.point(col, gutter-4-textWidth(number), line)
			p.write(number, baseline.Sub(image.Pt(0, textAscent-1)), 1, faintInk)
		}
		bar = max(bar+1, grid.BarAt(line+textHeight*p.pixelTime)) // skips bars whose numbers would overlap
	}
}

// drawBeats draws the beat lines between two times, unless they are too close together.
func (p *page) drawBeats(grid chart.Grid, from, to time.Duration) {
	for {
		_, next, _ := grid.Beat(grid.Tick(from))
		beat := grid.Time(next)
		if beat >= to || beat-from < closestBeats*p.pixelTime {
			return
		}
		p.fillPanels(beat, beat, beatLine)
		from = beat
	}
}

// fillPanels fills a stretch of time across the lanes, the roll and the drums.
func (p *page) fillPanels(from, to time.Duration, c color.RGBA) {
	p.fillTime(from, to, gutter, p.lanes*laneWidth, c)
	p.fillTime(from, to, p.rollLeft(), p.rollWidth(), c)
	p.fillTime(from, to, p.drumsLeft(), p.drumsWidth(), c)
}
