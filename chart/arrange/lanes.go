package arrange

import (
	"cmp"
	"math/bits"

	"github.com/stavefall/stavefall/chart"
)

// neighbourhood is how many rows on each side set the range that the lanes span.
const neighbourhood = 6

// layOut gives each row a lane that follows its pitch, with chords and holds where there is room.
func layOut(rows []row, lanes int, l limits) []chart.LaneNote {
	var notes []chart.LaneNote
	lane := 0
	for i, r := range rows {
		previous, hurried := lane, i > 0 && r.time-rows[i-1].time < l.laneGap
		lane = laneInRange(rows[max(0, i-neighbourhood):min(len(rows), i+neighbourhood+1)], r.top.Pitch, lanes)
		if i > 0 {
			lane = follow(previous, lane, cmp.Compare(r.top.Pitch, rows[i-1].top.Pitch), lanes, hurried)
		}
		note := chart.LaneNote{Time: r.time, Length: r.top.End() - r.time, Lane: lane, Pitch: r.top.Pitch}
		if i+1 < len(rows) {
			note.Length = min(note.Length, rows[i+1].time-r.time-releaseRest)
			hurried = hurried || rows[i+1].time-r.time < l.laneGap
		}
		if note.Length < l.hold {
			note.Length = 0
		}
		if l.chord > 1 && !hurried && lane > 0 && r.bottom.Pitch < r.top.Pitch {
			notes = append(notes, chart.LaneNote{Time: r.time, Lane: max(0, lane-2), Pitch: r.bottom.Pitch})
		}
		notes = append(notes, note)
	}
	return notes
}

// laneInRange spreads the distinct pitches of nearby rows evenly over the lanes.
func laneInRange(nearby []row, pitch uint8, lanes int) int {
	var below, others [2]uint64
	for _, r := range nearby {
		p := r.top.Pitch
		if others[p/64] |= 1 << (p % 64); p < pitch {
			below[p/64] |= 1 << (p % 64)
		}
	}
	count := func(set [2]uint64) int { return bits.OnesCount64(set[0]) + bits.OnesCount64(set[1]) }
	return (2*count(below) + 1) * lanes / (2 * count(others))
}

// follow bends the wanted lane so that it moves from the previous one the way that the pitch does.
func follow(previous, wanted, direction, lanes int, hurried bool) int {
	if cmp.Compare(wanted, previous) != direction {
		wanted = min(max(previous+direction, 0), lanes-1)
	}
	if wanted == previous && hurried {
		return (previous + 1) % lanes
	}
	return wanted
}
