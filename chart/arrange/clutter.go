package arrange

import (
	"slices"
	"time"
)

// A key that a bar has room for can still spoil the keys around it. This file finds those that a mapper leaves out.

const (
	flamGap  = 60 * ms  // a sound that is closer than this to a row is the same hit, played loosely
	rollTime = 160 * ms // the longest that a rolled chord takes, and the least silence around it

	// fullChordGaps is how many times further apart chords of maxChord keys stand than other large chords.
	fullChordGaps = 12

	// Where the tune is alone, a sound of the other layers only fills a wait.
	fillGap          = 400 * ms        // the least time between it and any other row
	longestQuietHold = 2 * longestWait // how long a held note of the line keeps it away
)

// rolledRows reports for each row whether it is part of a rolled chord: a few quick rows that stand
// alone, and are not all on places of the bar.
func rolledRows(rows []row, isOffGrid func(*row) bool) []bool {
	rolled := make([]bool, len(rows))
	for from, to := 0, 0; from < len(rows); from = to {
		isLoose := false
		for ; to == from || to < len(rows) && rows[to].time-rows[to-1].time < rollTime; to++ {
			isLoose = isLoose || isOffGrid(&rows[to])
		}
		for i := from; i < to; i++ {
			rolled[i] = isLoose && rows[to-1].time-rows[from].time < rollTime
		}
	}
	return rolled
}

// clutters reports whether row i, which is not the tune's, would spoil the kept rows around it.
func (l *layers) clutters(t *thinner, i int32, limits limits) bool {
	switch {
	case limits.isTuneAlone() && l.lineRow[i] == noLine:
		return t.isNearKept(i, fillGap) || l.cutsHold(t, i, limits)
	case l.isRolled[i]:
		return t.isNearKept(i, rollTime)
	}
	return t.isNearKept(i, flamGap)
}

// cutsHold reports whether row i falls in a long note of the line, which would then have to be let go early.
func (l *layers) cutsHold(t *thinner, i int32, limits limits) bool {
	before, found := t.nearest(i, -1, longestQuietHold)
	if !found {
		return false
	}
	length := l.lineLength(before)
	return length >= limits.lineHold+releaseRest && l.rows[i].time-l.rows[before].time < length-releaseRest
}

// standsOut reports whether row i, with so many keys, would be the only chord as large within a gap on each side.
// A large chord marks an accent only among smaller ones.
func (t *thinner) standsOut(i int32, keys int, gap time.Duration) bool {
	if keys == maxChord {
		gap *= fullChordGaps
	}
	from, _ := slices.BinarySearch(t.times, t.times[i]-gap+slack)
	to, _ := slices.BinarySearch(t.times, t.times[i]+gap-slack)
	return from >= to || int(slices.Max(t.keys[from:to])) < keys
}
