package align

import (
	"math"
	"slices"

	"github.com/stavefall/stavefall/internal/numeric"
)

// sighting is where a chord was heard.
type sighting struct {
	tick   int64
	heard  float64 // seconds
	weight float64 // how clearly, from 0 to about 1
}

// heardAt returns when a chord should be heard, given the beats. It also returns the index of the beat before it.
func heardAt(beats []beat, c *chord) (time float64, k int) {
	k = beatBefore(beats, c.tick)
	a, b := beats[k], beats[k+1]
	return a.heard + (b.heard-a.heard)*(c.time-a.written)/(b.written-a.written), k
}

// beatBefore returns the index of the last beat that is not after a tick, but never that of the last beat of all.
func beatBefore(beats []beat, tick int64) int {
	after, _ := slices.BinarySearchFunc(beats, tick, func(b beat, tick int64) int {
		if b.tick <= tick {
			return -1
		}
		return 1
	})
	return numeric.Clamp(after-1, 0, len(beats)-2)
}

// sightings looks for each chord close to where the tracked beats put it, to a fraction of a frame.
func (e *ear) sightings(beats []beat) []sighting {
	const reach = 3 // frames
	var found []sighting
	var curve [2*reach + 3]float32
	for i := range e.score.chords {
		c := &e.score.chords[i]
		time, k := heardAt(beats, c)
		if beats[k].skipped {
			continue
		}
		first := round(time/onsetStep) - reach - 1
		e.fit(curve[:], c, first)
		peak := 1 + slices.Index(curve[1:], slices.Max(curve[1:len(curve)-1]))
		if curve[peak] < max(curve[peak-1], curve[peak+1], 0) {
			continue
		}
		frame := float64(first+peak) + vertex(curve[peak-1], curve[peak], curve[peak+1])
		clarity := float64(curve[peak]-slices.Min(curve[:])) / clearPeak
		found = append(found, sighting{c.tick, frame*onsetStep + sightingBias, min(clarity*clarity, 2)})
	}
	return found
}

// toAttacks moves the beats to where the attacks around them begin. A chord fits best a little after it starts: at once
// if it is struck, and tens of milliseconds later if it is bowed or blown. One note's attack is too noisy to show where
// it begins, but the mean of many, laid over one another, is not.
func (e *ear) toAttacks(beats []beat) {
	const before, after = 8, 5 // frames
	chords := e.score.chords
	curves := newTable(len(chords), before+1+after)
	for i := range chords {
		time, _ := heardAt(beats, &chords[i])
		for x := range curves.width {
			curves.row(i)[x] = min(chords[i].strength(), strongest) * e.attackAt(time/onsetStep+float64(x-before))
		}
	}
	usual := curves.movingMeans(attackChords)
	i := 0
	for k := range beats {
		for i+1 < len(chords) && chords[i].tick < beats[k].tick {
			i++
		}
		edge, height := leadingEdge(usual.row(i))
		trust := height * height / (height*height + faintAttack*faintAttack)
		beats[k].heard += trust * (edge - before) * onsetStep
	}
}

// attackAt returns how far the attack is above the usual at a frame, which need not be a whole number.
func (e *ear) attackAt(frame float64) float32 {
	i := int(math.Floor(frame))
	if i < 0 || i+1 >= len(e.attacks) {
		return 0
	}
	attack := e.attacks[i] + (e.attacks[i+1]-e.attacks[i])*float32(frame-float64(i))
	return (attack - e.usualAttack[i]) / e.attackSpread[i]
}

// leadingEdge returns where a curve is halfway up to its peak, and the height of that rise.
func leadingEdge(curve []float32) (edge, height float64) {
	peak := slices.Index(curve, slices.Max(curve))
	foot := slices.Min(curve[:peak+1])
	level := foot + (curve[peak]-foot)/2
	above := peak
	for above > 0 && curve[above-1] > level {
		above--
	}
	if above == 0 {
		return 0, 0
	}
	return float64(above) - float64((curve[above]-level)/(curve[above]-curve[above-1]+tiny)), float64(curve[peak] - foot)
}

// smooth moves the beats to fit the sightings, by least squares, with a price on each change of tempo that the song's
// own map does not have. Sightings that stay far off count for less in each round. It returns the evidence for each beat.
func smooth(beats []beat, sightings []sighting) (evidence []float64) {
	const (
		rounds  = 4
		outlier = 0.012 // seconds
		anchor  = 0.02  // the weight of a beat's tracked time
		change  = 0.008 // seconds: a change in a beat's length that is likely meant
	)
	tracked := slices.Clone(beats)
	for range rounds {
		system := newLeastSquares(len(beats))
		evidence = make([]float64, len(beats))
		for _, s := range sightings {
			k := beatBefore(beats, s.tick)
			share := float64(s.tick-beats[k].tick) / float64(beats[k+1].tick-beats[k].tick)
			miss := ((1-share)*beats[k].heard + share*beats[k+1].heard - s.heard) / outlier
			weight := s.weight / (1 + miss*miss)
			system.add(k, weight, s.heard, 1-share, share)
			evidence[k] += weight * (1 - share)
			evidence[k+1] += weight * share
		}
		for k, b := range tracked {
			system.add(k, anchor, b.heard+sightingBias, 1)
			if k+2 >= len(beats) || b.skipped || tracked[k+1].skipped {
				continue
			}
			first, second := beats[k+1].written-b.written, beats[k+2].written-beats[k+1].written
			before, after := min(first, second)/first, min(first, second)/second
			bend := (before*beats[k].heard - (before+after)*beats[k+1].heard + after*beats[k+2].heard) / change
			system.add(k, stiffness/(1+bend*bend), 0, before, -before-after, after)
		}
		for k, time := range system.solve() {
			beats[k].heard = time
		}
	}
	return evidence
}
