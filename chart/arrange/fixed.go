package arrange

import (
	"slices"

	"github.com/stavefall/stavefall/chart"
)

// keepLanes returns the notes of a chart whose lanes are given, as those of drums and authored
// charts are. keysOf lists a row's keys with the main one, in the row's lane, first.
func keepLanes(grid chart.Grid, rows []row, kept []int32, l limits, keysOf func(*row) []chart.LaneNote) []chart.LaneNote {
	notes := make([]chart.LaneNote, 0, len(kept))
	var pressed keySet
	for i, k := range kept {
		r, before, after := &rows[k], gapAfter(rows, kept, i-1), gapAfter(rows, kept, i)
		var busy keySet
		if l.hurried(before) {
			busy = pressed
		}
		if l.hurried(after) {
			busy |= laneKey(int(rows[kept[i+1]].lane))
		}
		size, start := chordSize(r, max(l.laneGap, min(before, after)), l), len(notes)
		pressed = 0
		for _, n := range keysOf(r) {
			if len(notes)-start < size && (busy|pressed)&laneKey(n.Lane) == 0 {
				pressed |= laneKey(n.Lane)
				n.Length = holdLength(grid, n.Time, n.Length, after, l)
				notes = append(notes, n)
			}
		}
		slices.SortFunc(notes[start:], func(a, b chart.LaneNote) int { return a.Lane - b.Lane })
	}
	return notes
}

func laneKey(lane int) keySet { return 1 << lane }
