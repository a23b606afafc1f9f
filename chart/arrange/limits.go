package arrange

import (
	"time"

	"github.com/stavefall/stavefall/chart"
)

const ms = time.Millisecond

// limits is what a player at one level can be asked to do.
type limits struct {
	lanes     int
	share     int           // percent of the part's rows
	burst     int           // the most rows in any burstTime
	rowGap    time.Duration // the least time between rows
	laneGap   time.Duration // the least time between notes in one lane
	hold      time.Duration // the shortest hold
	chord     int           // the most keys down at once
	wideChord int           // the same, on wideLanes lanes or more
	plain     int           // the most keys in a chord that is not accented

	layering
}

// layering is the further limits of a chart that is layered from several parts.
type layering struct {
	density     int           // keys in ten seconds, where the music is at its fullest
	leastRows   int           // in a hundred seconds, wherever the music has so many
	rowWeight   int           // the least weight of a sound that starts a row
	chordWeight int           // the least weight of one that joins a row
	keys        int           // the most keys down at once
	accentGap   time.Duration // the least time between large chords
	climaxGap   time.Duration // the same, where the music is at its fullest
	jackGap     time.Duration // rows that are closer than this must be able to share no lane
	jacks       int           // but for so many keys, which repeat their sounds
	streamGap   time.Duration // and rows that are closer than this must also leave a lane free
	lineHold    time.Duration // the shortest hold of the line
	layerHold   time.Duration // the shortest hold of another layer, with rows under it; 0 if there are none
}

// levelLimits has the limits of each of chart.Levels, and then those of the most that is ever asked.
var levelLimits = [len(chart.Levels) + 1]limits{
	{
		share: 42, burst: 6, rowGap: 240 * ms, laneGap: 330 * ms, hold: 550 * ms, chord: 1, wideChord: 1, plain: 1,
		layering: layering{
			density: 34, leastRows: 115, rowWeight: fillWeight, chordWeight: 330, keys: 2,
			accentGap: 1800 * ms, climaxGap: 450 * ms,
			jackGap: 400 * ms, streamGap: 400 * ms, lineHold: 550 * ms,
		},
	},
	{
		share: 62, burst: 10, rowGap: 140 * ms, laneGap: 200 * ms, hold: 500 * ms, chord: 2, wideChord: 2, plain: 1,
		layering: layering{
			density: 78, leastRows: 195, rowWeight: 100, chordWeight: 150, keys: 2,
			jackGap: 300 * ms, streamGap: 200 * ms, lineHold: 450 * ms,
		},
	},
	{
		share: 81, burst: 18, rowGap: 80 * ms, laneGap: 150 * ms, hold: 450 * ms, chord: 2, wideChord: 3, plain: 2,
		layering: layering{
			density: 120, leastRows: 275, rowWeight: 20, chordWeight: 50, keys: 3,
			accentGap: 1400 * ms, climaxGap: 300 * ms,
			jackGap: 250 * ms, streamGap: 160 * ms, lineHold: 300 * ms, layerHold: 700 * ms,
		},
	},
	{
		share: 100, burst: 28, rowGap: 45 * ms, laneGap: 90 * ms, hold: 450 * ms, chord: 3, wideChord: 4, plain: 2,
		layering: layering{
			density: 190, leastRows: 385, rowWeight: -150, chordWeight: -150, keys: 4,
			accentGap: 950 * ms, climaxGap: 120 * ms,
			jackGap: 140 * ms, jacks: 2, streamGap: 70 * ms, lineHold: 220 * ms, layerHold: 400 * ms,
		},
	},
	{
		share: 100, burst: 44, rowGap: 45 * ms, laneGap: 90 * ms, hold: 300 * ms, chord: 4, wideChord: 4, plain: 4,
		layering: layering{
			density: 400, leastRows: 385, rowWeight: -300, chordWeight: -300, keys: 4,
			jackGap: 90 * ms, jacks: 2, lineHold: 200 * ms, layerHold: 300 * ms,
		},
	},
}

const (
	maxChord    = 4
	fullLanes   = 4 // the fewest that get the whole of a level's density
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
	l.lanes = lanes
	if lanes >= wideLanes {
		l.chord = l.wideChord
		l.plain = max(l.plain, l.wideChord-1)
	}
	l.chord = min(l.chord, max(lanes-1, min(lanes, 2))) // from three lanes up, a chord leaves one free
	l.keys = min(l.keys, lanes)
	if lanes < fullLanes { // a finger is asked for no more than it is on a full set of lanes
		l.density = l.density * lanes / fullLanes
		l.leastRows = l.leastRows * lanes / fullLanes
	}
	if lanes == 1 {
		l.rowGap = l.laneGap
	}
	return l
}

// LeastGaps returns the least time that a level leaves between two rows, and between two notes in one lane.
func LeastGaps(level chart.Level, lanes int) (rows, inLane time.Duration) {
	l := levelLimits[levelIndex(level)].on(lanes)
	return l.rowGap - slack, l.laneGap - slack
}

// fullQuota is the whole of a level's quota, in the parts that scaled takes.
const fullQuota = 100

// accentGapOfPart is how much further apart large chords stand for each part of the quota that is left out.
const accentGapOfPart = 5 * ms

// scaled returns the limits with only some parts of their quota.
func (l limits) scaled(parts int) limits {
	l.share = l.share * parts / fullQuota
	l.density = l.density * parts / fullQuota
	l.leastRows = l.leastRows * parts / fullQuota
	wider := time.Duration(fullQuota-parts) * accentGapOfPart
	l.accentGap += wider
	l.climaxGap += wider
	return l
}

// hurried reports whether rows this far apart are too close to share a lane.
func (l limits) hurried(gap time.Duration) bool { return gap < l.laneGap-slack }

// playsUnderHolds reports whether other rows go on while the line is held. They do from the level at which
// the other layers have rows of their own, if that leaves them lanes to move in.
func (l limits) playsUnderHolds() bool { return !l.isTuneAlone() && l.keys > 1 && l.lanes > 2 }

// isTuneAlone reports whether the other layers start a row only where the line leaves too few.
func (l limits) isTuneAlone() bool { return l.rowWeight >= fillWeight }

// largeChord returns the fewest keys that make an accent.
func (l limits) largeChord() int {
	if l.isTuneAlone() {
		return 2
	}
	return 3
}
