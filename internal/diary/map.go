package diary

import (
	"math"
	"time"
)

const (
	mostCells = 160 // in a longer song, a cell shows the weakest of its bars

	masteredCell = 200 // a cell from 0 up to this is a mastery from 0 to 1
	emptyCell    = 255
)

// Map is the mastery of a chart's bars, in a byte for each cell.
type Map []byte

// MapAt returns the map of the chart as its coach sees it at a time.
func (c *Chart) MapAt(now time.Time) Map {
	strip := c.Coach.Strip(c.Bars, mostCells, now)
	cells := make(Map, len(strip))
	for i, mastery := range strip {
		switch {
		case math.IsNaN(mastery):
			cells[i] = emptyCell
		case mastery > 0:
			cells[i] = max(byte(mastery*masteredCell), 1) // which tells it from a bar that has not been tried
		}
	}
	return cells
}

// Series returns the mastery of each cell from 0 to 1, and NaN for one that has no notes.
func (m Map) Series() []float64 {
	series := make([]float64, len(m))
	for i, cell := range m {
		series[i] = float64(cell) / masteredCell
		if cell == emptyCell {
			series[i] = math.NaN()
		}
	}
	return series
}
