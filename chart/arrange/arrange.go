// Package arrange turns a part of a song into lane charts at four levels. It knows no file, sound
// or screen. Every choice is made in whole numbers, so a song gives the same charts on every platform.
//
// A part goes through these stages, each in the file of its name: its notes become rows; bars that
// repeat are tied together; each row gets a weight; thinning keeps the weightiest at each level; the
// kept rows get chords, then lanes, and last of all holds.
package arrange

import (
	"slices"

	"github.com/stavefall/stavefall/chart"
)

// Charts arranges part for 1 to chart.MaxLanes lanes, easiest level first.
// Every row of a level is in the levels above it too. A part without notes gives empty charts.
func Charts(song *chart.Song, part chart.Part, lanes int) (charts [len(chart.Levels)]chart.Chart) {
	part.Notes = musicalNotes(part.Notes)
	rows := weighedRows(song.Grid, part.Notes)
	var notesOf func(kept []int32, l limits) []chart.LaneNote
	if part.Drums {
		drums := kitOf(part.Notes, lanes)
		drums.lead(rows, part.Notes)
		notesOf = func(kept []int32, l limits) []chart.LaneNote {
			return keepLanes(song.Grid, rows, kept, l, func(r *row) []chart.LaneNote { return drums.keys(r, part.Notes) })
		}
	} else {
		solver := newSolver(lanes)
		notesOf = func(kept []int32, l limits) []chart.LaneNote {
			return play(song.Grid, rows, part.Notes, kept, layOut(solver, rows, kept, l), l)
		}
	}
	var kept [len(chart.Levels)][]int32
	thinner := newThinner(rows)
	for i, l := range levelLimits {
		kept[i] = thinner.grow(l.on(lanes))
	}
	for i, level := range slices.Backward(chart.Levels[:]) { // the largest first, while least memory is in use
		charts[i] = chart.Chart{Part: part.ID, Lanes: lanes, Level: level, Notes: notesOf(kept[i], levelLimits[i].on(lanes))}
	}
	return charts
}
