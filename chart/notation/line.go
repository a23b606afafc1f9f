package notation

import (
	"slices"
	"sort"
	"time"
)

// The thickness of each kind of stroke.
const (
	staffLineThickness = 0.11
	stemThickness      = 0.12
	ledgerThickness    = 0.16
	barLineThickness   = 0.16
	finalThickness     = 0.5
	beamThickness      = 0.5
	curveThickness     = 0.2
	bracketThickness   = 0.13
)

const (
	leastStaffDistance = 10.5 // from the top line of one staff to the top line of the next
	staffClearance     = 1    // between the ink of two staves
	lineMargin         = 0.5  // above and below all ink
	headMiddle         = 0.59 // from a column to the middle of a black head in it
	usualSymbols       = 4096 // a line starts with room for so many, so that a later one seldom needs more
)

// Line is one line of sheet music. The zero value is ready for Sheet.Engrave.
type Line struct {
	Bars Bars
	// Width is as asked for, except that a line with little on it is narrower, and a bar that cannot fit makes it wider.
	Width, Height float32
	Staves        Box // from the top line of the first staff to the bottom line of the last
	Symbols       []Symbol

	sheet    *Sheet
	columnX  []float32 // from the first bar's first column on
	staffTop [mostStaves]float32
	skylines [mostStaves]skyline
	solids   []Box // the heads, rests and signs of the staff that is being engraved
}

// Engrave lays some bars out in a line, replacing what was there. It reuses the line's memory.
func (s *Sheet) Engrave(l *Line, bars Bars, width float32) {
	l.sheet = s
	l.Bars = Bars{First: min(max(bars.First, 1), len(s.bars))}
	l.Bars.Last = min(max(bars.Last, l.Bars.First), len(s.bars))
	l.Symbols = slices.Grow(l.Symbols[:0], usualSymbols)
	l.columnX = slices.Grow(l.columnX[:0], usualSymbols/8)
	l.justify(width - barLineThickness)
	l.Width += barLineThickness / 2

	l.Staves = Box{Left: s.indent(), Right: l.Width}

	var starts [mostStaves + 1]int // of each staff's symbols
	for staff := range s.staves {
		l.skylines[staff].reset(max(l.Width, width))
		l.solids = slices.Grow(l.solids[:0], usualSymbols/4)
		e := engraver{Line: l, staff: staff, sky: &l.skylines[staff]}
		e.engraveStaff()
		starts[staff+1] = len(l.Symbols)
	}
	l.stackStaves()
	for staff := range s.staves {
		for i := starts[staff]; i < starts[staff+1]; i++ {
			l.Symbols[i].At.Y += l.staffTop[staff]
			l.Symbols[i].To.Y += l.staffTop[staff]
		}
	}
	l.joinStaves()
}

// stackStaves puts each staff as far below the one before as their ink needs.
func (l *Line) stackStaves() {
	y := lineMargin - l.skylines[0].outside(above, 0, l.Width)
	l.Staves.Top = y
	last := l.sheet.staves - 1
	for staff := range last {
		l.staffTop[staff] = y
		y += max(leastStaffDistance, l.skylines[staff].distanceTo(&l.skylines[staff+1])+staffClearance)
	}
	l.staffTop[last] = y
	l.Staves.Bottom = y + below.staffEdge()
	l.Height = y + l.skylines[last].outside(below, 0, l.Width) + lineMargin
}

// joinStaves adds the bar lines and the brace.
func (l *Line) joinStaves() {
	barLine := func(x, thickness float32) {
		top, bottom := Point{x, l.Staves.Top - staffLineThickness/2}, Point{x, l.Staves.Bottom + staffLineThickness/2}
		l.Symbols = append(l.Symbols, Symbol{Shape: Stroke, Role: StaffLine, At: top, To: bottom, Size: thickness})
	}
	for number := l.Bars.First; number <= l.Bars.Last; number++ {
		x := l.x(l.bar(number).barLine)
		if number == len(l.sheet.bars) {
			barLine(l.Width-finalThickness/2, finalThickness)
			x -= finalRoom
		}
		barLine(x, barLineThickness)
	}
	if l.sheet.staves > 1 {
		barLine(l.Staves.Left, barLineThickness)
		box := GlyphBoxes[brace]
		scale := (l.Staves.Bottom - l.Staves.Top) / -box.Top
		at := Point{max(0, l.Staves.Left-box.Right*scale-0.3), l.Staves.Bottom}
		l.Symbols = append(l.Symbols, Symbol{Shape: Glyph, Glyph: brace, At: at, Size: scale})
	}
}

// finalRoom is how far the thin line of the final double bar lies before the end.
const finalRoom = 0.9

func (l *Line) bar(number int) *bar { return &l.sheet.bars[number-1] }

func (l *Line) firstColumn() int { return l.bar(l.Bars.First).firstColumn }

// has reports whether a column is on the line.
func (l *Line) has(column int) bool {
	return column >= l.firstColumn() && column < l.firstColumn()+len(l.columnX)
}

// x returns the place of a column on the line.
func (l *Line) x(column int) float32 { return l.columnX[column-l.firstColumn()] }

// BarBox returns the part of the staves between the bar lines of one of the line's bars.
func (l *Line) BarBox(number int) Box {
	number = min(max(number, l.Bars.First), l.Bars.Last)
	box := l.Staves
	box.Right = l.x(l.bar(number).barLine)
	if number > l.Bars.First {
		box.Left = l.x(l.bar(number - 1).barLine)
	}
	return box
}

// X returns where on the line the music is at a time. It passes the middle of each head as that sounds.
func (l *Line) X(t time.Duration) float32 {
	const runUp, runUpTime = 2, time.Second // before the line's first note
	columns := l.sheet.columns[l.firstColumn():][:len(l.columnX)]
	// Of the columns that share a time, the last has the notes.
	lastAt := func(t time.Duration) int {
		return sort.Search(len(columns), func(i int) bool { return columns[i].time > t }) - 1
	}
	place := func(i int) float32 { return min(l.columnX[i]+headMiddle, l.Width) }
	i := lastAt(t)
	switch i {
	case -1:
		return place(lastAt(columns[0].time)) - runUp*min(1, float32(columns[0].time-t)/float32(runUpTime))
	case len(columns) - 1:
		return l.Width
	}
	next := lastAt(columns[i+1].time)
	return place(i) + (place(next)-place(i))*float32(t-columns[i].time)/float32(columns[next].time-columns[i].time)
}
