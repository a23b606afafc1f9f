package arrange

import (
	"cmp"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
)

// row is the notes that start together.
type row struct {
	time        time.Duration
	top, bottom chart.Note
	weight      int // how much the ear would miss it
}

func rowsOf(grid chart.Grid, notes []chart.Note) []row {
	var rows []row
	for _, n := range notes {
		if len(rows) == 0 || n.Time-rows[len(rows)-1].time > chart.ChordSpread {
			rows = append(rows, row{time: n.Time, top: n, bottom: n, weight: weight(grid, n)})
		}
		if r := &rows[len(rows)-1]; n.Pitch > r.top.Pitch {
			r.top = n
		} else if n.Pitch < r.bottom.Pitch {
			r.bottom = n
		}
	}
	return rows
}

// weight favours strong beats, long notes and accents.
func weight(grid chart.Grid, n chart.Note) int {
	w := int(min(n.Length, time.Second).Milliseconds()/5) + int(n.Velocity)/2
	switch beat, _, downbeat := grid.Beat(n.Tick); {
	case beat == n.Tick && downbeat:
		w += 400
	case beat == n.Tick:
		w += 150
	}
	return w
}

func byWeight(rows []row) []int {
	order := make([]int, len(rows))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Or(rows[b].weight-rows[a].weight, a-b) })
	return order
}

// thin adds the weightiest rows that have room to kept, until the level has its share.
func thin(rows []row, order []int, kept []bool, l limits) {
	wanted := max(1, int(l.share*float64(len(rows))))
	for _, is := range kept {
		if is {
			wanted--
		}
	}
	crowded := func(i, step int) bool {
		for k := i + step; k >= 0 && k < len(rows) && (rows[k].time-rows[i].time).Abs() < l.rowGap; k += step {
			if kept[k] {
				return true
			}
		}
		return false
	}
	for _, i := range order {
		if wanted > 0 && !kept[i] && !crowded(i, -1) && !crowded(i, 1) {
			kept[i] = true
			wanted--
		}
	}
}
