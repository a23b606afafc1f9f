package arrange

import (
	"slices"

	"github.com/stavefall/stavefall/chart"
)

// notesInFixedLanes returns the notes of a chart whose lanes are already decided, as they are for drums and
// authored charts. keysOf lists a row's keys, starting with the main one, which is in the row's lane.
func notesInFixedLanes(grid chart.Grid, rows []row, kept []int32, l limits, keysOf func(*row) []chart.LaneNote) []chart.LaneNote {
	notes := make([]chart.LaneNote, 0, len(kept))
	var pressed keySet
	for i, k := range kept {
		r := &rows[k]
		before, after := gapAfter(rows, kept, i-1), gapAfter(rows, kept, i)
		var busy keySet // the lanes that a neighbouring row uses too close to this one
		if l.hurried(before) {
			busy = pressed
		}
		if l.hurried(after) {
			busy |= laneKey(int(rows[kept[i+1]].lane))
		}
		size := chordSize(r, max(l.laneGap, min(before, after)), l)
		first := len(notes)
		pressed = 0
		for _, n := range keysOf(r) {
			if len(notes)-first < size && (busy|pressed)&laneKey(n.Lane) == 0 {
				pressed |= laneKey(n.Lane)
				n.Length = holdLength(grid, n.Time, n.Length, after, l.hold)
				notes = append(notes, n)
			}
		}
		slices.SortFunc(notes[first:], byLane)
	}
	return notes
}
