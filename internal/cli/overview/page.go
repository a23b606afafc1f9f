package overview

import (
	"image"
	"sort"
	"time"

	"github.com/stavefall/stavefall/chart"
)

// Sizes in pixels.
const (
	margin        = 16
	headingHeight = 94
	stripHeight   = 44
	gutter        = 40 // left of a column's lanes, for bar numbers
	laneWidth     = 14
	noteHeight    = 4
	rollGap       = 6
	columnHeight  = 960 // at most
	labelHeight   = 34  // under the strip and under a column, for times
	leastWidth    = 760
)

const (
	mostColumnsAcross = 12
	mostRows          = 6 // of columns
	usualPixelTime    = 12500 * time.Microsecond

	// A column ends early on a bar line if that leaves less than 1/wasteDivisor of it empty.
	wasteDivisor = 4
	// capacity is how many pixels of time always fit, even if every column ends as early as it may.
	capacity = mostColumnsAcross*mostRows*columnHeight*(wasteDivisor-1)/wasteDivisor - columnHeight
)

// page is the picture and its layout.
type page struct {
	*image.RGBA
	span      chart.Span // of the song, which the columns show
	columns   []column
	pixelTime time.Duration // the time that one pixel of a column's height stands for
	lanes     int

	lowPitch, highPitch int  // the range that the roll shows
	pitchWidth          int  // in pixels; 0 without a roll
	hasDrums            bool // a strip of drums stands beside the roll
	palette             palette
}

// column shows one stretch of the song.
type column struct {
	chart.Span
	foot image.Point // its bottom left corner
}

func newPage(song *chart.Song, part chart.Part, c chart.Chart, span chart.Span) *page {
	end := max(song.Length, c.End())
	if c.FirstAt(end) < len(c.Notes) {
		end++ // a span stops short of its end, and a tap is right there
	}
	if span.To >= song.Length {
		span.To = max(end, span.From+time.Second)
	}
	p := &page{span: span, pixelTime: max(usualPixelTime, span.Length()/capacity+1), lanes: c.Lanes, palette: paletteOf(song, c)}
	p.fitRoll(song, part.Notes)
	p.cutColumns(song.Grid)
	p.RGBA = image.NewRGBA(image.Rectangle{Max: p.placeColumns()})
	return p
}

// cutColumns cuts the page's span into columns, on bar lines where it can.
func (p *page) cutColumns(grid chart.Grid) {
	full := columnHeight * p.pixelTime
	end := p.span.To
	for from := p.span.From; from < end; {
		to := from + full
		if line := grid.BarTime(grid.BarAt(to)); to < end && line <= to && to-line < full/wasteDivisor {
			to = line
		}
		p.columns = append(p.columns, column{Span: chart.Span{From: from, To: min(to, end)}})
		from = to
	}
}

// placeColumns arranges the columns in rows of equal length, and returns the size of the picture.
func (p *page) placeColumns() image.Point {
	const top = headingHeight + stripHeight + labelHeight
	rows := divideUp(len(p.columns), mostColumnsAcross)
	across := divideUp(len(p.columns), rows)
	width := p.drumsLeft() + p.drumsWidth() + rollGap
	height := 0
	for _, col := range p.columns {
		height = max(height, int(col.Length()/p.pixelTime)+labelHeight)
	}
	for i := range p.columns {
		rowBottom := top + (i/across+1)*height
		p.columns[i].foot = image.Pt(i%across*width, rowBottom-labelHeight+noteHeight)
	}
	return image.Pt(max(leastWidth, across*width+margin), top+rows*height)
}

// columnAt returns the index of the column that shows t.
func (p *page) columnAt(t time.Duration) int {
	return sort.Search(len(p.columns)-1, func(i int) bool { return p.columns[i].To > t })
}

// point returns where time t is in a column, x pixels from its left.
func (p *page) point(col column, x int, t time.Duration) image.Point {
	return col.foot.Add(image.Pt(x, -int((t-col.From)/p.pixelTime)))
}

// divideUp returns a / b, rounded up.
func divideUp[T int | time.Duration](a, b T) T { return (a + b - 1) / b }
