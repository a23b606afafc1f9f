package stems

import (
	"iter"
	"math"
	"slices"

	"github.com/stavefall/stavefall/internal/audio/decode"
)

// An onset is where an attack, such as a drum hit or a plucked note, is heard: where the level of the next
// 10 ms rises furthest above that of the last 10 ms.
type onset struct {
	frame int64
	sharp bool // it would be heard as two attacks if any of it were repeated
}

// Attacks are looked for in cells of 0.7 ms, and the lengths here are in cells.
const (
	cellShift  = 5
	cellFrames = 1 << cellShift
	spanCells  = 15  // over which a level is taken
	calmCells  = 32  // before a rise, to compare with: longer than a wave of the lowest note
	rivalCells = 110 // each way, within which a soft rise counts only if it is about the strongest
	voteCells  = 5   // each way, by which an onset may be moved to serve two rises at once
	apartCells = 6   // between two onsets, at least
	sharpCells = 24  // likewise, after a sharp one that is stronger

	cellsBefore = sharpCells + voteCells + rivalCells + 2*spanCells
	cellsAfter  = sharpCells + voteCells + rivalCells + spanCells
	blockCells  = blockFrames / cellFrames
	// onsetBefore and onsetAfter are the frames around a block that its onsets depend on.
	onsetBefore = cellsBefore * cellFrames
	onsetAfter  = cellsAfter * cellFrames
)

// What counts as an attack. These were chosen on generated music, such as BenchmarkHalfSpeedGenerated's.
const (
	faintestRise = 3e-3 // in level, below which nothing is heard as an attack
	noiseFloor   = 0.07 // the level that counts as silence
	plainWeight  = 0.9  // of a rise in plain energy, which places an attack less exactly than the slope's does
	sharpRatio   = 2    // of the level to that before it, from which a rise is sharp
	clearRatio   = 1.02 // by which a soft rise must beat the calm or its rivals; the ripple of a steady low note does not
	rivalShare   = 0.97 // of its strongest rival, which a soft rise out of calm must reach
	smallestRise = 0.05 // of the level, for a soft rise that does not come out of calm
	plateauShare = 0.98 // of its peak, above which a rise has not yet begun to fall
)

// energy is that of one cell, in four measures: on each side, of the slope and of the samples themselves.
// The slope shows the bright start of a note, and the samples the swell of its body.
type energy [measures]float32

const measures = 4

var measureWeights = [measures]float32{1, plainWeight, 1, plainWeight}

const allCells = cellsBefore + blockCells + cellsAfter

// cells holds a number for each cell in and around a block.
type cells [allCells]float32

// attacks holds, for each cell in and around a block, its energy and the votes for an onset there.
type attacks struct {
	energies [allCells]energy
	votes    cells
	sharp    cells // the votes of sharp rises alone
}

// measure looks at each side of one stem by itself, where a soft attack is not hidden by the others.
// If the frames are too few for all the cells, the rest are silent.
func (a *attacks) measure(frames []decode.Frame) {
	last := frames[0]
	clear(a.energies[:])
	for c := range len(frames) / cellFrames {
		var leftSlope, left, rightSlope, right float32
		for _, f := range frames[c*cellFrames:][:cellFrames] {
			leftSlope += (f[0] - last[0]) * (f[0] - last[0])
			left += f[0] * f[0]
			rightSlope += (f[1] - last[1]) * (f[1] - last[1])
			right += f[1] * f[1]
			last = f
		}
		a.energies[c] = energy{leftSlope, left, rightSlope, right}
	}
	clear(a.votes[:])
	clear(a.sharp[:])
	for measure := range measures {
		a.findRises(measure)
	}
}

// findRises votes for each attack that one measure shows.
func (a *attacks) findRises(measure int) {
	var levels cells // of the span from each cell on
	var rises cells  // from the span before that
	for c := range allCells - spanCells + 1 {
		var sum float32
		for i := range spanCells {
			sum += a.energies[c+i][measure]
		}
		levels[c] = root(sum)
		if c >= spanCells {
			rises[c] = levels[c] - levels[c-spanCells]
		}
	}
	for c := rivalCells + spanCells; c < allCells-rivalCells-spanCells; c++ {
		level, rise := levels[c], rises[c]
		if rise < faintestRise || !isPeak(&rises, c, spanCells) {
			continue
		}
		calm := slices.Max(levels[c-spanCells-calmCells : c-spanCells+1])
		rival := max(slices.Max(rises[c-rivalCells:c-spanCells/2]), slices.Max(rises[c+spanCells/2+1:c+rivalCells+1]))
		outOfCalm := level > clearRatio*calm && (rise >= rivalShare*rival || level > sharpRatio*levels[c-spanCells])
		standsOut := rise >= clearRatio*rival && rise >= smallestRise*level
		if !outOfCalm && !standsOut {
			continue
		}
		start := c // a click that is shorter than a span rises as far from any cell before it, so take the last
		for start < c+spanCells && rises[start+1] >= plateauShare*rise {
			start++
		}
		// What matters most is to be the strongest rise around, and then to be a large part of the level.
		standing := rise / max(rise, rival)
		strength := measureWeights[measure] * standing * standing * standing * root(root(rise/(level+noiseFloor)))
		a.votes.vote(start, strength)
		if level > sharpRatio*calm {
			a.sharp.vote(start, strength)
		}
	}
}

// vote adds a parabola around a cell, so that two votes near each other make one peak between them.
func (votes *cells) vote(c int, strength float32) {
	for away := -voteCells; away <= voteCells; away++ {
		share := float32(away) / (voteCells + 1)
		votes[c+away] += strength * (1 - share*share)
	}
}

func root(x float32) float32 { return float32(math.Sqrt(float64(x))) }

// isPeak reports whether a cell has the highest value within some distance, and is the first that does.
func isPeak(values *cells, c, within int) bool {
	v := values[c]
	return v > values[c-1] && v >= values[c+1] && v > slices.Max(values[c-within:c]) && v >= slices.Max(values[c:c+within+1])
}

func (a *attacks) add(other *attacks) {
	for c := range allCells {
		a.votes[c] += other.votes[c]
		a.sharp[c] += other.sharp[c]
		for measure, amount := range other.energies[c] {
			a.energies[c][measure] += amount
		}
	}
}

// onsets yields the attacks that have the most votes around, in the block that starts at start.
func (a *attacks) onsets(start int64) iter.Seq[onset] {
	return func(yield func(onset) bool) {
		for c := cellsBefore; c < cellsBefore+blockCells; c++ {
			if !isPeak(&a.votes, c, apartCells) || slices.Max(a.sharp[c-sharpCells:c-apartCells]) >= a.votes[c] {
				continue
			}
			if !yield(onset{frame: start + int64(c-cellsBefore)*cellFrames + cellFrames/2, sharp: a.sharp[c] > 0}) {
				return
			}
		}
	}
}
