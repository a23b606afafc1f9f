package osufile

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
)

// A beatmap's notes must be on snaps of its beats. A song that was played freely, or whose tempo follows a recording,
// has no one tempo for which they are. So timing points are fitted: each covers as many beats as it can while
// every note in them is near a snap, and the notes are then moved there.

// The tuning of the fit. Times are in milliseconds. osu!'s best judgement allows 16 either way.
const (
	writtenError = 1.0  // a note this near to a snap of the song's own beat was written on it
	writtenMove  = 5.0  // how far such a note may be moved, to save timing points
	playedMove   = 10.0 // how far a freely played note may be moved
	steadyMove   = 16.0 // or this far, if that lets a steady tempo go on
	beatMove     = 18.0 // how far the ends of a point's stretch may be from the song's beats
	nudgeSteps   = 6    // how many places are tried on each side of a beat

	steadyBeats = 16 // so many beats in one tempo keep that tempo exactly

	missesAllowed = 0.005 // the share of rows that may miss before slow bars are doubled in tempo
)

// longestBeats is tried in turn while too many rows miss. A bar with longer beats is doubled in tempo, which makes its snaps finer.
var longestBeats = []float64{700, 400}

// Fit is the timing of a set, which all of its difficulties share, and where that puts their notes.
type Fit struct {
	Timing Timing
	Missed []time.Duration // the song's times of the rows that no snap is near, which are left where they are

	offset time.Duration
	starts map[time.Duration]float64 // for each row, from the song's time to the beatmap's
}

// FitTiming returns the timing for some charts. The audio is at offset when the song is at zero.
func FitTiming(grid chart.Grid, charts []chart.Chart, offset time.Duration) Fit {
	var starts []time.Duration
	for _, c := range charts {
		for row := range c.Rows() {
			starts = append(starts, row[0].Time)
		}
	}
	if len(starts) == 0 {
		starts = []time.Duration{0}
	}
	slices.Sort(starts)
	starts = slices.Compact(starts)

	best := fitBeats(grid, beatsOf(grid, starts, offset, math.Inf(1)))
	for _, longest := range longestBeats {
		if float64(len(best.Missed)) <= missesAllowed*float64(len(starts)) {
			break
		}
		if finer := fitBeats(grid, beatsOf(grid, starts, offset, longest)); len(finer.Missed) < len(best.Missed) {
			best = finer
		}
	}
	best.offset = offset
	return best
}

// stretch is the beats that one timing point covers.
type stretch struct {
	point Point
	beats []*beat
	exact bool // the point has the song's own steady tempo
}

func fitBeats(grid chart.Grid, beats []*beat) Fit {
	fit := Fit{starts: map[time.Duration]float64{}}
	var stretches []stretch
	for len(beats) > 0 {
		count := 1
		for count < len(beats) && !beats[count].mustStart {
			count++
		}
		for rest := beats[:count]; len(rest) > 0; {
			s := nextStretch(rest)
			rest = rest[len(s.beats):]
			s.point = s.written(grid)
			if len(stretches) > 0 { // even with beats of under a millisecond, no two points are at one time
				s.point.Time = max(s.point.Time, stretches[len(stretches)-1].point.Time+1)
			}
			stretches = append(stretches, s)
			fit.Timing = append(fit.Timing, s.point)
		}
		beats = beats[count:]
	}
	for _, s := range stretches {
		for _, b := range s.beats {
			for _, r := range b.rows {
				fit.place(s, r)
			}
		}
	}
	return fit
}

// written returns the stretch's point with its metre, and with its numbers rounded as a beatmap has them.
func (s stretch) written(grid chart.Grid) Point {
	point := s.point
	point.Time = math.Round(point.Time)
	point.Beat = math.Round(point.Beat*1e6) / 1e6
	point.Metre = max(1, int(math.Round(float64(grid.BarTicks(s.beats[0].metre))/s.beats[0].snapTicks)))
	return point
}

// place decides where a row of a stretch is written.
func (f *Fit) place(s stretch, r row) {
	const rounding = 0.5 // of the point's time
	at, ok := s.snap(r, rounding)
	if !ok || f.Timing.Unsnap(math.Round(at)) >= 1 { // it may have come under another point
		at, ok = f.snapNear(r.time, playedMove+rounding)
	}
	if !ok || r.leavesAudioAt(at+rounding) {
		at = r.time
	}
	at = math.Round(at)
	if f.Timing.Unsnap(at) >= SnapLimit {
		f.Missed = append(f.Missed, r.songTime)
	}
	f.starts[r.songTime] = at
}

// snapNear is Point.plainSnap under the point that is in force at a time. The next point is a snap too.
func (f *Fit) snapNear(at, reach float64) (snapped float64, ok bool) {
	i := f.Timing.indexAt(at)
	snapped, ok = f.Timing[i].plainSnap(at, reach)
	if i+1 < len(f.Timing) {
		if next := f.Timing[i+1].Time; next-at <= reach || math.Round(snapped) >= next {
			return next, next-at <= reach
		}
	}
	return snapped, ok
}

// nextStretch returns the stretch that starts with the first of beats.
func nextStretch(beats []*beat) stretch {
	if beats[0].steady {
		if exact := exactStretch(reachOf(beats)); len(exact.beats) > 0 {
			return exact
		}
	}
	// In a steady tempo, a bar with stray notes is fitted by itself, so that the bars after it stay exact.
	if beats[0].steady {
		return longestStretch(firstBar(beats))
	}
	s := longestStretch(reachOf(beats))
	// Ending in the middle of a bar costs a point, which is saved if that whole bar can start the next stretch.
	if lastBar := startOfBar(beats, len(s.beats)); lastBar > 0 && lastBar < len(s.beats) {
		if _, ok := fitAll(firstBar(beats[lastBar:])); ok {
			s.beats = s.beats[:lastBar]
		}
	}
	return s
}

// reachOf returns those of beats that a point at the first can cover. One in the middle of a bar ends with that bar,
// so that the next point puts osu!'s bar lines right again.
func reachOf(beats []*beat) []*beat {
	if beats[0].isDownbeat() {
		return beats
	}
	return firstBar(beats)
}

// exactStretch returns the whole bars at the start of some steady beats whose rows fit the song's own tempo.
func exactStretch(beats []*beat) stretch {
	first, last := beats[0], beats[len(beats)-1]
	s := stretch{point: first.pointThrough(first.time, last.endTick, last.end), beats: beats, exact: true}
	for i, b := range beats {
		if s.missesIn(b) > 0 {
			s.beats = beats[:startOfBar(beats, i)]
			break
		}
	}
	return s
}

// longestStretch returns the most of beats that one point can cover. That is at least one, even if some of its rows miss.
func longestStretch(beats []*beat) stretch {
	best, ok := fitAll(beats[:1])
	if !ok {
		best = fitMost(beats[0])
	}
	// Fitting is nearly monotonic, so the count is doubled until it fails, and then bisected.
	for tooMany := len(beats) + 1; len(best.beats)+1 < tooMany; {
		count := min(2*len(best.beats), len(beats))
		if tooMany <= len(beats) {
			count = (len(best.beats) + tooMany) / 2
		}
		if longer, ok := fitAll(beats[:count]); ok {
			best = longer
		} else {
			tooMany = count
		}
	}
	return best
}

// fitAll looks for a point under which every row of beats is near a snap.
func fitAll(beats []*beat) (_ stretch, ok bool) {
	for _, n := range nudges {
		s := n.stretchOver(beats)
		if !slices.ContainsFunc(beats, func(b *beat) bool { return s.missesIn(b) > 0 }) {
			return s, true
		}
	}
	return stretch{}, false
}

// fitMost returns the point under which the fewest rows of one beat miss.
func fitMost(b *beat) (best stretch) {
	fewest := math.MaxInt
	for _, n := range nudges {
		s := n.stretchOver([]*beat{b})
		if misses := s.missesIn(b); misses < fewest {
			best = s
			fewest = misses
		}
	}
	return best
}

// missesIn returns how many of a beat's rows are too far from their snaps. If the beat itself is too far
// from the song's, they all are: they would be on snaps only by chance.
func (s stretch) missesIn(b *beat) (misses int) {
	if math.Abs(s.beats[0].timeOf(s.point, float64(b.tick))-b.time) > 2*b.leeway() {
		return len(b.rows)
	}
	for _, r := range b.rows {
		if _, ok := s.snap(r, 0); !ok {
			misses++
		}
	}
	return misses
}

// snap returns the snap for one of the stretch's rows, and reports whether it is near enough, given some slack.
func (s stretch) snap(r row, slack float64) (at float64, ok bool) {
	if r.written {
		at = s.beats[0].timeOf(s.point, r.tick)
		ok = math.Abs(at-r.time) <= writtenMove+slack
	} else {
		at, ok = s.point.plainSnap(r.time, playedMove+slack)
	}
	if !ok && s.exact {
		at = s.point.nearestSnap(r.time, finestPlainDivisors)
		if math.Abs(at-r.time) > steadyMove+slack { // an odd snap is better than a tempo that the song does not have
			at = s.point.nearestSnap(r.time, divisors)
		}
		ok = math.Abs(at-r.time) <= steadyMove+slack
	}
	return at, ok && at >= s.point.Time-slack && !r.leavesAudioAt(at+slack)
}

// nudge moves the two ends of a stretch off the song's beats, each by so many steps.
type nudge struct{ start, end int }

// nudges lists them all, from those that change the place and the tempo least.
var nudges = func() (all []nudge) {
	for start := -nudgeSteps; start <= nudgeSteps; start++ {
		for end := -nudgeSteps; end <= nudgeSteps; end++ {
			all = append(all, nudge{start, end})
		}
	}
	size := func(n nudge) int { return n.start*n.start + n.end*n.end + (n.start-n.end)*(n.start-n.end) }
	slices.SortStableFunc(all, func(a, b nudge) int { return cmp.Compare(size(a), size(b)) })
	return all
}()

func (n nudge) stretchOver(beats []*beat) stretch {
	first, last := beats[0], beats[len(beats)-1]
	start := first.time + first.leeway()*float64(n.start)/nudgeSteps
	end := last.end + last.leeway()*float64(n.end)/nudgeSteps
	return stretch{point: first.pointThrough(start, last.endTick, end), beats: beats}
}

// firstBar returns those of beats that are in the same bar as the first.
func firstBar(beats []*beat) []*beat {
	count := 1
	for count < len(beats) && !beats[count].isDownbeat() {
		count++
	}
	return beats[:count]
}

// startOfBar returns the index of the first beat in the bar of the beat at an index. The end of the list is a bar line.
func startOfBar(beats []*beat, index int) int {
	for index > 0 && index < len(beats) && !beats[index].isDownbeat() {
		index--
	}
	return index
}
