package feature

import (
	"github.com/stavefall/stavefall/chart/internal/fixed"
	"github.com/stavefall/stavefall/internal/numeric"
)

// The scores that the network gives an onset, as log-odds.
const (
	Beat     = iota // that it is on a beat
	Downbeat        // that it starts a bar, given that it is on a beat
)

// Rhythm describes onsets to the network that finds beats.
type Rhythm struct {
	onsets  []Onset
	totals  []totals // over the onsets before each, and over all
	logGaps []int    // before each onset, and after the last
}

// totals are running sums, so that the mean of any window of onsets takes one subtraction.
type totals struct {
	logGap, count, velocity, logLength int
	chroma                             chroma
}

// RhythmOf prepares to describe onsets, of which there must be at least one.
func RhythmOf(onsets []Onset) Rhythm {
	r := Rhythm{onsets: onsets, totals: make([]totals, len(onsets)+1), logGaps: make([]int, len(onsets)+1)}
	r.logGaps[0] = logTime(longest)
	for i := range onsets {
		o := &onsets[i]
		r.logGaps[i+1] = logTime(longest)
		if i+1 < len(onsets) {
			r.logGaps[i+1] = logTime(onsets[i+1].start - o.start)
		}
		sum := r.totals[i]
		sum.logGap += r.logGaps[i+1]
		sum.count += o.count
		sum.velocity += o.totalVelocity
		sum.logLength += logTime(o.longest)
		for class, weight := range o.chroma {
			sum.chroma[class] += weight
		}
		r.totals[i+1] = sum
	}
	return r
}

// Len returns how many onsets there are.
func (r Rhythm) Len() int { return len(r.onsets) }

// How many onsets on either side are an onset's neighbours, and the passage that it is in.
const (
	nearOnsets    = 8
	passageOnsets = 128
	searchOnsets  = 32 // how far to look for another onset of some kind
)

// Describe appends the features of onset i.
func (r Rhythm) Describe(features []float32, i int) []float32 {
	near := r.meansAround(i, nearOnsets)
	features = r.describeTiming(features, i, near)
	features = r.describeWeight(features, i, near)
	features = r.describeLine(features, i, near)
	features = r.describeHarmony(features, i)
	o := &r.onsets[i]
	for _, velocity := range o.drums {
		features = append(features, scaled(int(velocity), 64))
	}
	return append(features, flag(o.pedalLifted), flag(o.pedalPressed))
}

// means describes a window of onsets.
type means struct{ logGap, logCount, velocity, logLength int }

func (r Rhythm) meansAround(i, reach int) means {
	from, to := max(0, i-reach), min(len(r.onsets), i+reach+1)
	first, last := &r.totals[from], &r.totals[to]
	onsets, notes := to-from, last.count-first.count
	return means{
		logGap:    (last.logGap - first.logGap) / onsets,
		logCount:  fixed.Log2(notes) - fixed.Log2(onsets),
		velocity:  (last.velocity - first.velocity) / max(1, notes),
		logLength: (last.logLength - first.logLength) / onsets,
	}
}

// at returns onset i, or the nearest that there is.
func (r Rhythm) at(i int) *Onset { return &r.onsets[numeric.Clamp(i, 0, len(r.onsets)-1)] }

func (r Rhythm) describeTiming(features []float32, i int, near means) []float32 {
	const (
		double = fixed.Octave
		triple = fixed.Octave * 1585 / 1000
		leeway = fixed.Octave / 2
	)
	before, after := r.logGaps[i], r.logGaps[i+1]
	passage := r.meansAround(i, passageOnsets)
	change := after - before
	features = append(features,
		octaves(before-usualTime), octaves(after-usualTime),
		octaves(near.logGap-usualTime), octaves(passage.logGap-usualTime), octaves(passage.logLength-usualTime),
		scaled(change, fixed.Octave/8), scaled(after-near.logGap, fixed.Octave/2),
	)
	for _, ratio := range [...]int{-triple, -double, 0, double, triple} {
		features = append(features, nearness(change-ratio, leeway))
	}
	return features
}

// describeWeight tells how full, long and loud an onset is.
func (r Rhythm) describeWeight(features []float32, i int, near means) []float32 {
	o := &r.onsets[i]
	velocity := func(v int) float32 {
		if o.count == 0 {
			return 0
		}
		return scaled(v-near.velocity, 12)
	}
	held, released, lowestHeld := 0, 0, 127
	const releaseLeeway = 60
	for j := max(0, i-2*nearOnsets); j < i; j++ {
		earlier := &r.onsets[j]
		if end := earlier.start + earlier.longest; end > o.start+releaseLeeway {
			held++
		} else if end > o.start-2*releaseLeeway {
			released++
		}
		if earlier.start+earlier.lowLength > o.start+releaseLeeway {
			lowestHeld = min(lowestHeld, earlier.low)
		}
	}
	after := r.logGaps[i+1]
	return append(features,
		flag(o.count == 0), flag(o.count == 1), scaled(fixed.Log2(o.count), fixed.Octave), scaled(fixed.Log2(o.count)-near.logCount, fixed.Octave),
		octaves(logTime(o.longest)-usualTime), octaves(logTime(o.longest)-near.logLength), octaves(logTime(o.totalLength)-near.logLength),
		octaves(logTime(o.lowLength)-after), octaves(logTime(o.highLength)-after),
		velocity(o.loudest), velocity(o.lowVelocity), velocity(o.totalVelocity/max(1, o.count)),
		scaled(held, 2), scaled(released, 2), flag(lowestHeld < o.low),
	)
}

// describeLine tells how the bass and the top line move, and whether they go round a figure.
func (r Rhythm) describeLine(features []float32, i int, near means) []float32 {
	o, before := r.at(i), r.at(i-1)
	lowest, highest := o.low, o.high
	for j := i - nearOnsets; j <= i+nearOnsets; j++ {
		lowest = min(lowest, r.at(j).low)
		highest = max(highest, r.at(j).high)
	}
	features = append(features,
		scaled(o.low-middleC, 12), scaled(o.high-middleC-12, 12), scaled(o.high-o.low, 12),
		scaled(o.low-before.low, 12), scaled(o.high-before.high, 12), scaled(o.high-before.high, 1),
		flag(o.low == before.low), flag(o.high == before.high),
		scaled(o.low-lowest, 8), scaled(highest-o.high, 8),
	)
	for _, direction := range [...]int{-1, 1} {
		bass, top := r.nextInRegister(i, direction)
		features = append(features,
			octaves(logTime(numeric.Abs(bass.start-o.start))-near.logGap-fixed.Octave), flag(bass.low%12 == o.low%12),
			octaves(logTime(numeric.Abs(top.start-o.start))-near.logGap-fixed.Octave),
		)
	}
	for _, period := range [...]int{2, 3, 4, 6, 8} {
		echo, beforeEcho := r.at(i-period), r.at(i-period-1)
		moveChange := numeric.Abs((o.high - before.high) - (echo.high - beforeEcho.high))
		features = append(features, nearness(moveChange, 4), flag(echo.high == o.high && echo.low == o.low))
	}
	return features
}

// nextInRegister returns the nearest onsets in a direction whose bass is about as low as that of onset i,
// and whose top is about as high. Where there is none, it returns the furthest that it looked at.
func (r Rhythm) nextInRegister(i, direction int) (bass, top *Onset) {
	const register = 5 // semitones
	o := &r.onsets[i]
	nearest := func(matches func(*Onset) bool) *Onset {
		for distance := 1; ; distance++ {
			other := r.at(i + direction*distance)
			if distance == searchOnsets || other.count > 0 && matches(other) {
				return other
			}
		}
	}
	bass = nearest(func(other *Onset) bool { return other.low <= o.low+register })
	top = nearest(func(other *Onset) bool { return other.high >= o.high-register })
	return bass, top
}

// describeHarmony tells how much the harmony changes at an onset, over windows of several sizes.
func (r Rhythm) describeHarmony(features []float32, i int) []float32 {
	for _, onsets := range [...]int{1, 2, 4, 8} {
		features = append(features, r.harmonyChange(max(0, i-onsets), i, min(len(r.onsets), i+onsets)))
	}
	start := r.onsets[i].start
	from, to := i, i+1
	for _, window := range [...]int{400, 1000, 2000} {
		for from > 0 && start-r.onsets[from-1].start <= window {
			from--
		}
		for to < len(r.onsets) && r.onsets[to].start-start < window {
			to++
		}
		features = append(features, r.harmonyChange(max(0, min(from, i-1)), i, to))
	}
	return features
}

// harmonyChange compares the pitch classes of the onsets from one up to middle with those from middle up to another.
func (r Rhythm) harmonyChange(from, middle, to int) float32 {
	first, between, last := &r.totals[from].chroma, &r.totals[middle].chroma, &r.totals[to].chroma
	beforeTotal, afterTotal := 1, 1
	for class := range between {
		beforeTotal += between[class] - first[class]
		afterTotal += last[class] - between[class]
	}
	shared := 0 // out of the product of the totals
	for class := range between {
		shared += min((between[class]-first[class])*afterTotal, (last[class]-between[class])*beforeTotal)
	}
	whole := beforeTotal * afterTotal
	return scaled(2*whole-4*shared, whole)
}
