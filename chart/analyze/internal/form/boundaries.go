package form

import (
	"math"
	"math/bits"

	"github.com/stavefall/stavefall/internal/numeric"
)

// boundaries returns the evidence that a section starts at each bar, and after the last.
func boundaries(bars []bar, l *likeness) []int {
	own := repeatEdges(l)
	for i := 1; i < len(bars); i++ {
		own[i] += textureChange(bars[max(0, i-textureBars):i], bars[i:min(len(bars), i+textureBars)])
	}
	return shareAmongRepeats(own, l)
}

// repeatEdges returns how sharply repeats start and end at each bar. Edges add up as squares,
// so that one sharp edge counts for more than many faint ones.
func repeatEdges(l *likeness) []int {
	repeats := l.repeats()
	starts := make([]int, l.bars+1)
	ends := make([]int, l.bars+1)
	sure := make([]uint8, l.bars+1+phraseBars) // that a phrase is a repeat, at the bar after its last
	for lag := shortestSection; lag <= l.lags; lag++ {
		row := l.row(lag)
		clear(sure)
		for i, alike := range phrases(row) {
			sure[i+phraseBars] = repeats[alike]
		}
		barLikeness := func(i int) int {
			if i < 0 || i == len(row) {
				return l.chance / 2 // beyond the song
			}
			return int(row[i])
		}
		for i := range len(row) + 1 {
			// The phrases on either side say whether there is an edge near, and the two bars say whether it is here.
			rise := int(sure[i+phraseBars]) - int(sure[i])
			if rise == 0 {
				continue
			}
			step := numeric.Clamp(barLikeness(i)-barLikeness(i-1), -sharpEdge, sharpEdge)
			edge := max(0, rise*step/sharpEdge)
			edges := starts
			if rise < 0 {
				edges = ends
			}
			edges[i] += edge * edge
			edges[i+lag] += edge * edge
		}
	}
	for i := range starts {
		starts[i] = (root(starts[i]) + root(ends[i])) * edgePercent / 100
	}
	return starts
}

// root returns the square root, rounded down. IEEE 754 makes it the same on every platform.
func root(n int) int { return int(math.Sqrt(float64(n))) }

// textureChange returns how much the parts that play, and the number of notes, change from some bars to the next.
func textureChange(before, after []bar) int {
	total := func(bars []bar) (notes int, parts uint64) {
		for i := range bars {
			notes += bars[i].notes
			parts |= bars[i].parts
		}
		return notes / len(bars), parts
	}
	notesBefore, partsBefore := total(before)
	notesAfter, partsAfter := total(after)
	density := densityWeight * numeric.Abs(notesAfter-notesBefore) / max(1, notesAfter+notesBefore)
	return density + partsWeight*bits.OnesCount64(partsBefore^partsAfter)/max(1, bits.OnesCount64(partsBefore|partsAfter))
}

// shareAmongRepeats averages each bar's evidence with that of its repeats, so that music is divided alike each time.
func shareAmongRepeats(own []int, l *likeness) []int {
	repeats := l.repeats()
	sums := make([]int, len(own))
	weights := make([]int, len(own))
	for lag := nearestSharing; lag <= l.lags; lag++ {
		for i, alike := range phrases(l.row(lag)) {
			if weight := int(repeats[alike]); weight > 0 {
				sums[i] += weight * own[i+lag]
				sums[i+lag] += weight * own[i]
				weights[i] += weight
				weights[i+lag] += weight
			}
		}
	}
	for i := range sums {
		sums[i] = (ownPercent*own[i] + (100-ownPercent)*(sums[i]+identical*own[i])/(weights[i]+identical)) / 100
	}
	return sums
}
