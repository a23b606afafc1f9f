// Package arrange turns a part of a song into lane charts at four levels. It knows no file, sound
// or screen. Every choice is made in whole numbers, so a song gives the same charts on every platform.
//
// A part goes through these stages, each in the file of its name. Its notes become rows. Bars that are repeats
// of each other are tied together. Each row gets a weight, and thinning keeps the weightiest rows at each level.
// The kept rows get chords, then lanes, and last of all holds. docs/arranger.md describes the stages.
package arrange

import (
	"slices"

	"github.com/stavefall/stavefall/chart"
)

// Charts arranges part for 1 to chart.MaxLanes lanes, easiest level first.
// Every row of a level is in the levels above it too. A part without notes gives empty charts.
func Charts(song *chart.Song, part chart.Part, lanes int) (charts [len(chart.Levels)]chart.Chart) {
	notes := chart.Musical(part.Notes)
	rows := weighedRows(song.Grid, notes)
	var laneNotes func(kept []int32, l limits) []chart.LaneNote
	if part.Drums {
		drums := kitOf(notes, lanes)
		drums.placeRows(rows, notes)
		keysOf := func(r *row) []chart.LaneNote { return drums.keys(r, notes) }
		laneNotes = func(kept []int32, l limits) []chart.LaneNote {
			return notesInFixedLanes(song.Grid, rows, kept, l, keysOf)
		}
	} else {
		solver := newSolver(lanes)
		laneNotes = func(kept []int32, l limits) []chart.LaneNote {
			keys := layOut(solver, rows, kept, l)
			return notesWithHolds(song.Grid, rows, notes, kept, keys, l)
		}
	}
	var kept [len(chart.Levels)][]int32
	thinner := newThinner(rows)
	for i, l := range levelLimits {
		kept[i] = thinner.grow(l.on(lanes))
	}
	for i, level := range slices.Backward(chart.Levels[:]) { // the largest first, while the least memory is in use
		charts[i] = chart.Chart{Part: part.ID, Lanes: lanes, Level: level, Notes: laneNotes(kept[i], levelLimits[i].on(lanes))}
	}
	return charts
}
