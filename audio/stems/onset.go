package stems

import (
	"iter"
	"slices"
)

// Attacks are looked for in cells of 1.3 ms. Lengths here are in cells.
const (
	cellFrames   = 64
	attackCells  = 4    // over which an attack's energy is taken
	calmCells    = 16   // before it, to compare with: longer than a wave of the lowest note
	apartCells   = 16   // between two onsets, at least
	attackRise   = 1.6  // how many times the loudest of the calm an attack has to be
	faintestRise = 1e-5 // energy below which nothing is heard as an attack

	cellsBefore = apartCells + calmCells + 2*attackCells
	cellsAfter  = apartCells + attackCells
	blockCells  = blockFrames / cellFrames
	// onsetBefore and onsetAfter are the frames around a block that its onsets depend on.
	onsetBefore, onsetAfter = cellsBefore * cellFrames, cellsAfter * cellFrames
)

// attacks holds, for each cell in and around a block, how much energy an attack that starts there brings.
type attacks [cellsBefore + blockCells + cellsAfter]float32

// measure looks at one stem by itself, where a soft attack is not hidden by the others.
// It takes the energy of the slope, which favours the bright start of a note over its body.
func (a *attacks) measure(frames []frame) {
	var cells, spans attacks
	for i := 1; i < len(frames); i++ {
		left, right := frames[i][0]-frames[i-1][0], frames[i][1]-frames[i-1][1]
		cells[i/cellFrames] += left*left + right*right
	}
	clear(a[:])
	for c := range len(cells) - attackCells + 1 {
		for _, energy := range cells[c : c+attackCells] {
			spans[c] += energy
		}
		if c < calmCells+attackCells {
			continue
		}
		calm := slices.Max(spans[c-calmCells-attackCells : c-attackCells+1])
		if rise := spans[c] - calm; spans[c] > attackRise*calm && rise > faintestRise {
			start := c
			for start < c+attackCells-1 && cells[start] < spans[c]/(2*attackCells) {
				start++
			}
			a[start] = max(a[start], rise)
		}
	}
}

func (a *attacks) add(other *attacks) {
	for c, rise := range other {
		a[c] += rise
	}
}

// onsets yields the frames of the attacks that are the strongest around, in the block that starts at start.
func (a *attacks) onsets(start int64) iter.Seq[int64] {
	return func(yield func(int64) bool) {
		for c := cellsBefore; c < cellsBefore+blockCells; c++ {
			strongest := a[c] > 0 && a[c] > slices.Max(a[c-apartCells:c]) && a[c] >= slices.Max(a[c:c+apartCells+1])
			if strongest && !yield(start+int64(c-cellsBefore)*cellFrames+cellFrames/2) {
				return
			}
		}
	}
}
