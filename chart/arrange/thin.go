package arrange

import (
	"math"
	"math/bits"
	"slices"
	"time"
)

// longestWait is the furthest that a row of the music may be from the nearest row of a chart.
const longestWait = 1500 * ms

// thinner picks the rows of each level, by adding to those of the level below.
type thinner struct {
	rows  []row
	order []int32         // in which rows are considered
	times []time.Duration // of the rows; a separate list is faster to search
	kept  []bool
	count int
}

func newThinner(rows []row) *thinner {
	t := &thinner{rows: rows, times: make([]time.Duration, len(rows)), kept: make([]bool, len(rows))}
	for i := range rows {
		t.times[i] = rows[i].time
	}
	t.order = byImportance(rows)
	return t
}

// byImportance returns the rows that repeat no other: the downbeats and then the rest, each group weightiest first.
// A row's weight is the mean of its repeats'.
func byImportance(rows []row) []int32 {
	keys := make([]uint64, 0, len(rows)) // each is a rank and then an index, so that they sort as plain numbers
	for i := range rows {
		if int(rows[i].first) != i {
			continue
		}
		var sum, count int64
		for k := range repeatsOf(rows, int32(i)) {
			sum += int64(rows[k].weight)
			count++
		}
		rank := uint64(math.MaxInt16 - sum/count)
		if !rows[i].downbeat {
			rank += 1 << 16
		}
		// Reversing the index's bits spreads rows of equal weight all over the song.
		keys = append(keys, rank<<32|uint64(bits.Reverse32(uint32(i))))
	}
	slices.Sort(keys)
	order := make([]int32, len(keys))
	for i, key := range keys {
		order[i] = int32(bits.Reverse32(uint32(key)))
	}
	return order
}

// grow adds the weightiest rows that fit until the level has its share, and returns all of the level's rows.
func (t *thinner) grow(l limits) []int32 {
	wanted := (len(t.rows)*l.share + 99) / 100
	for _, i := range t.order {
		if !t.kept[i] && (t.count < wanted || t.rows[i].downbeat || t.stranded(i)) {
			t.addRepeats(i, l)
		}
	}
	for i := range int32(len(t.rows)) {
		if !t.kept[i] && t.stranded(i) && t.fits(i, l) { // a row that had no room in one of its repeats
			t.set(i, true)
		}
	}
	kept := make([]int32, 0, t.count)
	for i := range t.kept {
		if t.kept[i] {
			kept = append(kept, int32(i))
		}
	}
	return kept
}

// addRepeats keeps a row in every bar that has it, or in none.
func (t *thinner) addRepeats(first int32, l limits) {
	added := make([]int32, 0, 8)
	for i := range repeatsOf(t.rows, first) {
		if t.kept[i] {
			continue
		}
		if !t.fits(i, l) {
			for _, k := range added {
				t.set(k, false)
			}
			return
		}
		t.set(i, true)
		added = append(added, i)
	}
}

func (t *thinner) set(i int32, keep bool) {
	t.kept[i] = keep
	if keep {
		t.count++
	} else {
		t.count--
	}
}

// nearest returns the closest kept row before row i (side -1) or after it (side 1), if one is within reach.
func (t *thinner) nearest(i, side int32, reach time.Duration) (int32, bool) {
	for k := i + side; k >= 0 && int(k) < len(t.times) && (t.times[k]-t.times[i])*time.Duration(side) < reach; k += side {
		if t.kept[k] {
			return k, true
		}
	}
	return 0, false
}

// stranded reports whether row i is further than longestWait from every kept row.
func (t *thinner) stranded(i int32) bool {
	if _, found := t.nearest(i, -1, longestWait); found {
		return false
	}
	_, found := t.nearest(i, 1, longestWait)
	return !found
}

// fits reports whether row i can be kept within the limits.
func (t *thinner) fits(i int32, l limits) bool {
	for _, side := range [...]int32{-1, 1} {
		if k, found := t.nearest(i, side, l.laneGap-slack); found {
			lane := t.rows[i].lane
			if (t.times[k]-t.times[i]).Abs() < l.rowGap-slack || lane != anyLane && lane == t.rows[k].lane {
				return false
			}
		}
	}
	return !t.bursts(int(i), l.burst)
}

// bursts reports whether keeping row i would put more than limit rows within burstTime.
func (t *thinner) bursts(i, limit int) bool {
	const reach = burstTime - slack
	from := i  // where a window of that length starts, as it slides over row i
	count := 1 // of the kept rows in the window
	for ; from > 0 && t.times[i]-t.times[from-1] < reach; from-- {
		if t.kept[from-1] {
			count++
		}
	}
	for to := i + 1; count <= limit && to < len(t.times) && t.times[to]-t.times[i] < reach; to++ {
		if !t.kept[to] {
			continue
		}
		count++
		for ; t.times[to]-t.times[from] >= reach; from++ {
			if t.kept[from] {
				count--
			}
		}
	}
	return count > limit
}
