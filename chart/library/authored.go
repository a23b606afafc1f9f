package library

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/internal/problem"
)

// authoredParts returns the parts that the song has charts for. Sounding lists its parts that have notes.
func authoredParts(song *chart.Song, sounding []arrange.Outline) []chart.Part {
	parts := slices.Clone(song.Imported)
	allNotes := sync.OnceValue(song.Notes)
	for _, c := range song.Charts {
		if partIndex(parts, c.Part) >= 0 {
			continue
		}
		part := chart.Part{ID: c.Part, Name: c.Part}
		i := outlineIndex(sounding, c.Part)
		if i >= 0 {
			part = sounding[i].Part()
		}
		if i < 0 || part.ID == arrange.Lead {
			part.Notes = notesUnderCharts(song, allNotes(), c.Part)
		} else if part.ID != arrange.Band {
			part.Notes = withBorrowedNotes(song, part)
		}
		part.Authored = true
		parts = append(parts, part)
	}
	return parts
}

// AuthoredLanes returns the lanes of an authored part: those asked for if it has charts for them, or else its first chart's.
func AuthoredLanes(song *chart.Song, part chart.Part, asked int) (lanes int) {
	for _, c := range song.Charts {
		if strings.EqualFold(c.Part, part.ID) && (lanes == 0 || c.Lanes == asked) {
			lanes = c.Lanes
		}
	}
	return lanes
}

// authoredCharts returns a part's charts in its AuthoredLanes, as they are played.
func authoredCharts(song *chart.Song, part chart.Part, lanes int) []chart.Chart {
	lanes = AuthoredLanes(song, part, lanes)
	var charts []chart.Chart
	for _, c := range song.Charts {
		if strings.EqualFold(c.Part, part.ID) && c.Lanes == lanes {
			charts = append(charts, asPlayed(song, c, part))
		}
	}
	if partIndex(song.Imported, part.ID) >= 0 {
		return charts
	}
	return withEveryLevel(song, charts)
}

// asPlayed returns a chart of a part with no overlaps, and with the parts and pitches of the notes that it stands for.
// It copies the chart's notes only if they may have to change.
func asPlayed(song *chart.Song, written chart.Authored, part chart.Part) chart.Chart {
	c := written.Chart
	c.Part = part.ID
	overlaps := false
	c.Overlaps(func(_, _ int) { overlaps = true })
	if !overlaps && len(part.Notes) == 0 && !written.Marked {
		return c
	}
	c = c.Playable()
	if written.Marked {
		CompleteMarks(song, c, part.Notes)
	} else {
		findPitches(c, part.Notes)
	}
	return c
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
		default: // nothing harder can be made, so it is a copy
			charts[rank] = hardest
			charts[rank].Level = level
		}
	}
	return charts
}

// overlapProblems lists, chart by chart, the notes that Chart.Playable changes.
func overlapProblems(song *chart.Song) (problems []chart.Problem) {
	for _, c := range song.Charts {
		var first, count int
		c.Overlaps(func(_, later int) {
			count++
			if count == 1 {
				first = later
			}
		})
		if count == 0 {
			continue
		}
		p := c.Problem(song.Grid, c.Notes[first].Time, "notes overlap").Repaired("ended each where the next begins")
		p.Kind = problem.Overlap
		if count > 1 {
			p.Message += fmt.Sprintf(" (%d times)", count)
		}
		problems = append(problems, p)
	}
	return problems
}
