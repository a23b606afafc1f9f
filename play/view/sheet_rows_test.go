package view

import (
	"slices"
	"testing"
)

func TestTheLinesToComeAreInViewAndNoLineMoves(t *testing.T) {
	for count := 1; count <= 7; count++ {
		for rowCount := 2; rowCount <= 4; rowCount++ {
			for _, loops := range []bool{false, true} {
				readThrough(t, lineOrder{count: count, loops: loops}, rowCount)
			}
		}
	}
}

// readThrough reads every line in turn, and a loop three times over.
func readThrough(t *testing.T, order lineOrder, rowCount int) {
	t.Helper()
	rows := slices.Repeat([]int{noLine}, rowCount)
	order.turn(rows, 0, false)
	for read, line := 0, 0; read < 3*order.count && order.after(line, 1) != noLine; read++ {
		previous := line
		line = order.after(line, 1)
		row := slices.Index(rows, line)
		if row < 0 {
			t.Fatalf("%+v: line %d is not in %v when it is needed", order, line, rows)
		}
		order.turn(rows, line, true)
		if !slices.Contains(rows, previous) {
			t.Fatalf("%+v: line %d left %v as soon as it was played", order, previous, rows)
		}
		order.turn(rows, line, false)
		if rows[row] != line {
			t.Fatalf("%+v: line %d moved from row %d: %v", order, line, row, rows)
		}
	}
}
