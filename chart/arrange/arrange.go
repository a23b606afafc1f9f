// Package arrange turns a part of a song into lane charts at four levels. The same song always
// gives the same charts. It knows no file, sound or screen.
package arrange

import (
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
)

// limits is what a player at one level can be asked to do.
type limits struct {
	share   float64       // of the part's rows
	rowGap  time.Duration // between rows
	laneGap time.Duration // between notes in one lane
	hold    time.Duration // the shortest
	chord   int           // keys down at once
}

var levelLimits = [len(chart.Levels)]limits{
	{0.42, 340 * time.Millisecond, 340 * time.Millisecond, 500 * time.Millisecond, 1},
	{0.62, 200 * time.Millisecond, 200 * time.Millisecond, 400 * time.Millisecond, 1},
	{0.81, 115 * time.Millisecond, 150 * time.Millisecond, 350 * time.Millisecond, 2},
	{1.00, 75 * time.Millisecond, 90 * time.Millisecond, 350 * time.Millisecond, 2},
}

// releaseRest is the time left between the end of a hold and the next row.
const releaseRest = 90 * time.Millisecond

// Charts arranges part for 1 to chart.MaxLanes lanes, easiest level first.
// Every row of a level is in the levels above it too.
func Charts(song *chart.Song, part chart.Part, lanes int) (charts [len(chart.Levels)]chart.Chart) {
	rows := rowsOf(song.Grid, part.Notes)
	order := byWeight(rows)
	kept := make([]bool, len(rows))
	for i, level := range chart.Levels {
		l := levelLimits[i]
		if lanes == 1 {
			l.rowGap = l.laneGap
		}
		thin(rows, order, kept, l)
		var chosen []row
		for k, r := range rows {
			if kept[k] {
				chosen = append(chosen, r)
			}
		}
		charts[i] = chart.Chart{Part: part.ID, Lanes: lanes, Level: level, Notes: slices.Clip(layOut(chosen, lanes, l))}
	}
	return charts
}
