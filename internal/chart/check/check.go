// Package check finds what an author should mend in a song's charts before publishing them.
// It knows no file, sound or screen.
package check

import (
	"fmt"
	"iter"
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/chart/osu"
	"github.com/stavefall/stavefall/internal/chart/fretsfile"
	"github.com/stavefall/stavefall/internal/problem"
)

// Severity says whether a finding stops a song from being published.
type Severity string

// The severities.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
)

// Finding is a problem, and how bad it is.
type Finding struct {
	chart.Problem
	Severity Severity `json:"severity"`
}

// Song returns the problems that the song was read with, and then the faults of each authored chart in time order.
func Song(song *chart.Song) []Finding {
	c := checker{song: song, derivedParts: sync.OnceValue(func() []arrange.Outline { return arrange.Outlines(song) })}
	for _, p := range song.Problems {
		switch {
		case strings.HasPrefix(p.Message, problem.NoAudio):
			c.add(Error, p)
		case !strings.HasPrefix(p.Message, problem.Overlapping): // checkNotes lists overlaps one by one
			c.add(Warning, p)
		}
	}
	if len(song.Charts) == 0 && len(song.Parts) == 0 {
		c.add(Error, chart.Problem{File: song.Origin.Path, Message: library.ErrNoNotes.Error()})
	}
	if len(song.Charts) == 0 {
		return c.findings
	}
	parts := library.Outlines(song)
	for levels := range levelSets(song.Charts) {
		index := slices.IndexFunc(parts, func(p arrange.Outline) bool { return strings.EqualFold(p.ID, levels[0].Part) })
		part := parts[index].Part()
		c.checkPartExists(levels[0])
		c.checkLevels(levels)
		c.checkLanes(levels)
		for _, level := range levels {
			c.checkNotes(level, part)
		}
	}
	return c.findings
}

// levelSets yields the charts of each part in each lane count.
func levelSets(charts []chart.Authored) iter.Seq[[]chart.Authored] {
	return func(yield func([]chart.Authored) bool) {
		for rest := charts; len(rest) > 0; {
			count := 1
			for count < len(rest) && rest[count].Part == rest[0].Part && rest[count].Lanes == rest[0].Lanes {
				count++
			}
			if !yield(rest[:count]) {
				return
			}
			rest = rest[count:]
		}
	}
}

// checker gathers the findings about one song.
type checker struct {
	song         *chart.Song
	derivedParts func() []arrange.Outline
	findings     []Finding
}

func (c *checker) add(severity Severity, p chart.Problem) {
	c.findings = append(c.findings, Finding{Problem: p, Severity: severity})
}

// hasLaneTracks reports whether the song's charts are lane tracks, and not another game's.
func (c *checker) hasLaneTracks() bool { return c.song.Origin.Format == chart.MIDI }

// checkPartExists looks for the part that a lane track is named for.
func (c *checker) checkPartExists(written chart.Authored) {
	if !c.hasLaneTracks() || c.song.Silent() || written.Part == arrange.Lead || written.Part == arrange.Band {
		return
	}
	isNamed := func(p chart.Part) bool { return strings.EqualFold(p.ID, written.Part) }
	isDerived := func(o arrange.Outline) bool { return strings.EqualFold(o.ID, written.Part) }
	if slices.ContainsFunc(c.song.Parts, isNamed) || slices.ContainsFunc(c.derivedParts(), isDerived) {
		return
	}
	c.add(Warning, chart.Problem{
		File:    written.File,
		Place:   written.Track,
		Message: fmt.Sprintf("the song has no part %q", written.Part),
		Repair:  "its lane notes stand for the highest notes of any",
	})
}

// checkLevels looks for empty levels among the charts of one part.
func (c *checker) checkLevels(charts []chart.Authored) {
	if !c.hasLaneTracks() && !fretsfile.IsSong(c.song) {
		return // other games' authors make as many levels as they like
	}
	for _, level := range chart.Levels {
		if slices.ContainsFunc(charts, func(a chart.Authored) bool { return a.Level == level }) {
			continue
		}
		p := chart.Problem{File: charts[0].File, Place: charts[0].Track, Message: fmt.Sprintf("level %s is empty", level)}
		if c.hasLaneTracks() {
			p.Repair = "it is made from the hardest level"
		}
		c.add(Warning, p)
	}
}

// checkLanes looks for empty lanes in the charts of one part.
func (c *checker) checkLanes(charts []chart.Authored) {
	if !c.hasLaneTracks() && c.song.Origin.Format != osu.Format {
		charts = charts[len(charts)-1:] // the other games' easier levels leave lanes out on purpose
	}
	arranger := sync.OnceValue(func() *arrange.Arranger { return c.arrangerOf(charts[0]) })
	for _, level := range charts {
		arranged := sync.OnceValue(func() []chart.Chart { return arrangedLike(arranger(), level.Chart) })
		for lane := range level.Lanes {
			if usesLane(level.Chart, lane) {
				continue
			}
			// A tune of three pitches cannot fill ten lanes, so what an export leaves empty is no slip of the author's.
			unneeded := func(own chart.Chart) bool { return !usesLane(own, lane) }
			if !level.Marked || !slices.ContainsFunc(arranged(), unneeded) {
				c.add(Warning, chart.Problem{File: level.File, Place: level.Place(), Message: fmt.Sprintf("lane %d is empty", lane)})
			}
		}
	}
}

func usesLane(c chart.Chart, lane int) bool {
	return slices.ContainsFunc(c.Notes, func(n chart.LaneNote) bool { return n.Lane == lane })
}

// arrangerOf returns the arranger of a lane track's part, or nil if the music has no such part.
func (c *checker) arrangerOf(written chart.Authored) *arrange.Arranger {
	music := c.song.Music()
	part, err := library.Part(music, written.Part)
	if err != nil {
		return nil
	}
	return library.Arranger(music, part, library.Choice{Lanes: written.Lanes})
}

// ratingTenths is how many tenths an exported chart's rating may be from the number that it was arranged to.
const ratingTenths = 3

// arrangedLike returns the charts that an export may have written in a level's place: the arranger's own of that
// level, and any that was arranged to a number and has the level's rating.
func arrangedLike(arranger *arrange.Arranger, written chart.Chart) []chart.Chart {
	if arranger == nil {
		return nil
	}
	levels := arranger.Levels()
	charts := slices.DeleteFunc(levels[:], func(own chart.Chart) bool { return own.Level != written.Level })
	rating := arrange.Rating(written)
	tenths := int(math.Round(rating * 10))
	for asked := max(0, tenths-ratingTenths); asked <= tenths+ratingTenths; asked++ {
		if own := arranger.Rated(float64(asked) / 10); arrange.Rating(own) == rating {
			charts = append(charts, own)
		}
	}
	return charts
}
