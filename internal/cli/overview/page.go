package overview

import (
	"image"
	"sort"
	"time"

	"github.com/stavefall/stavefall/chart"
)

// Sizes in pixels.
const (
	margin       = 16
	heading      = 76
	stripHeight  = 44
	gutter       = 40 // for bar numbers
	laneWidth    = 14
	noteHeight   = 4
	rollGap      = 6
	rollWidth    = 132 // at most
	columnHeight = 960
	footing      = 34 // under a column, for its time
	leastWidth   = 760
)

const (
	columnsAcross = 12
	mostBands     = 6
	pixelTime     = 12500 * time.Microsecond // unless the song is squeezed
	fullest       = 4                        // a column ends on a bar line if that wastes under 1/fullest of it
)

// page is the picture and its layout.
type page struct {
	*image.RGBA
	columns     []column
	pixel       time.Duration // the time that one pixel stands for
	lanes       int
	low, high   int // the pitches that the roll shows
	pitchWidth  int // 0 without a roll
	columnWidth int
}

// column is a stretch of the song.
type column struct {
	chart.Span
	foot image.Point // its bottom left corner
}

func newPage(song *chart.Song, part chart.Part, c chart.Chart) *page {
	end := max(song.Length, c.End(), time.Second)
	if c.FirstAt(end) < len(c.Notes) {
		end++ // to take in a last tap
	}
	const surely = columnsAcross*mostBands*columnHeight*(fullest-1)/fullest - columnHeight // pixels that fit
	p := &page{pixel: max(pixelTime, end/surely+1), lanes: c.Lanes}
	p.fitRoll(part.Notes)
	p.columnWidth = p.rollLeft() + p.rollWidth() + rollGap
	for from := time.Duration(0); from < end; {
		to := from + columnHeight*p.pixel
		if line := song.Grid.BarTime(song.Grid.BarAt(to)); to < end && line <= to && to-line < (to-from)/fullest {
			to = line
		}
		p.columns, from = append(p.columns, column{Span: chart.Span{From: from, To: min(to, end)}}), to
	}
	bands := (len(p.columns) + columnsAcross - 1) / columnsAcross
	across, height := (len(p.columns)+bands-1)/bands, 0
	for _, col := range p.columns {
		height = max(height, int(col.Length()/p.pixel)+footing)
	}
	const top = heading + stripHeight + footing
	for i := range p.columns {
		p.columns[i].foot = image.Pt(i%across*p.columnWidth, top+(i/across+1)*height-footing+noteHeight)
	}
	p.RGBA = image.NewRGBA(image.Rect(0, 0, max(leastWidth, across*p.columnWidth+margin), top+bands*height))
	return p
}

// columnAt returns the index of the column that shows t.
func (p *page) columnAt(t time.Duration) int {
	return sort.Search(len(p.columns)-1, func(i int) bool { return p.columns[i].To > t })
}

// point returns where time t is in a column, x pixels from its left.
func (p *page) point(col column, x int, t time.Duration) image.Point {
	return col.foot.Add(image.Pt(x, -int((t-col.From)/p.pixel)))
}
