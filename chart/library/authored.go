package library

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
)

// authoredParts returns the parts that the song has charts for. Sounding is those that have notes.
func authoredParts(song *chart.Song, sounding []chart.Part) []chart.Part {
	parts := slices.Clone(song.Imported)
	for _, c := range song.Charts {
		if indexOf(parts, c.Part) >= 0 {
			continue
		}
		part := chart.Part{ID: c.Part, Name: c.Part}
		i := indexOf(sounding, c.Part)
		if i >= 0 {
			part = sounding[i]
		}
		if i < 0 || part.ID == arrange.Lead {
			part.Notes = highestUnder(song, c.Part)
		}
		part.Authored = true
		parts = append(parts, part)
	}
	return parts
}

// highestUnder returns, of all the song's notes, the highest that start with those of a part's charts.
// Drums count only where nothing else sounds.
func highestUnder(song *chart.Song, id string) []chart.Note {
	type row struct {
		time time.Duration
		keys int
	}
	var levels [][]row
	for _, c := range song.Charts {
		if strings.EqualFold(c.Part, id) {
			rows := make([]row, 0, len(c.Notes))
			for notes := range c.Rows() {
				rows = append(rows, row{notes[0].Time, len(notes)})
			}
			levels = append(levels, rows)
		}
	}
	rows := chart.Merge(levels, func(r *row) time.Duration { return r.time })
	var picked, under []chart.Note
	drum := func(n chart.Note) bool { return song.Parts[n.Part].Drums }
	all := song.Notes()
	for i, r := range rows {
		if i+1 < len(rows) && rows[i+1].time == r.time {
			rows[i+1].keys = max(rows[i+1].keys, r.keys)
			continue
		}
		under = append(under[:0], chart.StartingWith(all, r.time)...)
		if slices.ContainsFunc(under, func(n chart.Note) bool { return !drum(n) }) {
			under = slices.DeleteFunc(under, drum)
		}
		picked = append(picked, highest(under, r.keys)...)
	}
	slices.SortFunc(picked, func(a, b chart.Note) int {
		return cmp.Or(cmp.Compare(a.Time, b.Time), cmp.Compare(a.Pitch, b.Pitch), cmp.Compare(a.Part, b.Part))
	})
	return slices.Compact(picked)
}

// highest returns up to count of notes, of different pitches, from the top down. It reorders notes.
func highest(notes []chart.Note, count int) []chart.Note {
	slices.SortStableFunc(notes, func(a, b chart.Note) int { return cmp.Compare(b.Pitch, a.Pitch) })
	notes = slices.CompactFunc(notes, func(a, b chart.Note) bool { return a.Pitch == b.Pitch })
	return notes[:min(count, len(notes))]
}

// authoredCharts returns a part's charts as they are played: in the given lanes if it has such.
func authoredCharts(song *chart.Song, part chart.Part, lanes int) []chart.Chart {
	written := slices.DeleteFunc(slices.Clone(song.Charts), func(c chart.Authored) bool { return !strings.EqualFold(c.Part, part.ID) })
	if !slices.ContainsFunc(written, func(c chart.Authored) bool { return c.Lanes == lanes }) {
		lanes = written[0].Lanes
	}
	var charts []chart.Chart
	for _, c := range written {
		if c.Lanes == lanes {
			playable := c.Playable()
			playable.Part = part.ID
			findPitches(playable, part.Notes)
			charts = append(charts, playable)
		}
	}
	if indexOf(song.Imported, part.ID) >= 0 {
		return charts
	}
	return withEveryLevel(song, charts)
}

// findPitches gives the keys of each row the highest pitches that start with it, rising to the right.
func findPitches(c chart.Chart, notes []chart.Note) {
	var under []chart.Note
	for row := range c.Rows() {
		under = highest(append(under[:0], chart.StartingWith(notes, row[0].Time)...), len(row))
		for i := 0; i < len(row) && len(under) > 0; i++ {
			row[len(row)-1-i].Pitch = under[min(i, len(under)-1)].Pitch
		}
	}
}

// withEveryLevel fills in what lane tracks leave out, from the hardest level that they have.
func withEveryLevel(song *chart.Song, written []chart.Chart) []chart.Chart {
	hardest := written[len(written)-1]
	top, _ := hardest.Level.Rank()
	charts := make([]chart.Chart, len(chart.Levels))
	for rank, level := range chart.Levels {
		switch i := levelIndex(written, level); {
		case i >= 0:
			charts[rank] = written[i]
		case rank < top:
			charts[rank] = arrange.Thin(song, hardest, level)
		default: // thinning makes nothing harder
			charts[rank] = hardest
			charts[rank].Level = level
		}
	}
	return charts
}
