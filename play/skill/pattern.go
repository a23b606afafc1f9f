package skill

import (
	"time"

	"github.com/stavefall/stavefall/chart"
)

// Pattern is a way in which notes are hard. A note can be part of several.
type Pattern uint8

// The patterns.
const (
	Streams Pattern = iota // runs of quick rows, where the note is no jack
	Chords                 // several keys at once
	Jacks                  // a key that the row before has just used
	Holds
)

// Patterns lists every pattern.
var Patterns = [...]Pattern{Streams, Chords, Jacks, Holds}

func (p Pattern) String() string { return [...]string{"streams", "chords", "jacks", "holds"}[p] }

// What makes a pattern. The times are real, so a faster speed makes more of them.
const (
	streamGap  = 200 * time.Millisecond // the most from one row to the next
	streamRows = 4                      // the fewest rows
	jackGap    = 300 * time.Millisecond
)

// patternSet has a bit for each pattern.
type patternSet uint8

func (p Pattern) bit() patternSet { return 1 << p }

// row is the notes of a chart from first up to end, which are struck together.
type row struct {
	first, end int
	gap        time.Duration // the real time since the row before
}

// patternsOf returns the patterns that each note of a chart is part of at a speed.
func patternsOf(c chart.Chart, speed float64) []patternSet {
	sets := make([]patternSet, len(c.Notes))
	rows := rowsOf(c, speed)
	inStream := streamsOf(rows)
	nextRow := make([]int, c.Lanes) // for each lane, the row after its latest note
	for r, row := range rows {
		for i := row.first; i < row.end; i++ {
			n := c.Notes[i]
			if r > 0 && nextRow[n.Lane] == r && row.gap <= jackGap {
				sets[i] |= Jacks.bit()
			} else if inStream[r] {
				sets[i] |= Streams.bit()
			}
			if row.end-row.first > 1 {
				sets[i] |= Chords.bit()
			}
			if n.Length > 0 {
				sets[i] |= Holds.bit()
			}
			nextRow[n.Lane] = r + 1
		}
	}
	return sets
}

// rowsOf takes a rolled chord as one row, because a piano chart keeps the timing of its performance.
func rowsOf(c chart.Chart, speed float64) (rows []row) {
	var start time.Duration
	for i, n := range c.Notes {
		if i == 0 || n.Time-start > chart.ChordSpread {
			rows = append(rows, row{first: i, gap: time.Duration(float64(n.Time-start) / speed)})
			start = n.Time
		}
		rows[len(rows)-1].end = i + 1
	}
	return rows
}

// streamsOf reports for each row whether it is part of a stream.
func streamsOf(rows []row) []bool {
	inStream := make([]bool, len(rows))
	for first, end := 0, 0; first < len(rows); first = end {
		end++
		for end < len(rows) && rows[end].gap <= streamGap {
			end++
		}
		for r := first; r < end; r++ {
			inStream[r] = end-first >= streamRows
		}
	}
	return inStream
}
