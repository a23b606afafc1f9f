package chart

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"
)

// Authored is a chart as somebody wrote it, so its notes may overlap. Chart.Playable resolves that.
type Authored struct {
	Chart
	File, Track string // where it is written, as problems name it
	Take        *Take  // the recording that it is played to; nil unless the song has several
	// Marked is set if the notes say which Part and Pitch they stand for. An author may have moved a note away
	// from those, or drawn one that has NoPart.
	Marked bool
}

// NoPart is the Part of a note in a Marked chart that names none.
const NoPart = -1

// Place returns the chart's track and level, as problems name them.
func (c Authored) Place() string { return strings.TrimPrefix(c.Track+", "+string(c.Level), ", ") }

// Problem returns a problem with the chart at a time.
func (c Authored) Problem(grid Grid, at time.Duration, message string) Problem {
	return Problem{File: c.File, Place: fmt.Sprintf("%s, bar %d", c.Place(), grid.BarAt(at)), Message: message}
}

// AddChart puts a chart's lists in order and adds it to the song, unless it is empty. Only a file's reader calls it.
func (s *Song) AddChart(c Authored) {
	if len(c.Notes) == 0 {
		return
	}
	order := func(a, b LaneNote) int { return cmp.Or(cmp.Compare(a.Time, b.Time), cmp.Compare(a.Lane, b.Lane)) }
	if !slices.IsSortedFunc(c.Notes, order) {
		slices.SortStableFunc(c.Notes, order)
	}
	c.Hazards = tidyHazards(c.Hazards)
	c.StarPower = tidyPhrases(c.StarPower)
	c.Solos = tidyPhrases(c.Solos)
	c.Scroll = c.Scroll.tidy()
	s.Charts = append(s.Charts, c)
	s.Length = max(s.Length, c.Duration())
}

// Music returns the song without its authored charts, so that all of it is left to the arranger.
func (s *Song) Music() *Song {
	music := *s
	music.Charts = nil
	music.Imported = nil
	return &music
}

// Overlaps calls found for each note that starts while its lane is still taken, with the index of the note
// that has the lane and the index of the note itself.
func (c Chart) Overlaps(found func(earlier, later int)) {
	latest := slices.Repeat([]int{-1}, c.Lanes) // for each lane, an index in c.Notes
	for i, n := range c.Notes {
		before := latest[n.Lane]
		if before >= 0 && (n.Time < c.Notes[before].End() || n.Time == c.Notes[before].Time) {
			found(before, i)
		}
		latest[n.Lane] = i
	}
}

// Playable returns a copy in which no notes overlap. Of two that start together the longer stays,
// and a hold ends where the next note in its lane starts.
func (c Chart) Playable() Chart {
	const dropped = -1
	notes := slices.Clone(c.Notes)
	c.Notes = notes
	c.Overlaps(func(earlier, later int) {
		a, b := &notes[earlier], &notes[later]
		if a.Time == b.Time {
			if a.Length > b.Length {
				b.Length = a.Length
				b.Kind = a.Kind
			}
			a.Length = dropped
		} else {
			a.Length = b.Time - a.Time
		}
	})
	c.Notes = slices.DeleteFunc(notes, func(n LaneNote) bool { return n.Length == dropped })
	return c
}
