package osufile

import (
	"math"
	"sort"
)

// Times in this file and in timing.go are milliseconds of the audio, as in a beatmap.

// divisors lists the ways in which osu!'s editor divides a beat, the plainest first.
var divisors = []float64{1, 2, 4, 3, 6, 8, 12, 16, 5, 7, 9}

// plainDivisors is those that a freely played note may be moved to. Fifths, sevenths and ninths are for real tuplets.
var plainDivisors = divisors[:8]

// finestPlainDivisors has every snap of the plain divisors.
var finestPlainDivisors = divisors[6:8]

// SnapLimit is how far from a snap osu!'s rules count a note as off the grid.
const SnapLimit = 2.0

// Point is a timing point that sets the tempo. osu! counts beats and bars anew from each.
type Point struct {
	Time, Beat float64
	Metre      int  // beats in a bar
	MidBar     bool // it draws no bar line
}

// Timing is the timing points of a beatmap, in time order. The first also holds before its time.
type Timing []Point

// indexAt returns the index of the point that is in force at a time.
func (t Timing) indexAt(at float64) int {
	return max(0, sort.Search(len(t), func(i int) bool { return t[i].Time > at })-1)
}

// BeatAt returns the length of a beat at a time.
func (t Timing) BeatAt(at float64) float64 { return t[t.indexAt(at)].Beat }

// Unsnap returns how far a time is from the nearest snap of any divisor.
func (t Timing) Unsnap(at float64) float64 {
	return math.Abs(t[t.indexAt(at)].nearestSnap(at, divisors) - at)
}

// MainBeat returns the length of beat that is in force for longest before end. osu! scrolls at its speed.
func (t Timing) MainBeat(end float64) float64 {
	main := t[0].Beat
	totals := map[float64]float64{}
	rounded := func(beat float64) float64 { return math.Round(beat * 1000) } // osu! takes these for the same tempo
	for i, point := range t {
		from, until := point.Time, end
		if i == 0 {
			from = 0
		}
		if i+1 < len(t) {
			until = min(end, t[i+1].Time)
		}
		totals[rounded(point.Beat)] += max(0, until-from)
		if totals[rounded(point.Beat)] > totals[rounded(main)] {
			main = point.Beat
		}
	}
	return main
}

// at returns the time that is some beats after the point. The conversion keeps a processor from fusing the
// multiplication with the addition, which would give other files on other platforms.
func (p Point) at(beats float64) float64 { return p.Time + float64(beats*p.Beat) }

// snap returns the time nearest to at that is on a divisor of the point's beat.
func (p Point) snap(at, divisor float64) float64 {
	return p.at(math.Round((at-p.Time)/p.Beat*divisor) / divisor)
}

// plainSnap returns the plainest snap that is within reach of a time, and reports whether there is one.
// If there is none, it returns the nearest.
func (p Point) plainSnap(at, reach float64) (snapped float64, ok bool) {
	nearest := p.nearestSnap(at, finestPlainDivisors)
	if math.Abs(nearest-at) > reach {
		return nearest, false
	}
	for _, divisor := range plainDivisors {
		if snapped := p.snap(at, divisor); math.Abs(snapped-at) <= reach {
			return snapped, true
		}
	}
	return nearest, true
}

// nearestSnap returns the time nearest to at that is on any of some divisors.
func (p Point) nearestSnap(at float64, among []float64) float64 {
	nearest := math.Inf(1)
	for _, divisor := range among {
		if snapped := p.snap(at, divisor); math.Abs(snapped-at) < math.Abs(nearest-at) {
			nearest = snapped
		}
	}
	return nearest
}
