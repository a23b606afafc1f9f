package arrange

import (
	"math"
	"slices"
	"time"

	"github.com/stavefall/stavefall/internal/numeric"
)

// A row's home is the lane that suits its pitch, judged against the pitches of the rows around it.
const (
	homeRows  = 12 // how many rows on each side it is judged against
	homeSteps = 64 // a home is measured in these parts of the width of all the lanes
)

// slot is a kept row together with its repeats, which all get the same lane for their top key.
type slot struct {
	rows    int32 // how many it stands for
	home    uint8 // from 0 to homeSteps
	voicing voicing
}

// layOut returns the keys of each kept row.
func layOut(solver *solver, rows []row, kept []int32, l limits) []keySet {
	pitches := make([]uint8, len(kept))
	for i, k := range kept {
		pitches[i] = rows[k].pitches[0]
	}
	slots, slotOf := slotsOf(rows, kept, pitches, solver.lanes, l)
	solver.load(slots, linksOf(rows, kept, pitches, slotOf, l))
	tops := balance(solver)
	keys := make([]keySet, len(kept))
	for i, s := range slotOf {
		top := int(tops[s])
		keys[i] = slots[s].voicing.under(top)
		// Repeats can ask the impossible, such as an odd number of fast notes going round two lanes.
		if i > 0 && keys[i] == keys[i-1] && l.hurried(rows[kept[i]].time-rows[kept[i-1]].time) {
			keys[i] = laneKey(numeric.Abs(top - 1)) // a neighbouring lane
		}
	}
	return keys
}

// slotsOf returns the slots in the order that they first sound, and the slot of each kept row.
func slotsOf(rows []row, kept []int32, pitches []uint8, lanes int, l limits) (slots []slot, slotOf []int32) {
	slots = make([]slot, 0, len(kept))
	slotOf = make([]int32, len(kept))
	slotOfOriginal := slices.Repeat([]int32{-1}, len(rows))
	for i, k := range kept {
		r := &rows[k]
		room := min(gapAfter(rows, kept, i-1), gapAfter(rows, kept, i))
		v := voicingOf(r, chordSize(r, room, l), lanes)
		if slotOfOriginal[r.first] < 0 {
			slotOfOriginal[r.first] = int32(len(slots))
			nearby := pitches[max(0, i-homeRows):min(len(pitches), i+homeRows+1)]
			slots = append(slots, slot{home: homeOf(pitches[i], nearby), voicing: v})
		}
		slotOf[i] = slotOfOriginal[r.first]
		s := &slots[slotOf[i]]
		s.rows++
		if v.size() < s.voicing.size() { // the chord must fit in every repeat
			s.voicing = v
		}
	}
	return slots, slotOf
}

// homeOf ranks pitch among those nearby, so that each lane is home to as many notes as any other.
func homeOf(pitch uint8, nearby []uint8) uint8 {
	rank := len(nearby)
	for _, p := range nearby {
		rank += numeric.Clamp(int(pitch)-int(p), -1, 1)
	}
	return uint8(rank * homeSteps / (2 * len(nearby)))
}

// gapAfter returns the time from the i-th kept row to the next. Before the first row and after the last it is endless.
func gapAfter(rows []row, kept []int32, i int) time.Duration {
	if i < 0 || i+1 >= len(kept) {
		return math.MaxInt64
	}
	return rows[kept[i+1]].time - rows[kept[i]].time
}
