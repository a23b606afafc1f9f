package arrange

import (
	"iter"
	"slices"

	"github.com/stavefall/stavefall/chart"
)

const (
	placesInQuarter = 48 // a row's place in its bar is rounded to these parts of a quarter note
	patternRows     = 3  // fewer rows than this are not heard as a pattern

	longestFigure = 8         // rows
	figureTime    = 2000 * ms // the longest that a figure takes to come round again
)

// tieRepeats links the rows of bars that have the same pitches in the same places,
// so that every later stage treats them as one.
func tieRepeats(grid chart.Grid, rows []row, notes []chart.Note) {
	type pattern struct {
		rows  int
		hash  uint64
		after uint64 // the hash of the bar before, for a bar that is too slight to be known by itself
	}
	latest := map[pattern]int{} // the first row of the latest bar that had each pattern
	var barBefore uint64
	for from, to := 0, 0; from < len(rows); from = to {
		bar, offset := grid.Bar(rows[from].tick)
		start, end := rows[from].tick-offset, grid.BarTick(bar+1)
		var hash uint64
		for ; to < len(rows) && (to == from || rows[to].tick < end); to++ {
			hash = mix(hash + uint64(grid.Steps(rows[to].tick-start, placesInQuarter)))
			for _, n := range notes[rows[to].from:rows[to].to] {
				hash += mix(uint64(n.Pitch)) // a sum, as a chord's notes come in any order
			}
		}
		key := pattern{rows: to - from, hash: hash}
		if to-from < patternRows {
			key.after = barBefore
		}
		barBefore = hash
		if before, seen := latest[key]; seen {
			for i := range key.rows {
				rows[before+i].next = int32(from + i)
				rows[from+i].first = rows[before+i].first
			}
		}
		latest[key] = from
	}
}

// RepeatedBars returns, for each bar by its number, the first bar in which some notes have the same pitches in the
// same places, or 0 if none starts in it. These are the repeats that the arranger gives the same keys.
func RepeatedBars(grid chart.Grid, notes []chart.Note) []int {
	rows := rowsOf(notes)
	if len(rows) == 0 {
		return nil
	}
	tieRepeats(grid, rows, notes)
	lastBar, _ := grid.Bar(rows[len(rows)-1].tick)
	firsts := make([]int, lastBar+1)
	for _, r := range rows {
		bar, _ := grid.Bar(r.tick)
		firsts[bar], _ = grid.Bar(rows[r.first].tick)
	}
	return firsts
}

// figurePeriod returns the length of the figure that the note tops[i] repeats, or 0 if it repeats none.
// A figure is a few notes that come again in the same order, such as a broken chord or a trill.
func figurePeriod(tops []uint8, i int) int {
	for period := 2; period <= min(i, longestFigure); period++ {
		if tops[i] != tops[i-period] {
			continue
		}
		from, to := i, i+1 // the notes around i that also match the notes a period before
		for from > max(period, i-2) && tops[from-1] == tops[from-1-period] {
			from--
		}
		for to < min(len(tops), i+3) && tops[to] == tops[to-period] {
			to++
		}
		if to-from >= min(period, patternRows) && slices.Min(tops[from:to]) != slices.Max(tops[from:to]) {
			return period
		}
	}
	return 0
}

// repeatsOf yields row i and every later row that repeats it.
func repeatsOf(rows []row, i int32) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		for yield(i) && rows[i].next != 0 {
			i = rows[i].next
		}
	}
}

// mix scrambles a number as SplitMix64 does. Unlike hash/maphash it is the same on every run.
func mix(x uint64) uint64 {
	x += 0x9E3779B97F4A7C15
	x = (x ^ x>>30) * 0xBF58476D1CE4E5B9
	x = (x ^ x>>27) * 0x94D049BB133111EB
	return x ^ x>>31
}
