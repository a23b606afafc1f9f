package arrange

import (
	"time"

	"github.com/stavefall/stavefall/chart"
)

// play returns the notes of a chart: the keys of each kept row, held where the music sustains.
func play(grid chart.Grid, rows []row, source []chart.Note, kept []int32, keys []keySet, l limits) []chart.LaneNote {
	count := 0
	for _, k := range keys {
		count += k.count()
	}
	notes := make([]chart.LaneNote, 0, count)
	for i, k := range kept {
		r, voice := &rows[k], keys[i].count()
		hold := holdLength(grid, r.time, r.end-r.time, gapAfter(rows, kept, i), l)
		for lane := range keys[i].lanes {
			voice--
			n := chart.LaneNote{Time: r.time, Lane: lane, Pitch: r.pitches[voice]}
			// A chord is let go as one, so a key whose note stops sooner is a tap.
			if hold > 0 && endOf(source[r.from:r.to], n.Pitch)+chart.ChordSpread/2 >= r.time+hold {
				n.Length = hold
			}
			notes = append(notes, n)
		}
	}
	return notes
}

// holdLength returns how long to hold a note that sounds from start for length, with gap until
// the next row. It is 0 for a tap.
func holdLength(grid chart.Grid, start, length, gap time.Duration, l limits) time.Duration {
	if length = min(length, gap-releaseRest); length < l.hold {
		return 0
	}
	// A lane track must say the same: a hold ends on a tick, and under a third of a quarter note is a tap.
	end := grid.Tick(start + length)
	if grid.Time(end) > start+length {
		end--
	}
	if length = grid.Time(end) - start; length < l.hold || 3*(end-grid.Tick(start)) < grid.Resolution {
		return 0
	}
	return length
}
