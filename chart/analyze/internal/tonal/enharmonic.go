package tonal

import "slices"

// writing is which of its two signatures a key has: G flat major has flats, and F sharp major has sharps.
type writing uint8

const (
	withFlats writing = iota
	withSharps
)

// writingCosts has a cost for each writing of a key.
type writingCosts [2]int64

func (c writingCosts) cheaper() writing {
	if c[withSharps] < c[withFlats] {
		return withSharps
	}
	return withFlats
}

// unwritable is the cost of a lasting key with more than seven sharps or flats. No sum of other costs reaches it.
const unwritable = 1 << 48

// written returns the run with its signature in one writing: from 12 flats to 11 sharps.
func (r keyRun) written(w writing) keyRun {
	r.sharps = r.key.sharps() - 12 + 12*int(w)
	return r
}

// writeKeys chooses between sharps and flats for a span's lasting keys, and for the local keys within each of them.
// As composers do, it keeps a short passage near the keys around it, and gives a long one the easier signature.
func writeKeys(s span, lasting []keyRun, local [][]keyRun) {
	own := make([]writingCosts, len(lasting)) // of each lasting key, with its local keys written to suit it
	for i, run := range lasting {
		for w := range writing(2) {
			own[i][w] = unwritable
			if s.allows(run.written(w)) {
				own[i][w] = run.written(w).readingCost() + writeLocalKeys(local[i], run.written(w))
			}
		}
	}
	writeAround := func(home keyRun) int64 {
		if !s.allows(home) {
			return unwritable
		}
		return writeRuns(lasting, home, func(i int, w writing) int64 {
			return own[i][w] + lasting[i].amount*lastingHomeCost*lasting[i].written(w).remoteness(home)
		})
	}
	home := keyRun{key: s.home}
	costs := writingCosts{writeAround(home.written(withFlats)), writeAround(home.written(withSharps))}
	writeAround(home.written(costs.cheaper()))
	for i, run := range lasting {
		writeLocalKeys(local[i], run)
	}
}

// allows reports whether a lasting key may be written so: as the file states, or else with a signature that exists.
func (s span) allows(run keyRun) bool {
	if s.borneOut && run.key.sharps() == s.home.sharps() {
		return run.sharps == s.stated.Sharps
	}
	return distance(run.sharps, 0) <= maxSignature
}

// writeLocalKeys gives signatures to the local keys within a lasting key, and returns what they cost.
func writeLocalKeys(local []keyRun, lasting keyRun) int64 {
	return writeRuns(local, lasting, func(i int, w writing) int64 {
		run := local[i].written(w)
		return run.readingCost() + run.amount*localHomeCost*run.remoteness(lasting)
	})
}

// writeRuns gives signatures to keys that leave a home key and return to it, by the Viterbi algorithm, and returns
// what they cost. That is each run's own cost, and that of each step from one key to the next.
func writeRuns(runs []keyRun, home keyRun, ownCost func(run int, w writing) int64) int64 {
	var costs writingCosts // of the runs so far, by the writing of the latest
	latest := [2]keyRun{home, home}
	stepsTo := func(next keyRun) writingCosts {
		return writingCosts{costs[0] + stepCost*next.remoteness(latest[0]), costs[1] + stepCost*next.remoteness(latest[1])}
	}
	cameFrom := make([][2]writing, len(runs))
	for i, run := range runs {
		var next writingCosts
		for w := range writing(2) {
			steps := stepsTo(run.written(w))
			cameFrom[i][w] = steps.cheaper()
			next[w] = steps[steps.cheaper()] + ownCost(i, w)
		}
		costs = next
		latest = [2]keyRun{run.written(withFlats), run.written(withSharps)}
	}
	totals := stepsTo(home)
	w := totals.cheaper()
	for i := range slices.Backward(runs) {
		runs[i] = runs[i].written(w)
		w = cameFrom[i][w]
	}
	return totals[totals.cheaper()]
}

// readingCost returns how hard a run is to read under its signature.
func (r keyRun) readingCost() int64 { return r.amount * signatureCosts[r.key.mode()][r.sharps+12] }

// remoteness returns how much further a key is from another than it would be in its nearest writing. That counts
// the fifths between the signatures and between the tonics. Past a point it is simply an enharmonic change.
func (r keyRun) remoteness(other keyRun) int64 {
	fifthsFrom := func(shift int) int {
		return distance(r.sharps+shift, other.sharps) + distance(r.tonicName()+fifth(shift), other.tonicName())
	}
	nearest := min(fifthsFrom(-12), fifthsFrom(0), fifthsFrom(12))
	return int64(min(fifthsFrom(0)-nearest, enharmonicRemoteness))
}

func (r keyRun) tonicName() fifth { return fifth(r.sharps + 3*r.key.mode()) }
