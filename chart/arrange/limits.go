package arrange

import (
	"time"

	"github.com/stavefall/stavefall/chart"
)

const ms = time.Millisecond

// limits is what a player at one level can be asked to do.
type limits struct {
	share     int           // percent of the part's rows
	burst     int           // the most rows in any burstTime
	rowGap    time.Duration // the least time between rows
	laneGap   time.Duration // the least time between notes in one lane
	hold      time.Duration // the shortest hold
	chord     int           // the most keys down at once
	wideChord int           // the same, on wideLanes lanes or more
	plain     int           // the most keys in a chord that is not accented
}

var levelLimits = [len(chart.Levels)]limits{
	{share: 42, burst: 6, rowGap: 240 * ms, laneGap: 330 * ms, hold: 550 * ms, chord: 1, wideChord: 1, plain: 1},
	{share: 62, burst: 10, rowGap: 140 * ms, laneGap: 200 * ms, hold: 500 * ms, chord: 2, wideChord: 2, plain: 1},
	{share: 81, burst: 18, rowGap: 80 * ms, laneGap: 150 * ms, hold: 450 * ms, chord: 2, wideChord: 3, plain: 2},
	{share: 100, burst: 28, rowGap: 45 * ms, laneGap: 90 * ms, hold: 450 * ms, chord: 3, wideChord: 4, plain: 2},
}

const (
	maxChord    = 4
	wideLanes   = 6
	burstTime   = 2 * time.Second
	phraseRest  = time.Second // a longer wait between rows ends a phrase
	releaseRest = 120 * ms    // between the end of a hold and the next row
	// slack lets through music that sits exactly on a limit, although a file stores its tempo rounded.
	slack = 450 * time.Microsecond
)

// on returns the limits as they apply on a number of lanes. Two row gaps are never
// shorter than a lane gap, so only rows that are neighbours can clash in a lane.
func (l limits) on(lanes int) limits {
	if lanes >= wideLanes {
		l.chord = l.wideChord
		l.plain = max(l.plain, l.wideChord-1)
	}
	l.chord = min(l.chord, max(lanes-1, min(lanes, 2))) // from three lanes up, a chord leaves one free
	if lanes == 1 {
		l.rowGap = l.laneGap
	}
	return l
}

// hurried reports whether rows this far apart are too close to share a lane.
func (l limits) hurried(gap time.Duration) bool { return gap < l.laneGap-slack }
