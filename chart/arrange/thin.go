package arrange

import (
	"math"
	"math/bits"
	"slices"
	"time"
)

// longestWait is the furthest that a row of the music may be from the nearest row of a chart.
const longestWait = 1500 * ms

// thinner picks the keys of each level, by adding to those of the level below.
type thinner struct {
	rows  []row
	quota quota
	order []candidate     // in which keys are considered
	times []time.Duration // of the rows; a separate list is faster to search
	keys  []uint8         // how many each row has so far
}

// candidate is one of the keys that a row and its repeats may have. A row gets its keys in order.
type candidate struct {
	row    int32
	key    uint8
	weight int16 // the mean over the repeats
}

func newThinner(rows []row, q quota) *thinner {
	t := &thinner{rows: rows, quota: q, times: make([]time.Duration, len(rows)), keys: make([]uint8, len(rows))}
	for i := range rows {
		t.times[i] = rows[i].time
	}
	t.order = byImportance(rows, q)
	return t
}

// byImportance returns the keys of the rows that repeat no other, weightiest first.
func byImportance(rows []row, q quota) []candidate {
	// Each is a rank, a key and a row, packed so that they sort as plain numbers.
	packed := make([]uint64, 0, len(rows))
	for i := range int32(len(rows)) {
		if rows[i].first != i {
			continue
		}
		var sums [maxChord]int64
		var repeats int64
		keys := maxChord
		for k := range repeatsOf(rows, i) {
			weights := q.offer(k)
			for key, weight := range weights {
				sums[key] += int64(weight)
			}
			keys = min(keys, len(weights))
			repeats++
		}
		for key, sum := range sums[:keys] {
			// Reversing the index's bits spreads rows of equal weight all over the song.
			packed = append(packed, uint64(math.MaxInt16-sum/repeats)<<40|uint64(key)<<32|uint64(bits.Reverse32(uint32(i))))
		}
	}
	slices.Sort(packed)
	order := make([]candidate, len(packed))
	for i, p := range packed {
		order[i] = candidate{row: int32(bits.Reverse32(uint32(p))), key: uint8(p >> 32), weight: int16(math.MaxInt16 - p>>40)}
	}
	return order
}

// grow adds the weightiest keys that fit until the level has its quota, and returns all of the level's rows.
func (t *thinner) grow(l limits) []int32 {
	for _, c := range t.order {
		if t.keys[c.row] == c.key && t.quota.wants(t, c, l) {
			t.addRepeats(c, l)
		}
	}
	count := 0
	for i := range int32(len(t.rows)) {
		if t.keys[i] == 0 && t.stranded(i) && t.fits(i, l) { // a row that had no room in one of its repeats
			t.change(i, 0, 1)
		}
		count += int(min(t.keys[i], 1))
	}
	kept := make([]int32, 0, count)
	for i, keys := range t.keys {
		if keys > 0 {
			kept = append(kept, int32(i))
		}
	}
	return kept
}

// reset takes every key away again.
func (t *thinner) reset() {
	for i := range int32(len(t.rows)) {
		for t.keys[i] > 0 {
			t.change(i, t.keys[i]-1, -1)
		}
	}
}

// addRepeats adds a key in every bar that has its row, or in none.
func (t *thinner) addRepeats(c candidate, l limits) {
	added := make([]int32, 0, 8)
	for i := range repeatsOf(t.rows, c.row) {
		if t.keys[i] != c.key {
			continue
		}
		if !t.fits(i, l) {
			for _, k := range added {
				t.change(k, c.key, -1)
			}
			return
		}
		t.change(i, c.key, 1)
		added = append(added, i)
	}
}

func (t *thinner) change(i int32, key uint8, by int) {
	t.keys[i] += uint8(by)
	t.quota.count(i, key, by)
}

// nearest returns the closest kept row before row i (side -1) or after it (side 1), if one is within reach.
func (t *thinner) nearest(i, side int32, reach time.Duration) (int32, bool) {
	for k := i + side; k >= 0 && int(k) < len(t.times) && (t.times[k]-t.times[i])*time.Duration(side) < reach; k += side {
		if t.keys[k] > 0 {
			return k, true
		}
	}
	return 0, false
}

// stranded reports whether row i is further than longestWait from every kept row.
func (t *thinner) stranded(i int32) bool { return !t.isNearKept(i, longestWait) }

// isNearKept reports whether a kept row is within reach of row i.
func (t *thinner) isNearKept(i int32, reach time.Duration) bool {
	if _, found := t.nearest(i, -1, reach); found {
		return true
	}
	_, found := t.nearest(i, 1, reach)
	return found
}

// fits reports whether row i can have one more key within the limits.
func (t *thinner) fits(i int32, l limits) bool {
	if t.keys[i] > 0 {
		return t.chordFits(i, l)
	}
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

// chordFits reports whether the lanes have room for one more key in row i, beside those of its neighbours.
func (t *thinner) chordFits(i int32, l limits) bool {
	keys := int(t.keys[i]) + 1
	for _, side := range [...]int32{-1, 1} {
		if k, found := t.nearest(i, side, l.jackGap-slack); found {
			room := l.lanes + l.jacks
			if (t.times[k] - t.times[i]).Abs() < l.streamGap-slack {
				room = l.lanes - 1
			}
			if keys+int(t.keys[k]) > room {
				return false
			}
		}
	}
	return keys <= l.keys
}

// bursts reports whether keeping row i would put more than limit rows within burstTime.
func (t *thinner) bursts(i, limit int) bool {
	const reach = burstTime - slack
	from := i  // where a window of that length starts, as it slides over row i
	count := 1 // of the kept rows in the window
	for ; from > 0 && t.times[i]-t.times[from-1] < reach; from-- {
		if t.keys[from-1] > 0 {
			count++
		}
	}
	for to := i + 1; count <= limit && to < len(t.times) && t.times[to]-t.times[i] < reach; to++ {
		if t.keys[to] == 0 {
			continue
		}
		count++
		for ; t.times[to]-t.times[from] >= reach; from++ {
			if t.keys[from] > 0 {
				count--
			}
		}
	}
	return count > limit
}
