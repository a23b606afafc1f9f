package arrange

import (
	"time"

	"github.com/stavefall/stavefall/chart"
)

// notesWithHolds returns the notes of a chart: the keys of each kept row, held where the music sustains them.
func notesWithHolds(grid chart.Grid, rows []row, source []chart.Note, kept []int32, keys []keySet, l limits) []chart.LaneNote {
	count := 0
	for _, k := range keys {
		count += k.count()
	}
	notes := make([]chart.LaneNote, 0, count)
	for i, k := range kept {
		r := &rows[k]
		voice := keys[i].count() // lanes come from the left, and pitches from the top
		hold := holdLength(grid, r.time, r.end-r.time, gapAfter(rows, kept, i), l.hold)
		for lane := range keys[i].lanes {
			voice--
			sounded := longestOf(source[r.from:r.to], r.pitches[voice])
			n := chart.LaneNote{Time: r.time, Lane: lane, Pitch: sounded.Pitch, Part: sounded.Part}
			// A chord is let go as one, so a key whose note stops sooner is a tap.
			if hold > 0 && sounded.End()+chart.ChordSpread/2 >= r.time+hold {
				n.Length = hold
			}
			notes = append(notes, n)
		}
	}
	return notes
}

// holdLength returns how long to hold a note that sounds from start for length, with gap until
// the next row. It is 0 for a tap.
func holdLength(grid chart.Grid, start, length, gap, shortest time.Duration) time.Duration {
	length = min(length, gap-releaseRest)
	if length < shortest {
		return 0
	}
	// A lane track must be able to store the hold. So it ends on a tick, and lasts at least a third of a quarter note.
	end := grid.Tick(start + length)
	if grid.Time(end) > start+length {
		end--
	}
	length = grid.Time(end) - start
	if length < shortest || 3*(end-grid.Tick(start)) < grid.Resolution {
		return 0
	}
	return length
}
