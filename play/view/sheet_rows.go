package view

import "slices"

const noLine = -1

// lineOrder is the order in which the lines of a passage are read. They are counted from 0.
type lineOrder struct {
	count int
	loops bool // the first line follows the last
}

// after returns the line that is some steps after another, or noLine. Steps may be -1.
func (o lineOrder) after(line, steps int) int {
	line += steps
	switch {
	case o.loops:
		return (line + o.count) % o.count
	case line < 0 || line >= o.count:
		return noLine
	}
	return line
}

// turn updates which line each row holds, for a reader who is on the current line. No line ever moves:
// the reader goes down the rows and starts again at the top, and the rows behind are filled with what
// is to come. With lookBack, the line that has just been read stays for now.
func (o lineOrder) turn(rows []int, current int, lookBack bool) {
	if o.count <= len(rows) {
		for line := range o.count {
			rows[line] = line
		}
		return
	}
	first := slices.Index(rows, current)
	if first < 0 {
		first = current % len(rows)
	}
	for ahead := range rows {
		row := &rows[(first+ahead)%len(rows)]
		isBehind := ahead == len(rows)-1 && *row != noLine && *row == o.after(current, -1)
		if isBehind && lookBack {
			continue
		}
		*row = o.after(current, ahead)
		if *row == noLine { // past the end, the rows keep the last lines
			*row = current + ahead - len(rows)
		}
	}
}
