package notation

import (
	"cmp"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
)

// Positions on a staff count half spaces down from its top line.
const (
	middleLine = 4
	bottomLine = 8
	// furthestPosition is how far a head can be from the middle line. No key of a piano is further in any clef.
	furthestPosition = 40
)

const (
	mostHeads  = 16 // on one stem
	graceScale = 0.66
)

// bar is one played bar, with everything in it placed against its columns.
type bar struct {
	chart.PrintedBar
	jumpLabel string                 // its number in brackets, if a repeat jumps to it
	clefs     [mostStaves]chart.Clef // at its start
	sharps    [mostStaves]int

	firstColumn, barLine int     // in Sheet.columns
	lead                 float32 // the room before its first column
	width                float32 // with its lead, at the tightest spacing that still reads well
	leastWidth           float32 // the same, with only enough room that nothing collides

	chords      []chord    // by column
	stems       [][]*chord // the chords on each beam, and each other chord with heads by itself
	clefChanges []clefChange
	directions  []direction
	spans       []*span // all that reach into it
}

// column is the symbols that stand above one another, because they happen together.
type column struct {
	moment
	time time.Duration
	// The distance to the next column is at least rod, so that nothing collides. Beyond that it is spring, which
	// grows with the time between them, times the stretch of the line.
	rod, spring float32
}

// moment orders the columns of a bar.
type moment struct {
	offset int64
	// order is 0 for the chords that take time, and for the bar line. Grace notes count back from there.
	order int
}

// clefOrder puts a change of clef before all grace notes.
const clefOrder = -2 * mostChordsInBar

func (m moment) compare(other moment) int {
	return cmp.Or(cmp.Compare(m.offset, other.offset), cmp.Compare(m.order, other.order))
}

// chord is a chord or a rest with its place. Its distances count from its column.
type chord struct {
	chart.Chord
	heads  []head // from the top; they replace Chord.Heads
	clef   chart.Clef
	column int
	scale  float32

	up     bool // its stem points up or, for a rest, it belongs to the upper voice
	shared bool // another voice has the staff at the same time

	shift    float32 // of the heads on the usual side of the stem
	dotsX    float32
	rollX    float32 // of the wavy line before a rolled chord
	restY    float32
	rightEnd float32 // of its heads and dots
}

type head struct {
	chart.Head
	note        Note
	position    int
	x           float32
	accidental  rune // 0 if none is printed
	accidentalX float32
	dotPosition int
	hidesDot    bool // there is no room for its own
}

type clefChange struct {
	chart.ClefChange
	column int
}

type direction struct {
	chart.Direction
	column int
}

// addBar gives one of a manuscript's bars its columns, and each head its position.
func (s *Sheet) addBar(m *manuscript, index int) *bar {
	written := &m.bars[index]
	b := &s.bars[index]
	*b = bar{PrintedBar: written.printed, sharps: written.sharps, clefs: m.openingClefs(index), firstColumn: len(s.columns)}
	if index > 0 && b.Measure != s.bars[index-1].Measure+1 {
		b.jumpLabel = "(" + b.Number + ")"
	}
	end := written.length
	if len(written.Chords) > 0 {
		end = max(end, written.Chords[len(written.Chords)-1].Offset+1)
	}
	changes := m.clefChanges(index, end)

	ofChords := momentsOf(written.Chords)
	moments := append([]moment{{offset: end}}, ofChords...)
	if len(ofChords) == 0 {
		moments = append(moments, moment{})
	}
	for _, change := range changes {
		moments = append(moments, moment{change.Offset, clefOrder})
	}
	slices.SortFunc(moments, moment.compare)
	moments = slices.Compact(moments)
	for _, at := range moments {
		s.columns = append(s.columns, column{moment: at, time: m.timeAt(written, at.offset)})
	}
	b.barLine = len(s.columns) - 1
	columnOf := func(at moment) int {
		i, _ := slices.BinarySearchFunc(moments, at, moment.compare)
		return min(b.firstColumn+i, b.barLine)
	}

	for _, change := range changes {
		b.clefChanges = append(b.clefChanges, clefChange{change, columnOf(moment{change.Offset, clefOrder})})
	}
	for _, d := range written.Directions {
		b.directions = append(b.directions, direction{d, columnOf(moment{offset: d.Offset})})
	}
	b.chords = make([]chord, len(written.Chords))
	notes := written.notes
	for i, c := range written.Chords {
		b.chords[i] = chordOf(c, b.clefAt(c.Staff, c.Offset), notes)
		b.chords[i].column = columnOf(ofChords[i])
		notes = notes[len(c.Heads):]
	}
	slices.SortStableFunc(b.chords, func(x, y chord) int { return cmp.Or(x.column-y.column, x.Staff-y.Staff, x.Voice-y.Voice) })
	return b
}

func (m *manuscript) openingClefs(index int) (clefs [mostStaves]chart.Clef) {
	for staff := range clefs {
		clefs[staff] = chart.TrebleClef
	}
	for _, change := range m.bars[index].Clefs {
		if change.Offset <= 0 {
			clefs[change.Staff] = change.Clef
		}
	}
	return clefs
}

// clefChanges returns the changes of clef within a bar, and before its bar line those that the next bar opens with.
func (m *manuscript) clefChanges(index int, end int64) (changes []chart.ClefChange) {
	clefs := m.openingClefs(index)
	for _, change := range m.bars[index].Clefs {
		if change.Offset > 0 && change.Offset < end && change.Clef != clefs[change.Staff] && len(changes) < mostChordsInBar {
			clefs[change.Staff] = change.Clef
			changes = append(changes, change)
		}
	}
	if index+1 < len(m.bars) {
		for staff, clef := range m.openingClefs(index + 1) {
			if clef != clefs[staff] {
				changes = append(changes, chart.ClefChange{Offset: end, Staff: staff, Clef: clef})
			}
		}
	}
	return changes
}

func (b *bar) clefAt(staff int, offset int64) chart.Clef {
	clef := b.clefs[staff]
	for _, change := range b.clefChanges {
		if change.Staff == staff && change.Offset <= offset {
			clef = change.Clef
		}
	}
	return clef
}

// momentsOf returns the moment of each chord.
func momentsOf(chords []chart.Chord) []moment {
	moments := make([]moment, len(chords))
	for i, c := range chords {
		moments[i].offset = c.Offset
		if !c.Grace {
			continue
		}
		for _, later := range chords[i:] {
			if later.Offset == c.Offset && later.Grace && later.Voice == c.Voice {
				moments[i].order--
			}
		}
	}
	return moments
}

// chordOf returns a chord with its heads on the staff. Notes starts with the notes of its heads.
func chordOf(written chart.Chord, clef chart.Clef, notes []Note) chord {
	c := chord{Chord: written, clef: clef, scale: 1}
	c.Heads = nil
	c.Value = min(max(c.Value, chart.Breve), chart.ShortestValue)
	c.Dots = min(c.Dots, 4)
	c.Tremolo = min(c.Tremolo, 3)
	if c.Grace {
		c.scale = graceScale
	}
	for i, h := range written.Heads[:min(len(written.Heads), mostHeads)] {
		c.heads = append(c.heads, head{Head: h, note: notes[i], position: positionOf(h.Step, clef, c.Octaves)})
	}
	slices.SortStableFunc(c.heads, func(x, y head) int { return x.position - y.position })
	return c
}

func positionOf(step int, clef chart.Clef, octaves int) int {
	return min(max(clef.Position(step-7*octaves), middleLine-furthestPosition), middleLine+furthestPosition)
}

// yOf returns how far a position lies below the top line.
func yOf(position int) float32 { return float32(position) / 2 }

func (c *chord) isRest() bool  { return len(c.heads) == 0 }
func (c *chord) top() *head    { return &c.heads[0] }
func (c *chord) bottom() *head { return &c.heads[len(c.heads)-1] }
func (c *chord) hasStem() bool { return !c.isRest() && c.Value >= chart.Half }

// flags returns how many flags or beams the chord has.
func (c *chord) flags() int { return max(0, int(c.Value-chart.Quarter)) }

// glyph returns the chord's kind of head, or its rest.
func (c *chord) glyph() rune {
	switch {
	case c.isRest() && c.FillsBar:
		return wholeRest
	case c.isRest():
		return wholeRest + rune(c.Value)
	case c.Value == chart.Breve:
		return breveHead
	case c.Value == chart.Whole:
		return wholeHead
	case c.Value == chart.Half:
		return halfHead
	}
	return blackHead
}

// width returns the width of one of its heads, or of its rest.
func (c *chord) width() float32 { return GlyphBoxes[c.glyph()].Right * c.scale }

// middle returns the x of the middle of its heads.
func (c *chord) middle() float32 { return c.shift + c.width()/2 }

// stemX returns the x of the middle of its stem.
func (c *chord) stemX() float32 {
	if c.up {
		return c.shift + c.width() - stemThickness/2
	}
	return c.shift + stemThickness/2
}
