// Package arrange turns a part of a song into lane charts, at four levels or at any rating. It knows no file, sound
// or screen. Every choice is made in whole numbers, so a song gives the same charts on every platform.
// It goes by the song's bars, so give it a song from library.Open or analyze.Song.
//
// A part goes through these stages, each in the file of its name. Its notes become rows. Bars that are repeats
// of each other are tied together. Each row gets a weight, and thinning keeps the weightiest at each level.
// The kept rows get chords, then lanes, and last of all holds.
//
// The band goes through the same stages with its melody as the part. Its other sounds are layers, which are
// thinned along with the melody, and then placed in the lanes that it leaves free.
package arrange

import (
	"fmt"
	"slices"

	"github.com/stavefall/stavefall/chart"
)

// Arranger makes charts of one part in one number of lanes. It is not safe for use by several goroutines at once.
type Arranger struct {
	part    string
	lanes   int
	thinner *thinner
	// laneNotes lays out a level, given its rows and how many keys each of all the rows has.
	laneNotes func(kept []int32, keys []uint8, l limits) []chart.LaneNote
}

// New prepares to arrange a part for 1 to chart.MaxLanes lanes that are played with the fingers. It panics for any
// other number: piano lanes come from [Piece.Chart]. The part is one of the song's own, or of [Parts].
func New(song *chart.Song, part chart.Part, lanes int) *Arranger {
	checkLanes(lanes)
	a := &Arranger{part: part.ID, lanes: lanes}
	notes := chart.Musical(part.Notes)
	solver := newSolver(lanes)
	if part.ID == Band || part.Drums {
		layers := layersOf(song, notes, part.ID == Band)
		a.thinner = newThinner(layers.rows, newBarQuota(song.Grid, layers))
		a.laneNotes = func(kept []int32, keys []uint8, l limits) []chart.LaneNote {
			return placeLayers(song.FileGrid(), layers, kept, keys, layers.lineLanes(solver, kept, l), l)
		}
		return a
	}
	rows := weighedRows(song.Grid, notes)
	a.thinner = newThinner(rows, &shareQuota{rows: rows})
	a.laneNotes = func(kept []int32, _ []uint8, l limits) []chart.LaneNote {
		return notesWithHolds(song.FileGrid(), rows, notes, kept, layOut(solver, rows, kept, l), l)
	}
	return a
}

// NewForKit is New for a drum kit, on which each drum of a drum part keeps one lane.
func NewForKit(song *chart.Song, part chart.Part, lanes int) *Arranger {
	if !part.Drums {
		return New(song, part, lanes)
	}
	checkLanes(lanes)
	notes := chart.Musical(part.Notes)
	rows := weighedRows(song.Grid, notes)
	drums := kitOf(notes, lanes)
	drums.placeRows(rows, notes)
	keysOf := func(r *row) []chart.LaneNote { return drums.keys(r, notes) }
	return &Arranger{
		part: part.ID, lanes: lanes, thinner: newThinner(rows, &shareQuota{rows: rows}),
		laneNotes: func(kept []int32, _ []uint8, l limits) []chart.LaneNote {
			return notesInFixedLanes(song.FileGrid(), rows, kept, l, keysOf)
		},
	}
}

func checkLanes(lanes int) {
	if lanes < 1 || lanes > chart.MaxLanes {
		panic(fmt.Sprintf("arrange: %d lanes is outside 1 to %d", lanes, chart.MaxLanes))
	}
}

// Charts returns the Levels of a part that is played with the fingers.
func Charts(song *chart.Song, part chart.Part, lanes int) [len(chart.Levels)]chart.Chart {
	return New(song, part, lanes).Levels()
}

// Levels returns a chart for each of chart.Levels. Every row of a level is in the levels above it too.
// A part without notes gives empty charts.
func (a *Arranger) Levels() (charts [len(chart.Levels)]chart.Chart) {
	var kept [len(chart.Levels)][]int32
	var keys [len(chart.Levels)][]uint8
	a.thinner.reset()
	for i, l := range levelLimits[:len(chart.Levels)] {
		kept[i] = a.thinner.grow(l.on(a.lanes))
		keys[i] = slices.Clone(a.thinner.keys)
	}
	for i, level := range slices.Backward(chart.Levels[:]) { // the largest first, while the least memory is in use
		charts[i] = chart.Chart{Part: a.part, Lanes: a.lanes, Level: level, Notes: a.laneNotes(kept[i], keys[i], levelLimits[i].on(a.lanes))}
	}
	return charts
}
