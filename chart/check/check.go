// Package check finds what an author should mend in a song's charts before publishing them.
// It knows no file, sound or screen.
package check

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/chart/library"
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

// What hands and keyboards can do.
const (
	mostKeys       = 6 // that a plain USB keyboard reports at once
	quickestRepeat = 50 * time.Millisecond
)

// fairKeys is the most keys at once that suit each level of a lane track.
var fairKeys = map[chart.Level]int{chart.Easy: 2, chart.Normal: 2, chart.Hard: 3, chart.Expert: 4}

// Song returns the song's repairs, and then the faults of each authored chart in time order.
func Song(song *chart.Song) []Finding {
	c := checker{song: song, derived: sync.OnceValue(func() []chart.Part { return arrange.Parts(song) })}
	for _, p := range song.Problems {
		switch {
		case strings.HasPrefix(p.Message, chart.NoAudio):
			c.add(Error, p)
		case !strings.HasPrefix(p.Message, chart.Overlapping): // those are listed one by one
			c.add(Warning, p)
		}
	}
	if len(song.Charts) == 0 && len(song.Parts) == 0 {
		c.add(Error, chart.Problem{File: song.Origin.Path, Message: library.ErrNoNotes.Error()})
	}
	if len(song.Charts) == 0 {
		return c.findings
	}
	parts := library.Parts(song)
	for rest := song.Charts; len(rest) > 0; {
		count := 1
		for count < len(rest) && rest[count].Part == rest[0].Part && rest[count].Lanes == rest[0].Lanes {
			count++
		}
		part := parts[slices.IndexFunc(parts, func(p chart.Part) bool { return strings.EqualFold(p.ID, rest[0].Part) })]
		c.owner(rest[0])
		c.levels(rest[:count])
		for _, level := range rest[:count] {
			c.notes(level, part)
		}
		rest = rest[count:]
	}
	return c.findings
}

type checker struct {
	song     *chart.Song
	derived  func() []chart.Part
	findings []Finding
}

func (c *checker) add(severity Severity, p chart.Problem) {
	c.findings = append(c.findings, Finding{p, severity})
}

// owner looks for the part that a lane track is named for.
func (c *checker) owner(written chart.Authored) {
	named := func(p chart.Part) bool { return strings.EqualFold(p.ID, written.Part) }
	if c.song.Origin.Format != chart.MIDI || c.song.Silent() || written.Part == arrange.Lead ||
		slices.ContainsFunc(c.song.Parts, named) || slices.ContainsFunc(c.derived(), named) {
		return
	}
	c.add(Warning, chart.Problem{
		File: written.File, Place: written.Track,
		Message: fmt.Sprintf("the song has no part %q", written.Part), Repair: "its lane notes stand for the highest notes of any",
	})
}

// levels looks for empty levels and lanes among the charts of one part.
func (c *checker) levels(charts []chart.Authored) {
	format := c.song.Origin.Format
	for _, level := range chart.Levels {
		missing := !slices.ContainsFunc(charts, func(a chart.Authored) bool { return a.Level == level })
		if missing && format != chart.Osu && format != chart.StepMania { // where authors name as many as they like
			p := chart.Problem{File: charts[0].File, Place: charts[0].Track, Message: fmt.Sprintf("level %s is empty", level)}
			if format == chart.MIDI {
				p.Repair = "it is made from the hardest level"
			}
			c.add(Warning, p)
		}
	}
	if format != chart.MIDI && format != chart.Osu { // the other games' easier levels leave lanes out on purpose
		charts = charts[len(charts)-1:]
	}
	for _, level := range charts {
		for lane := range level.Lanes {
			if !slices.ContainsFunc(level.Notes, func(n chart.LaneNote) bool { return n.Lane == lane }) {
				c.add(Warning, chart.Problem{File: level.File, Place: level.Place(), Message: fmt.Sprintf("lane %d is empty", lane)})
			}
		}
	}
}

// notes looks at each row of a chart.
func (c *checker) notes(written chart.Authored, part chart.Part) {
	type fault struct {
		at       time.Duration
		severity Severity
		message  string
	}
	var faults []fault
	written.Overlaps(func(_, later int) {
		n := written.Notes[later]
		faults = append(faults, fault{n.Time, Error, fmt.Sprintf("%s in lane %d", chart.Overlapping, n.Lane)})
	})
	laneTrack := c.song.Origin.Format == chart.MIDI
	last := slices.Repeat([]chart.LaneNote{{Time: -time.Hour}}, written.Lanes)
	for row := range written.Playable().Rows() {
		at, down := row[0].Time, 0
		for _, n := range row {
			if gap := at - last[n.Lane].Time; gap < quickestRepeat {
				faults = append(faults, fault{at, Error, fmt.Sprintf("lane %d repeats too fast to play, after %d ms", n.Lane, gap.Milliseconds())})
			}
			last[n.Lane] = n
		}
		for _, n := range last {
			if n.Time == at || n.End() > at {
				down++
			}
		}
		if down > mostKeys {
			faults = append(faults, fault{at, Error, fmt.Sprintf("a chord of %d keys is more than the %d that many keyboards report", down, mostKeys)})
		} else if laneTrack && down > fairKeys[written.Level] {
			faults = append(faults, fault{at, Warning, fmt.Sprintf("a chord of %d keys is more than the %d that suit this level", down, fairKeys[written.Level])})
		}
		if laneTrack && !c.song.Silent() && len(chart.StartingWith(part.Notes, at)) == 0 {
			faults = append(faults, fault{at, Warning, fmt.Sprintf("a note in lane %d has no sound: nothing starts with it", row[0].Lane)})
		}
	}
	slices.SortStableFunc(faults, func(a, b fault) int { return cmp.Compare(a.at, b.at) })
	for _, f := range faults {
		c.add(f.severity, written.Problem(c.song.Grid, f.at, f.message))
	}
}
