package check

import (
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
)

// What hands and keyboards can do.
const (
	maxKeysDown    = 6 // that a plain USB keyboard reports at once
	quickestRepeat = 50 * time.Millisecond
)

// suitableKeysDown is the most keys at once that suit each level of a lane track.
var suitableKeysDown = map[chart.Level]int{chart.Easy: 2, chart.Normal: 2, chart.Hard: 3, chart.Expert: 4}

// checkNotes looks at the rows of a chart, and at the music that they stand for.
func (c *checker) checkNotes(written chart.Authored) {
	first := len(c.findings)
	written.Overlaps(func(_, later int) {
		n := written.Notes[later]
		c.addFaultAt(written, n.Time, Error, Fault{Rule: Overlap, Lane: n.Lane})
	})
	written.Chart = written.Playable()
	c.checkHands(written)
	music := c.musicOf(written)
	c.checkSounds(written, music)
	c.checkGaps(written, music)
	c.sortFrom(first)
}

// checkHands looks for rows that are too fast or too full to play.
func (c *checker) checkHands(written chart.Authored) {
	suitable := suitableKeysDown[written.Level]
	latest := slices.Repeat([]chart.LaneNote{{Time: -time.Hour}}, written.Lanes) // the latest note of each lane
	for row := range written.Rows() {
		at := row[0].Time
		for _, n := range row {
			if gap := at - latest[n.Lane].Time; gap < quickestRepeat {
				c.addFaultAt(written, at, Error, Fault{Rule: FastRepeat, Lane: n.Lane, Count: int(gap.Milliseconds())})
			}
			latest[n.Lane] = n
		}
		down := keysDown(latest, at)
		if down > maxKeysDown {
			c.addFaultAt(written, at, Error, Fault{Rule: TooManyKeys, Count: down, Limit: maxKeysDown})
		} else if c.hasLaneTracks() && down > suitable {
			c.addFaultAt(written, at, Warning, Fault{Rule: WideChord, Count: down, Limit: suitable})
		}
	}
}

// SuitableKeys returns the most keys at once that suit a level of a lane track.
func SuitableKeys(level chart.Level) int { return suitableKeysDown[level] }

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
