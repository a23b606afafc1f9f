package form

import (
	"iter"
	"slices"

	"github.com/stavefall/stavefall/chart/internal/fixed"
	"github.com/stavefall/stavefall/internal/numeric"
)

// identical is the likeness of two bars that are the same. That of two with nothing in common is 0.
const identical = 100

// likeness says how alike the bars of a song are, for those that are at most lags apart.
type likeness struct {
	bars, lags int
	values     []uint8 // a row of bars for each lag

	// What counts as alike depends on the song: a loop makes all bars alike, and a player makes no two the same.
	chance      int // up to this likeness, a phrase is no repeat
	sure        int // from this one on, it is surely one
	sameSection int
}

// compare compares the bars. The longer the song, the nearer those that are compared, so that time grows in step.
func compare(bars []bar) *likeness {
	l := &likeness{bars: len(bars), lags: min(len(bars)-1, max(fewestLags, mostComparisons/len(bars)))}
	l.values = make([]uint8, l.lags*l.bars)
	for lag := 1; lag <= l.lags; lag++ {
		row := l.row(lag)
		for i := range row {
			row[i] = bars[i].likeness(&bars[i+lag])
		}
	}
	l.calibrate()
	return l
}

// row returns the likeness of each bar to the one that is lag bars later.
func (l *likeness) row(lag int) []uint8 { return l.values[(lag-1)*l.bars:][:l.bars-lag] }

// likeness returns the share of their marks that two bars have in common, as they are or in one key.
func (b *bar) likeness(other *bar) uint8 {
	common := b.print.common(&other.print)
	if b.key != other.key {
		common = max(common, b.inC.common(&other.inC))
	}
	return uint8(uint32(2*identical*common) / uint32(max(1, b.marks+other.marks)))
}

// phrases yields each bar that starts a whole phrase in a row of likeness, with the mean likeness of that phrase.
func phrases(row []uint8) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		sum := 0
		for i, value := range row {
			sum += int(value)
			if first := i - phraseBars + 1; first >= 0 {
				if !yield(first, sum/phraseBars) {
					return
				}
				sum -= int(row[first])
			}
		}
	}
}

// calibrate sets the thresholds between the likeness of any two phrases and that of a phrase to its best match.
func (l *likeness) calibrate() {
	best := make([]int, l.bars)
	var sum, count int
	for lag := phraseBars; lag <= l.lags; lag++ {
		for i, alike := range phrases(l.row(lag)) {
			best[i] = max(best[i], alike)
			best[i+lag] = max(best[i+lag], alike)
			if alike > 0 { // which leaves out silence
				sum += alike
				count++
			}
		}
	}
	usual := sum / max(count, 1)
	repeated := 0
	best = slices.DeleteFunc(best, func(alike int) bool { return alike == 0 })
	if len(best) > 0 {
		slices.Sort(best)
		repeated = best[len(best)*repeatPercentile/100]
	}
	between := func(percent int) int { return usual + max(0, repeated-usual)*percent/100 }
	l.chance = numeric.Clamp(between(chancePercent), leastRepeat, mostNeeded)
	l.sure = max(between(surePercent), l.chance+leastMargin)
	l.sameSection = numeric.Clamp(between(sameSectionPercent), leastRepeat, mostNeeded)
}

// repeats returns, for each likeness of a phrase, how sure it is to be a repeat, up to identical.
func (l *likeness) repeats() (table [identical + 1]uint8) {
	for alike := range table {
		table[alike] = uint8(fixed.Ramp(identical, alike, l.chance, l.sure))
	}
	return table
}

// ofSections returns the likeness of a section to a later one, where they line up best. The opening counts most,
// as different sections often end alike, and a repeat often ends differently. Bars left over count against it.
func (l *likeness) ofSections(earlier, later section) (best int) {
	extra := later.length - earlier.length
	for shift := min(0, extra) - mostShift; shift <= max(0, extra)+mostShift; shift++ {
		// Bar i of the earlier section goes with bar i+shift of the later.
		first := max(0, -shift)
		shared := min(earlier.length, later.length-shift) - first
		lag := later.first + shift - earlier.first
		if shared < phraseBars || lag > l.lags {
			continue
		}
		row := l.row(lag)[earlier.first+first:][:shared]
		alike := (mean(row) + mean(row[:phraseBars])) / 2
		best = max(best, alike-extraBarCost*(earlier.length+later.length-2*shared))
	}
	return best
}

func mean(row []uint8) int {
	sum := 0
	for _, value := range row {
		sum += int(value)
	}
	return sum / len(row)
}
