// Package check finds what an author should mend in a song's charts before publishing them, and where a published
// song breaks the rules of Clone Hero or osu!mania. It knows no disk, sound or screen.
package check

import (
	"cmp"
	"fmt"
	"iter"
	"math"
	"slices"
	"strings"
	"sync"
	"time"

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

	// Level is that of the chart which the finding is in, and is empty for a finding about the whole song.
	Level chart.Level `json:"level,omitempty"`
	// Time is where in the song the finding is, if Timed is set. An empty lane, say, is at no one time.
	Time  time.Duration `json:"-"`
	Timed bool          `json:"-"`

	chartPlace string // the Place without its bar
}

// MovedTo returns a timed finding as it applies to another file of the same song, in which it is at another time.
func (f Finding) MovedTo(grid chart.Grid, at time.Duration) Finding {
	f.Time = at
	f.Place = fmt.Sprintf("%s, bar %d", f.chartPlace, grid.BarAt(at))
	return f
}

// Chart returns the faults in the notes of one level, in time order. The level need not be among the song's charts.
// It leaves out what Song says of the whole file and of empty lanes, and is quick enough to call after every edit.
func Chart(song *chart.Song, written chart.Authored) []Finding {
	c := newChecker(song)
	c.checkNotes(written)
	return c.findings
}

// Song returns the problems that the song was read with, and then the faults of each authored chart in time order.
func Song(song *chart.Song) []Finding {
	c := newChecker(song)
	for _, p := range song.Problems {
		switch {
		case p.Kind == problem.NoAudio:
			c.add(Error, p)
		case p.Kind != problem.Overlap: // checkNotes lists overlaps one by one
			c.add(Warning, p)
		}
	}
	if len(song.Charts) == 0 && len(song.Parts) == 0 {
		c.add(Error, chart.Problem{File: song.Origin.Path, Message: library.ErrNoNotes.Error()})
	}
	for levels := range levelSets(song.Charts) {
		c.checkPartExists(levels[0])
		c.checkLevels(levels)
		c.checkLanes(levels)
		for _, level := range levels {
			c.checkNotes(level)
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

func newChecker(song *chart.Song) *checker {
	return &checker{song: song, derivedParts: sync.OnceValue(func() []arrange.Outline { return arrange.Outlines(song) })}
}

// addIn adds a finding about a whole level.
func (c *checker) addIn(level chart.Authored, severity Severity, format string, args ...any) {
	p := chart.Problem{File: level.File, Place: level.Place(), Message: fmt.Sprintf(format, args...)}
	c.findings = append(c.findings, Finding{Problem: p, Severity: severity, Level: level.Level, chartPlace: p.Place})
}

// addAt adds a finding at a time in a level.
func (c *checker) addAt(level chart.Authored, at time.Duration, severity Severity, format string, args ...any) {
	c.addIn(level, severity, format, args...)
	added := &c.findings[len(c.findings)-1]
	added.Timed = true
	*added = added.MovedTo(c.song.FileGrid(), at)
}

// sortFrom puts the findings from an index on in time order.
func (c *checker) sortFrom(first int) {
	slices.SortStableFunc(c.findings[first:], func(a, b Finding) int { return cmp.Compare(a.Time, b.Time) })
}

func (c *checker) add(severity Severity, p chart.Problem) {
	c.findings = append(c.findings, Finding{Problem: p, Severity: severity})
}

// hasLaneTracks reports whether the song's charts are lane tracks, and not another game's.
func (c *checker) hasLaneTracks() bool { return c.song.Origin.Format == chart.MIDI }

// checkPartExists looks for the part that a lane track is named for.
func (c *checker) checkPartExists(written chart.Authored) {
	if !c.hasLaneTracks() || len(c.song.Parts) == 0 || written.Part == arrange.Lead || written.Part == arrange.Band {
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
	if fretsfile.IsSong(c.song) && isDrums(charts[0]) {
		return // each pad stands for a drum, which the song need not have
	}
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
				c.addIn(level, Warning, "lane %d is empty", lane)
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
