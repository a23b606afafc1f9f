package stems

import (
	"iter"
	"slices"
)

// An onset is the frame at which an attack, such as a drum hit, starts. Attacks are looked for in cells
// of 1.3 ms, and the lengths here are in cells.
const (
	cellFrames   = 64
	attackCells  = 4    // over which an attack's energy is taken
	calmCells    = 16   // before it, to compare with: longer than a wave of the lowest note
	apartCells   = 12   // between two onsets, at least
	attackRise   = 1.2  // how many times the loudest of the calm an attack has to be
	plainWeight  = 0.25 // of plain energy, which places an attack less exactly than the slope's does
	noiseFloor   = 5e-3 // energy that counts as silence before an attack
	faintestRise = 1e-5 // energy below which nothing is heard as an attack

	cellsBefore = apartCells + calmCells + 2*attackCells
	cellsAfter  = apartCells + attackCells
	blockCells  = blockFrames / cellFrames
	// onsetBefore and onsetAfter are the frames around a block that its onsets depend on.
	onsetBefore = cellsBefore * cellFrames
	onsetAfter  = cellsAfter * cellFrames
)

// attacks holds, for each cell in and around a block, how sharply an attack starts there.
// Going by the ratio, not the amount, finds the start of a drum that swells for a while.
type attacks [cellsBefore + blockCells + cellsAfter]float32

// measure looks at one stem by itself, where a soft attack is not hidden by the others. The energy
// of the slope shows the bright start of a note, and plain energy the attacks that have none.
func (a *attacks) measure(frames []frame) {
	var bright, plain attacks
	for c := range bright {
		last := frames[max(0, c*cellFrames-1)]
		var slope, level float32
		for _, f := range frames[c*cellFrames:][:cellFrames] {
			left, right := f[0]-last[0], f[1]-last[1]
			slope = slope + left*left + right*right
			level = level + f[0]*f[0] + f[1]*f[1]
			last = f
		}
		bright[c] = slope
		plain[c] = level
	}
	clear(a[:])
	a.mark(&bright, 1)
	a.mark(&plain, plainWeight)
}

// mark notes an attack wherever the energy of attackCells in a row rises above that of all such spans
// just before. The attack is put at the first of those cells that is loud.
func (a *attacks) mark(cells *attacks, weight float32) {
	var spans attacks // the energy of attackCells, from each cell on
	for c := range len(cells) - attackCells + 1 {
		for _, energy := range cells[c : c+attackCells] {
			spans[c] += energy
		}
		if c < calmCells+attackCells || spans[c] <= attackRise*spans[c-attackCells] {
			continue
		}
		calm := slices.Max(spans[c-calmCells-attackCells : c-attackCells+1])
		rise := spans[c] - calm
		if spans[c] <= attackRise*calm || rise <= faintestRise {
			continue
		}
		start := c
		for start < c+attackCells-1 && cells[start] < spans[c]/(2*attackCells) {
			start++
		}
		a[start] = max(a[start], weight*rise/(calm+noiseFloor))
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
