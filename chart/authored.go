package chart

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"
)

// Authored is a chart as somebody wrote it, so its notes may overlap: see Chart.Playable.
type Authored struct {
	Chart
	File, Track string // where it is written, as problems name it
	Take        *Take  // the recording that it is played to; nil unless the song has several
}

// MostAuthored is how many charts a song of another game may have, or a MIDI file lane tracks
// of different names. Sixteen parts in every lane count fit.
const MostAuthored = 256

// Overlapping opens the message of a problem with notes that overlap.
const Overlapping = "notes overlap"

// Place returns the chart's track and level, as problems name them.
func (c Authored) Place() string { return strings.TrimPrefix(c.Track+", "+string(c.Level), ", ") }

// Problem returns a problem with the chart at a time.
func (c Authored) Problem(grid Grid, at time.Duration, message string) Problem {
	return Problem{File: c.File, Place: fmt.Sprintf("%s, bar %d", c.Place(), grid.BarAt(at)), Message: message}
}

// AddChart puts notes in order and adds their chart, unless it is empty. It is for readers.
func (s *Song) AddChart(c Authored) {
	if len(c.Notes) == 0 {
		return
	}
	order := func(a, b LaneNote) int { return cmp.Or(cmp.Compare(a.Time, b.Time), cmp.Compare(a.Lane, b.Lane)) }
	if !slices.IsSortedFunc(c.Notes, order) {
		slices.SortStableFunc(c.Notes, order)
	}
	s.Charts, s.Length = append(s.Charts, c), max(s.Length, c.End())
}

// Overlaps calls found with the indices of each note that starts while its lane is taken,
// and of the note before it in that lane.
func (c Chart) Overlaps(found func(earlier, later int)) {
	last := make([]int, c.Lanes) // index plus one
	for i, n := range c.Notes {
		if before := last[n.Lane] - 1; before >= 0 && (n.Time < c.Notes[before].End() || n.Time == c.Notes[before].Time) {
			found(before, i)
		}
		last[n.Lane] = i + 1
	}
}

// Playable returns a copy in which no notes overlap: of two that start together the longer stays,
// and a hold ends where the next note in its lane starts.
func (c Chart) Playable() Chart {
	const dropped = -1
	notes := slices.Clone(c.Notes)
	c.Notes = notes
	c.Overlaps(func(earlier, later int) {
		a, b := &notes[earlier], &notes[later]
		if a.Time == b.Time {
			a.Length, b.Length = dropped, max(a.Length, b.Length)
		} else {
			a.Length = b.Time - a.Time
		}
	})
	c.Notes = slices.DeleteFunc(notes, func(n LaneNote) bool { return n.Length == dropped })
	return c
}

// ranks places the names that games give their levels on the scale of Levels.
var ranks = map[Level]int{
	"beginner": -1, "easy": 0, "normal": 1, "hard": 2, "expert": 3, "challenge": 3, "insane": 3,
}

// Rank returns the index in Levels of the level that a name stands for, or -1 for one easier than them all.
func (l Level) Rank() (rank int, known bool) {
	rank, known = ranks[l.Plain()]
	return rank, known
}

// Plain returns the name in lower case, with normal for what other games call medium.
func (l Level) Plain() Level {
	if l = Level(strings.ToLower(string(l))); l == "medium" {
		return Normal
	}
	return l
}
