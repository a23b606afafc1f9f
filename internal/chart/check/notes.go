package check

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/problem"
)

// What hands and keyboards can do.
const (
	maxKeysDown    = 6 // that a plain USB keyboard reports at once
	quickestRepeat = 50 * time.Millisecond
)

// suitableKeysDown is the most keys at once that suit each level of a lane track.
var suitableKeysDown = map[chart.Level]int{chart.Easy: 2, chart.Normal: 2, chart.Hard: 3, chart.Expert: 4}

// fault is a finding at a time in a chart.
type fault struct {
	at       time.Duration
	severity Severity
	message  string
}

// checkNotes looks at each row of a chart, which stands for the notes of part.
func (c *checker) checkNotes(written chart.Authored, part chart.Part) {
	var faults []fault
	report := func(at time.Duration, severity Severity, format string, args ...any) {
		faults = append(faults, fault{at: at, severity: severity, message: fmt.Sprintf(format, args...)})
	}
	written.Overlaps(func(_, later int) {
		n := written.Notes[later]
		report(n.Time, Error, "%s in lane %d", problem.Overlapping, n.Lane)
	})
	latest := slices.Repeat([]chart.LaneNote{{Time: -time.Hour}}, written.Lanes) // the latest note of each lane
	for row := range written.Playable().Rows() {
		at := row[0].Time
		for _, n := range row {
			if gap := at - latest[n.Lane].Time; gap < quickestRepeat {
				report(at, Error, "lane %d repeats too fast to play, after %d ms", n.Lane, gap.Milliseconds())
			}
			latest[n.Lane] = n
		}
		down := keysDown(latest, at)
		if down > maxKeysDown {
			report(at, Error, "a chord of %d keys is more than the %d that many keyboards report", down, maxKeysDown)
		} else if c.hasLaneTracks() && down > suitableKeysDown[written.Level] {
			report(at, Warning, "a chord of %d keys is more than the %d that suit this level", down, suitableKeysDown[written.Level])
		}
		if c.hasLaneTracks() && !c.song.Silent() && len(chart.StartingWith(part.Notes, at)) == 0 {
			report(at, Warning, "a note in lane %d has no sound: nothing starts with it", row[0].Lane)
		}
	}
	slices.SortStableFunc(faults, func(a, b fault) int { return cmp.Compare(a.at, b.at) })
	for _, f := range faults {
		c.add(f.severity, written.Problem(c.song.FileGrid(), f.at, f.message))
	}
}

// Suits reports whether a chart never has more keys down than suit a level of a lane track.
func Suits(c chart.Chart, level chart.Level) bool {
	latest := slices.Repeat([]chart.LaneNote{{Time: -time.Hour}}, c.Lanes)
	for _, n := range c.Notes {
		latest[n.Lane] = n
		if keysDown(latest, n.Time) > suitableKeysDown[level] {
			return false
		}
	}
	return true
}

// keysDown returns how many of notes are pressed or still held at a time.
func keysDown(notes []chart.LaneNote, at time.Duration) (count int) {
	for _, n := range notes {
		if n.Time == at || n.End() > at {
			count++
		}
	}
	return count
}
