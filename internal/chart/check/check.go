// Package check finds what an author should mend in a song's charts before publishing them, and where a published
// song breaks the rules of Clone Hero or osu!mania. It knows no disk, sound or screen.
package check

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"sync"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/chart/library"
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
	// Fault is zero unless the finding is of a Rule. Those about a file, its audio or another game's rules are not.
	Fault Fault `json:"-"`

	chartPlace string // the Place without its bar
}

// MovedTo returns a timed finding as it applies to another file of the same song, in which it is at another time.
func (f Finding) MovedTo(grid chart.Grid, at time.Duration) Finding {
	f.Time = at
	f.Place = fmt.Sprintf("%s, bar %d", f.chartPlace, grid.BarAt(at))
	return f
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

// addFault adds a finding of a rule, about a whole level.
func (c *checker) addFault(level chart.Authored, severity Severity, fault Fault) {
	c.addIn(level, severity, "%s", fault.message(level.Level))
	c.findings[len(c.findings)-1].Fault = fault
}

// addFaultAt adds a finding of a rule, at a time in a level.
func (c *checker) addFaultAt(level chart.Authored, at time.Duration, severity Severity, fault Fault) {
	c.addAt(level, at, severity, "%s", fault.message(level.Level))
	c.findings[len(c.findings)-1].Fault = fault
}

// addToTrack adds a warning about the track that a chart is in. Level is empty unless it concerns only one.
func (c *checker) addToTrack(written chart.Authored, level chart.Level, fault Fault, repair string) {
	p := chart.Problem{File: written.File, Place: written.Track, Message: fault.message(level), Repair: repair}
	c.findings = append(c.findings, Finding{Problem: p, Severity: Warning, Level: level, Fault: fault})
}

// addToSong adds a finding about the whole song.
func (c *checker) addToSong(severity Severity, format string, args ...any) {
	c.add(severity, chart.Problem{File: c.song.Origin.Path, Message: fmt.Sprintf(format, args...)})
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
