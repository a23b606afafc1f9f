package arrange

import (
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
)

// A bar's energy is the summed loudness of its notes in each second. It sets the bar's share of a level's density.
const (
	fullPercentile = 85  // the music is at its fullest in the bars above this percentile of energy
	calmPercent    = 25  // of the density, for a bar that has next to no energy
	climaxPercent  = 115 // at most, for a bar that is fuller still
)

// How much weightier a sound must be to be a row's third key, and to be its fourth or fill the last lane.
const (
	thirdKeyWeight  = 60
	fullChordWeight = 200
)

// fillPercent is the most of their lanes that a bar's rows fill on average, on fewer than fullLanes.
// In a fuller bar the lanes need not be read: pressing all of them on each row would pass.
const fillPercent = 55

// flamGap is how far any other sound must be from the rows around it. Closer than this it is the same hit, played loosely.
const flamGap = 60 * ms

// barQuota is the quota of layers: each bar gets keys in proportion to its length and its energy.
// So the density follows the music, and no passage takes keys from another.
type barQuota struct {
	layers  *layers
	bars    []barRoom
	barOf   []int32 // for each row, an index in bars
	weights [maxKeys]int16
}

// barRoom is what one bar has to give, and what it has given.
type barRoom struct {
	length     int // in milliseconds
	energy     int
	percent    int // of a level's density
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
		b.offered += min(len(l.soundsOf(i)), maxChord)
	}
	energies := make([]int, len(q.bars))
	for i := range q.bars {
		q.bars[i].energy = q.bars[i].energy * 1000 / q.bars[i].length
		energies[i] = q.bars[i].energy
	}
	slices.Sort(energies)
	for i := range q.bars {
		full := max(1, energies[len(energies)*fullPercentile/100])
		q.bars[i].percent = min(calmPercent+(100-calmPercent)*q.bars[i].energy/full, climaxPercent)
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
	isFilled := l.lanes < fullLanes && 100*(b.starts+b.keys-b.rows) >= fillPercent*l.lanes*b.starts
	switch key := int(c.key); {
	case key >= 1 && isFilled:
		return false
	case key >= 1 && key >= min(l.lanes, maxChord)-1:
		return hasRoom && weight >= l.chordWeight+fullChordWeight
	case key == 2:
		return hasRoom && weight >= l.chordWeight+thirdKeyWeight
	case key == 1:
		return hasRoom && weight >= l.chordWeight
	case weight > (tuneWeight+fillWeight)/2: // the tune
		return hasRoom || isSlack || l.share == 100
	}
	return (isSlack || hasRoom && weight >= l.rowWeight) && !t.isNearKept(c.row, flamGap)
}

func (q *barQuota) count(row int32, key uint8, change int) {
	b := &q.bars[q.barOf[row]]
	b.keys += change
	if key == 0 {
		b.rows += change
	}
}
