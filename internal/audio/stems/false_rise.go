package stems

import "math"

// The cells on each side of the middle of a splice's fade in which a rise is looked for.
const (
	cellsLeft    = 2 * spanCells
	cellsEntered = 3 * spanCells
)

// riseFinder finds where a splice would make the sound rise. No onset lies there, so any rise is false.
// It holds running sums of the energy in each measure, which all the splices from one place share.
type riseFinder struct {
	left      [measures][cellsLeft + 1]float64 // of the audio before the splice
	entered   [measures][2*searchReach/cellFrames + cellsEntered + 2]float64
	firstCell int64 // of the tape, at which entered starts
}

// prepare reads the energy for splices from one frame to any that is within two searchReach after first.
func (f *riseFinder) prepare(t *tape, from, first int64) {
	f.firstCell = cellOfSplice(first)
	for i := range cellsLeft {
		for measure, amount := range t.energy((cellOfSplice(from) + int64(i-cellsLeft)) * cellFrames) {
			f.left[measure][i+1] = f.left[measure][i] + float64(amount)
		}
	}
	for i := range len(f.entered[0]) - 1 {
		for measure, amount := range t.energy((f.firstCell + int64(i)) * cellFrames) {
			f.entered[measure][i+1] = f.entered[measure][i] + float64(amount)
		}
	}
}

// cellOfSplice returns the cell that holds the middle of a fade which starts at a frame.
func cellOfSplice(frame int64) int64 { return (frame + spliceFade/2) >> cellShift }

// largest returns the largest rise in level, in any measure, around a splice to a frame and in the run after it.
// That is a share of the level before the splice. It stops at the first that is above tolerated.
func (f *riseFinder) largest(to int64, tolerated float64) float64 {
	largest := 0.0
	for measure := range measures {
		left := &f.left[measure]
		entered := f.entered[measure][cellOfSplice(to)-f.firstCell:][:cellsEntered+1]
		var sums [cellsLeft + cellsEntered + 1]float64 // as the splice joins the two
		copy(sums[:], left[:])
		for i, sum := range entered {
			sums[cellsLeft+i] = left[cellsLeft] + (sum - entered[0])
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
		levelBefore := math.Sqrt(left[cellsLeft]/2) + faintestRise
		largest = max(largest, float64(rise)/levelBefore)
		if largest > tolerated {
			break
		}
	}
	return largest
}
