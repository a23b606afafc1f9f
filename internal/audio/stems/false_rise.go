package stems

import "math"

// The cells on each side of the middle of a splice's fade in which a rise is looked for.
const (
	cellsBeforeSplice = 2 * spanCells
	cellsAfterSplice  = 3 * spanCells
)

// riseFinder finds where a splice would make the sound rise. No onset lies there, so any rise is false.
// It holds running sums of the energy in each measure, which all the splices from one place share.
type riseFinder struct {
	before    [measures][cellsBeforeSplice + 1]float64                           // of the audio before the splice
	after     [measures][2*searchReach/cellFrames + cellsAfterSplice + 2]float64 // of the audio that any of them may go to
	firstCell int64                                                              // of the tape, at which those sums start
}

// prepare reads the energy for splices from one frame to any that is within two searchReach after first.
func (f *riseFinder) prepare(t *tape, from, first int64) {
	f.firstCell = cellOfSplice(first)
	for i := range cellsBeforeSplice {
		for measure, amount := range t.energy((cellOfSplice(from) + int64(i-cellsBeforeSplice)) * cellFrames) {
			f.before[measure][i+1] = f.before[measure][i] + float64(amount)
		}
	}
	for i := range len(f.after[0]) - 1 {
		for measure, amount := range t.energy((f.firstCell + int64(i)) * cellFrames) {
			f.after[measure][i+1] = f.after[measure][i] + float64(amount)
		}
	}
}

// cellOfSplice returns the cell that holds the middle of a fade which starts at a frame.
// It shifts, because a division would round a frame before the tape's start the wrong way.
func cellOfSplice(frame int64) int64 { return (frame + spliceFade/2) >> cellShift }

// largest returns the largest rise in level, in any measure, around a splice to a frame and in the run after it.
// That is a share of the level before the splice. It gives up as soon as it has found one above tolerated.
func (f *riseFinder) largest(to int64, tolerated float64) float64 {
	largest := 0.0
	for measure := range measures {
		before := &f.before[measure]
		after := f.after[measure][cellOfSplice(to)-f.firstCell:][:cellsAfterSplice+1]
		var sums [cellsBeforeSplice + cellsAfterSplice + 1]float64 // as the splice joins the two
		copy(sums[:], before[:])
		for i, sum := range after {
			sums[cellsBeforeSplice+i] = before[cellsBeforeSplice] + (sum - after[0])
		}

		var levels [len(sums) - spanCells]float32
		for c := range levels {
			levels[c] = root(float32(sums[c+spanCells] - sums[c]))
		}
		var rise float32
		for c := spanCells + 1; c < len(levels); c++ {
			if step := levels[c] - levels[c-spanCells]; step > rise { // max is slower, because it looks for NaN
				rise = step
			}
		}
		levelBefore := math.Sqrt(before[cellsBeforeSplice]/2) + faintestRise
		largest = max(largest, float64(rise)/levelBefore)
		if largest > tolerated {
			break
		}
	}
	return largest
}
