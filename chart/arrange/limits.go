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
	rowGap    time.Duration // between rows
	laneGap   time.Duration // between notes in one lane
	hold      time.Duration // the shortest
	chord     int           // keys down at once
	wideChord int           // the same, from wideLanes up
	plain     int           // keys in a chord that is not accented
}

var levelLimits = [len(chart.Levels)]limits{
	{42, 6, 240 * ms, 330 * ms, 550 * ms, 1, 1, 1},
	{62, 10, 140 * ms, 200 * ms, 500 * ms, 2, 2, 1},
	{81, 18, 80 * ms, 150 * ms, 450 * ms, 2, 3, 2},
	{100, 28, 45 * ms, 90 * ms, 450 * ms, 3, 4, 2},
}

const (
	maxChord    = 4
	wideLanes   = 6
	burstTime   = 2 * time.Second
	phraseRest  = time.Second // a longer wait between rows ends a phrase
	releaseRest = 120 * ms    // between the end of a hold and the next row
	// slack lets music that sits exactly on a limit pass, although its tempo is stored rounded.
	slack = 450 * time.Microsecond
)

// on returns the limits as they apply on a number of lanes. Two row gaps are never
// shorter than a lane gap, so only rows that are neighbours can clash in a lane.
func (l limits) on(lanes int) limits {
	if lanes >= wideLanes {
		l.chord, l.plain = l.wideChord, max(l.plain, l.wideChord-1)
	}
	l.chord = min(l.chord, max(lanes-1, min(lanes, 2)))
	if lanes == 1 {
		l.rowGap = l.laneGap
	}
	return l
}

// hurried reports whether rows this far apart are too close to share a lane.
func (l limits) hurried(gap time.Duration) bool { return gap < l.laneGap-slack }
