package notation

import (
	"math"
	"slices"

	"github.com/stavefall/stavefall/chart"
)

const (
	quarterRoom   = 3.4 // after a quarter note; the room grows with the square root of a note's length
	longestRoom   = 7
	symbolGap     = 0.5 // between the symbols of neighbouring columns
	barLineGap    = 1.1 // after a bar line
	smallClef     = 0.72
	mostInCluster = 8 // chords that are kept clear of each other
)

// reach is how far the symbols of a column extend on each side of it.
type reach struct{ left, right float32 }

// The rows of a column within which symbols can collide: one for each staff, and one for the lyrics of each.
type rows [2 * mostStaves]reach

// space arranges each of a bar's columns, and works out the room between them.
func (b *bar) space(columns []column, resolution int64, endsPiece bool) {
	reaches := b.arrangeColumns(len(columns))
	if endsPiece {
		for row := range len(rows{}) {
			reaches[len(columns)-1][row].left = finalRoom
		}
	}
	var x, previous, first float32
	var filled [len(rows{})]float32 // how far each row's symbols have come
	for i := range columns {
		for row, own := range reaches[i] {
			if own != (reach{}) || i == len(columns)-1 {
				x = max(x, filled[row]+own.left)
			}
		}
		for row, own := range reaches[i] {
			if own != (reach{}) {
				filled[row] = x + own.right + symbolGap
			}
		}
		if i == 0 {
			first = x
			b.lead = barLineGap + x - min(x, barLineGap/2)
		} else {
			columns[i-1].rod = x - previous
			columns[i-1].spring = b.spring(columns[i-1].offset, columns[i].offset, resolution)
			b.width += max(columns[i-1].rod, columns[i-1].spring)
		}
		previous = x
	}
	b.width += b.lead
	b.leastWidth = b.lead + x - first
}

// spring returns the room for the time between two offsets: its share of the room of the shortest note that
// sounds then. So the notes of one voice stay evenly spaced against another's triplets.
func (b *bar) spring(from, to, resolution int64) float32 {
	if from == to {
		return 0
	}
	shortest := int64(math.MaxInt64)
	for i := range b.chords {
		if c := &b.chords[i]; c.Offset <= from && from < c.Offset+c.Ticks {
			shortest = min(shortest, c.Ticks)
		}
	}
	if shortest == math.MaxInt64 || shortest < to-from {
		shortest = to - from
	}
	room := min(quarterRoom*math.Sqrt(float64(shortest)/float64(resolution)), longestRoom)
	return float32(room * float64(to-from) / float64(shortest))
}

// arrangeColumns places what is in each column, and returns how far it reaches.
func (b *bar) arrangeColumns(count int) []rows {
	reaches := make([]rows, count)
	var k cluster
	for i := 0; i < len(b.chords); {
		first := &b.chords[i]
		k.chords = k.chords[:0]
		for ; i < len(b.chords) && b.chords[i].column == first.column && b.chords[i].Staff == first.Staff; i++ {
			if len(k.chords) < mostInCluster {
				k.chords = append(k.chords, &b.chords[i])
			}
		}
		own := &reaches[first.column-b.firstColumn][first.Staff]
		own.left, own.right = k.arrange()
		for _, c := range k.chords {
			if slices.ContainsFunc(c.heads, func(h head) bool { return h.Tie&chart.ToNext != 0 }) {
				own.right = max(own.right, c.rightEnd+tieRoom)
			}
		}
	}
	for _, group := range b.stems {
		if c := group[0]; len(group) == 1 && c.flags() > 0 {
			own := &reaches[c.column-b.firstColumn][c.Staff]
			own.right = max(own.right, c.stemX()+GlyphBoxes[c.flag()].Right*c.scale-symbolGap/2)
		}
	}
	for _, change := range b.clefChanges {
		reaches[change.column-b.firstColumn][change.Staff].right = GlyphBoxes[clefGlyph(change.Clef)].Right * smallClef
	}
	for _, d := range b.directions {
		if d.Kind == chart.Syllable {
			half := textWidth(d.Text, lyricSize)/2 + symbolGap/2
			reaches[d.column-b.firstColumn][mostStaves+d.Staff] = reach{half - headMiddle, half + headMiddle}
		}
	}
	return reaches
}

// justify gives the line's columns their places, so that they fill a width. It spreads them no more than reads well,
// and takes more than the width if they would collide.
func (l *Line) justify(width float32) {
	const tries, mostStretch, mostStretchAtEnd = 16, 2.6, 1.6
	low, high := float32(0), float32(mostStretch)
	if l.Bars.Last == len(l.sheet.bars) {
		high = mostStretchAtEnd
	}
	for range tries {
		if stretch := (low + high) / 2; l.placeColumns(stretch) > width {
			high = stretch
		} else {
			low = stretch
		}
	}
	l.Width = l.placeColumns(low)
}

// placeColumns fills l.columnX for a stretch, and returns the x of the last bar line.
func (l *Line) placeColumns(stretch float32) (x float32) {
	l.columnX = l.columnX[:0]
	for number := l.Bars.First; number <= l.Bars.Last; number++ {
		b := &l.sheet.bars[number-1]
		x += l.sheet.openingWidth(number, number == l.Bars.First) + b.lead
		for _, c := range l.sheet.columns[b.firstColumn : b.barLine+1] {
			l.columnX = append(l.columnX, x)
			x += max(c.rod, c.spring*stretch)
		}
	}
	return x
}
