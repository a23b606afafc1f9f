package arrange

import (
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/internal/fixed"
)

// A bar's energy is the summed loudness of its notes in each second. It sets the bar's share of a level's density.
const (
	fullPercentile = 85  // the music is at its fullest in the bars above this percentile of energy
	calmPercent    = 25  // of the density, for a bar that has next to no energy
	climaxPercent  = 115 // at most, for a bar that is fuller still
)

// Large chords stand a level's accentGap apart in bars up to the first of these percentiles of energy,
// and close up to its climaxGap by the second.
const (
	ordinaryPercentile = 50
	climaxPercentile   = 90
)

// How much weightier a sound must be to be a row's third key, and to be its fourth or fill the last lane.
const (
	thirdKeyWeight  = 60
	fullChordWeight = 200
)

// fillPercent is the most of their lanes that a bar's rows fill on average, on fewer than fullLanes.
// In a fuller bar the lanes need not be read: pressing all of them on each row would pass.
const fillPercent = 55

// barQuota is the quota of layers: each bar gets keys in proportion to its length and its energy.
// So the density follows the music, and no passage takes keys from another.
type barQuota struct {
	layers  *layers
	bars    []barRoom
	barOf   []int32 // for each row, an index in bars
	weights [maxChord]int16
}

// barRoom is what one bar has to give, and what it has given.
type barRoom struct {
	length     int // in milliseconds
	energy     int
	percent    int // of a level's density
	rank       int // the percent of the bars that have no more energy
	offered    int // keys
	starts     int // rows that are offered
	rows, keys int // that are kept
}

func newBarQuota(grid chart.Grid, l *layers) *barQuota {
	q := &barQuota{layers: l, barOf: make([]int32, len(l.rows))}
	end := int64(-1)
	for i := range int32(len(l.rows)) {
		if tick := l.rows[i].tick; tick >= end {
			bar, offset := grid.Bar(tick)
			end = grid.BarTick(bar + 1)
			q.bars = append(q.bars, barRoom{length: 1 + int(min(grid.Time(end)-grid.Time(tick-offset), time.Hour)/ms)})
		}
		q.barOf[i] = int32(len(q.bars) - 1)
		b := &q.bars[q.barOf[i]]
		b.energy += int(l.loudness[i])
		b.starts++
		b.offered += len(l.soundsOf(i))
	}
	if len(q.bars) == 0 {
		return q
	}
	energies := make([]int, len(q.bars))
	for i := range q.bars {
		q.bars[i].energy = q.bars[i].energy * 1000 / q.bars[i].length
		energies[i] = q.bars[i].energy
	}
	slices.Sort(energies)
	full := max(1, energies[len(energies)*fullPercentile/100])
	for i := range q.bars {
		b := &q.bars[i]
		b.percent = min(calmPercent+(100-calmPercent)*b.energy/full, climaxPercent)
		noFuller, _ := slices.BinarySearch(energies, b.energy+1)
		b.rank = 100 * noFuller / len(energies)
	}
	return q
}

func (q *barQuota) offer(row int32) []int16 {
	sounds := q.layers.soundsOf(row)
	for key, s := range sounds {
		q.weights[key] = s.weight
	}
	return q.weights[:len(sounds)]
}

func (q *barQuota) wants(t *thinner, c candidate, l limits) bool {
	b := &q.bars[q.barOf[c.row]]
	const tenSeconds, hundredSeconds = 10_000, 100_000 // milliseconds
	weight := int(c.weight)
	hasRoom := (2*b.keys+1)*tenSeconds*100 <= 2*l.density*b.length*b.percent && 100*b.keys < l.share*b.offered
	isSlack := b.rows*hundredSeconds < l.leastRows*b.length
	switch {
	case c.key > 0:
		return hasRoom && b.wantsChord(t, c, l)
	case weight > (tuneWeight+fillWeight)/2: // the tune
		return hasRoom || isSlack || l.share == 100
	}
	return (isSlack || hasRoom && weight >= l.rowWeight) && !q.layers.clutters(t, c.row, l)
}

// wantsChord reports whether a sound is weighty enough to join its row, and leaves the bar's chords their contrast.
func (b *barRoom) wantsChord(t *thinner, c candidate, l limits) bool {
	keys := int(c.key) + 1
	leastWeight := l.chordWeight
	if keys >= min(l.lanes, maxChord) {
		leastWeight += fullChordWeight
	} else if keys == 3 {
		leastWeight += thirdKeyWeight
	}
	isFilled := l.lanes < fullLanes && 100*(b.starts+b.keys-b.rows) >= fillPercent*l.lanes*b.starts
	if isFilled || int(c.weight) < leastWeight {
		return false
	}
	closer := fixed.Ramp(int((l.accentGap-l.climaxGap)/ms), b.rank, ordinaryPercentile, climaxPercentile)
	return keys < l.largeChord() || t.standsOut(c.row, keys, l.accentGap-time.Duration(closer)*ms)
}

func (q *barQuota) count(row int32, key uint8, change int) {
	b := &q.bars[q.barOf[row]]
	b.keys += change
	if key == 0 {
		b.rows += change
	}
}
