package align

import "math"

// simplifier chooses the beats at which the tempo changes, which are called knots.
type simplifier struct {
	beats    []beat
	evidence []float64
}

// simplify returns as few of the beats as it takes to follow them all, with times that fit the rest best.
func simplify(beats []beat, evidence []float64) []beat {
	s := simplifier{beats, evidence}
	knots := []int{0}
	for k := 1; k < len(beats); k++ {
		if k == len(beats)-1 || beats[k].skipped != beats[k-1].skipped {
			knots = append(knots, k)
		}
	}
	fitted := s.fit(knots)
	for more := s.split(knots, fitted); len(more) > len(knots); more = s.split(knots, fitted) {
		knots = more
		fitted = s.fit(knots)
	}
	return s.fit(s.prune(knots, fitted))
}

// between returns the time at a tick, if the tempo is steady from one beat to another.
func between(a, b beat, tick int64) float64 {
	return a.heard + (b.heard-a.heard)*float64(tick-a.tick)/float64(b.tick-a.tick)
}

// fit returns the knots, at the times that bring the beats between them nearest to their own.
func (s simplifier) fit(knots []int) []beat {
	const leastEvidence = 0.01
	system := newLeastSquares(len(knots))
	for i := range len(knots) - 1 {
		a, b := s.beats[knots[i]], s.beats[knots[i+1]]
		for k := knots[i]; k <= knots[i+1]; k++ {
			if a.skipped && k > knots[i] && k < knots[i+1] {
				continue
			}
			share := float64(s.beats[k].tick-a.tick) / float64(b.tick-a.tick)
			system.add(i, s.evidence[k]+leastEvidence, s.beats[k].heard, 1-share, share)
		}
	}
	fitted := make([]beat, len(knots))
	for i, time := range system.solve() {
		fitted[i] = s.beats[knots[i]]
		fitted[i].heard = time
	}
	return fitted
}

// follows reports whether one tempo from a to b keeps close enough to the beats from one index to another.
func (s simplifier) follows(a, b beat, from, to int) bool {
	if a.skipped {
		return true
	}
	allowed := tolerance
	if to-from >= steadyBeats {
		allowed = steadyTolerance
	}
	excess := 0.0
	for k := from; k <= to; k++ {
		miss := math.Abs(between(a, b, s.beats[k].tick) - s.beats[k].heard)
		excess += max(0, miss-allowed) * min(s.evidence[k]+leastTrust, 1)
	}
	return excess <= allowedExcess
}

// split adds a knot to each stretch that one tempo does not follow, where the beats bend most.
func (s simplifier) split(knots []int, fitted []beat) []int {
	more := []int{0}
	for i := range len(knots) - 1 {
		from, to := knots[i], knots[i+1]
		if to-from > 1 && !s.follows(fitted[i], fitted[i+1], from, to) {
			furthest, most := 0, -1.0
			for k := from + 1; k < to; k++ {
				if bend := math.Abs(between(s.beats[from], s.beats[to], s.beats[k].tick) - s.beats[k].heard); bend > most {
					furthest, most = k, bend
				}
			}
			more = append(more, furthest)
		}
		more = append(more, to)
	}
	return more
}

// prune drops the knots that later splits have made needless.
func (s simplifier) prune(knots []int, fitted []beat) []int {
	kept := []int{0}
	last := 0 // index in knots
	for i := 1; i < len(knots)-1; i++ {
		if fitted[last].skipped != fitted[i].skipped || !s.follows(fitted[last], fitted[i+1], knots[last], knots[i+1]) {
			kept = append(kept, knots[i])
			last = i
		}
	}
	return append(kept, knots[len(knots)-1])
}
