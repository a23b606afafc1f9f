package transcribe

import (
	"cmp"
	"math"
	"slices"
	"time"
)

// division is a way to cut a beat into equal steps. Costs are in the units of a logarithm of odds:
// a rhythm that costs 1 more is written only if it explains the timing e times as well.
type division struct {
	steps  int
	cost   float64
	tuplet bool
}

// leastCost returns what the division would cost if some moments were exactly on its steps.
// Fives and sevens are only for runs: with gaps in them, nobody can count them.
func (d division) leastCost(moments []moment) float64 {
	if d.steps == 5 || d.steps == 7 {
		for staff := range MostStaves {
			if count := strikesOn(staff, moments); count > 1 && count < d.steps {
				return math.Inf(1)
			}
		}
	}
	return d.cost + emptyStepCost*float64(max(0, d.steps-len(moments)))
}

func strikesOn(staff int, moments []moment) (count int) {
	for _, m := range moments {
		if m.strikes[staff] != nil {
			count++
		}
	}
	return count
}

// The divisions of a beat, from the cheapest.
var (
	simpleDivisions = []division{
		{1, 0, false}, {2, 0.6, false}, {4, 1.4, false}, {3, 1.7, true}, {8, 3.2, false}, {6, 3.4, true},
		{5, 6, true}, {7, 7.5, true}, {12, 7.5, true}, {16, 7.5, false},
	}
	compoundDivisions = []division{
		{1, 0, false}, {3, 0.6, false}, {6, 1.8, false}, {2, 3.5, false}, {12, 4, false}, {9, 6, true}, {4, 6.5, false},
		{18, 8, true}, {24, 8, false},
	}
)

const (
	mostSteps = 24

	emptyStepCost  = 0.3     // for each step on which no note starts, since even runs are likelier than broken ones
	changeCost     = 1.6     // of going from plain notes to tuplets, or back
	polyrhythmCost = 3.5     // of dividing a beat differently on each staff
	offbeatSlack   = 0.5     // the doublings of a note's length that are free
	graceCost      = 2.5     // of writing two strikes of one staff at one position
	graceGap       = 30 * ms // and for each such time between them, 1 more
	togetherCost   = 0.5     // of writing strikes of different staves at one position

	mostEarly = 3        // moments that may be written on the beat after them
	earliest  = 220 * ms // before that beat
)

// moment is the strikes of all staves that are heard as one.
type moment struct {
	time    time.Duration
	lasts   time.Duration // until the next strike on its staff; the longer, if it is on two
	jitter  float64       // how far from its written place it is likely to be, in nanoseconds
	strikes [MostStaves]*strike
}

// rhythm is how one beat is written.
type rhythm struct {
	steps [MostStaves]int
	apart bool // each staff has its own division
}

// path is the cheapest way found to write all the beats before some beat.
type path struct {
	cost     float64
	first    int  // the index of the moment that the next beat starts with
	tuplets  bool // the latest divided beat was in tuplets
	rhythm   rhythm
	previous *path
}

// quantise gives every strike its position. It finds the cheapest way through the beats, where each beat chooses
// its division and whether the moments just before it are its own.
func quantise(staves [][]strike, m *metre, s style) {
	moments := momentsOf(staves, s)
	f := fitter{style: s}
	paths := []*path{{}}
	for i := range m.beats {
		var next []*path
		for _, end := range beatEnds(moments, m, i) {
			next = f.extend(next, paths, &m.beats[i], moments, end)
		}
		paths = next
	}
	last := slices.MinFunc(paths, func(a, b *path) int { return cmp.Compare(a.cost, b.cost) })
	for i := len(m.beats) - 1; i >= 0; i-- {
		f.place(&m.beats[i], moments[last.previous.first:last.first], last.rhythm)
		last = last.previous
	}
}

func momentsOf(staves [][]strike, s style) []moment {
	var alone []moment
	for staff := range staves {
		for i := range staves[staff] {
			one := moment{time: staves[staff][i].time}
			if i+1 < len(staves[staff]) {
				one.lasts = staves[staff][i+1].time - one.time
			}
			one.strikes[staff] = &staves[staff][i]
			alone = append(alone, one)
		}
	}
	slices.SortStableFunc(alone, func(a, b moment) int { return cmp.Compare(a.time, b.time) })
	joined := alone[:0]
	for _, next := range alone {
		if len(joined) > 0 {
			last := &joined[len(joined)-1]
			if next.time-last.time <= s.chordSpread*3/2 && !last.sharesStaff(&next) {
				last.time = (last.time + next.time) / 2
				last.lasts = max(last.lasts, next.lasts)
				last.strikes = [MostStaves]*strike{cmp.Or(last.strikes[0], next.strikes[0]), cmp.Or(last.strikes[1], next.strikes[1])}
				continue
			}
		}
		joined = append(joined, next)
	}
	for i := range joined {
		rubato := min(s.rubato*float64(usualGap(joined, i)), float64(nearestGap(joined, i))/2)
		joined[i].jitter = max(float64(s.jitter), rubato)
	}
	return joined
}

// nearestGap returns the time from a moment to its nearer neighbour.
func nearestGap(moments []moment, index int) time.Duration {
	gap := time.Duration(math.MaxInt64)
	for i := max(1, index); i <= index+1 && i < len(moments); i++ {
		gap = min(gap, moments[i].time-moments[i-1].time)
	}
	return gap
}

// usualGap returns the median time between the moments around one.
func usualGap(moments []moment, index int) time.Duration {
	const each, longest = 3, 600 * ms
	gaps := make([]time.Duration, 0, 2*each)
	for i := max(1, index-each+1); i <= index+each && i < len(moments); i++ {
		gaps = append(gaps, moments[i].time-moments[i-1].time)
	}
	if len(gaps) == 0 {
		return longest
	}
	slices.Sort(gaps)
	return min(gaps[len(gaps)/2], longest)
}

func (m *moment) sharesStaff(other *moment) bool {
	return m.strikes[0] != nil && other.strikes[0] != nil || m.strikes[1] != nil && other.strikes[1] != nil
}

// beatEnds returns the indices of the moments that the beat after a beat may start with.
func beatEnds(moments []moment, m *metre, beat int) []int {
	if beat == len(m.beats)-1 {
		return []int{len(moments)}
	}
	line := m.beats[beat+1].time
	onTime, _ := slices.BinarySearchFunc(moments, line, func(m moment, t time.Duration) int { return cmp.Compare(m.time, t) })
	ends := []int{onTime}
	for i := onTime - 1; i >= max(0, onTime-mostEarly) && line-moments[i].time <= min(earliest, m.beats[beat].span/3); i-- {
		ends = append(ends, i)
	}
	return ends
}

// extend adds to next the cheapest paths on which a beat ends before a moment: one in tuplets, and one not.
func (f *fitter) extend(next, paths []*path, b *beat, moments []moment, end int) []*path {
	var best [2]*path
	var options []option
	fitted := -1 // the first moment of those that options are for
	for _, from := range paths {
		if from.first > end {
			continue
		}
		if from.first != fitted {
			fitted = from.first
			options = f.options(b, moments[from.first:end])
		}
		for _, o := range options {
			candidate := path{cost: from.cost + o.cost, first: end, tuplets: from.tuplets, rhythm: o.rhythm, previous: from}
			if o.divided && o.tuplets != from.tuplets {
				candidate.cost += changeCost
				candidate.tuplets = o.tuplets
			}
			kind := 0
			if candidate.tuplets {
				kind = 1
			}
			if best[kind] == nil || candidate.cost < best[kind].cost {
				best[kind] = new(candidate)
			}
		}
	}
	for _, p := range best {
		if p != nil {
			next = append(next, p)
		}
	}
	return next
}

// option is a rhythm for a beat, and what it costs.
type option struct {
	rhythm
	cost             float64
	divided, tuplets bool
}

// fitter tries divisions on the moments of a beat. Its slices are memory to reuse.
type fitter struct {
	style  style
	found  []option
	staff  []moment
	before [][mostSteps]uint8 // for each moment and step, the step of the moment before it
}

// options returns the rhythms that are worth considering for a beat. They are good until the next call.
func (f *fitter) options(b *beat, moments []moment) []option {
	f.found = f.found[:0]
	cheapest := math.Inf(1)
	for _, d := range f.divisions(b) {
		if d.leastCost(moments) <= cheapest+2*changeCost && f.allows(b, d) {
			cost, _ := f.fit(b, moments, d.steps)
			cheapest = min(cheapest, cost+d.cost)
			f.found = append(f.found, option{rhythm{steps: [MostStaves]int{d.steps, d.steps}}, cost + d.cost, d.steps > 1, d.tuplet})
		}
	}
	if cheapest <= polyrhythmCost {
		return f.found
	}
	apart := option{rhythm: rhythm{apart: true}, cost: polyrhythmCost}
	for staff := range MostStaves {
		steps, cost := f.cheapestDivision(b, f.ofStaff(moments, staff))
		apart.steps[staff] = steps
		apart.cost += cost
	}
	f.found = append(f.found, apart)
	return f.found
}

func (f *fitter) cheapestDivision(b *beat, moments []moment) (steps int, cheapest float64) {
	cheapest = math.Inf(1)
	for _, d := range f.divisions(b) {
		if d.leastCost(moments) >= cheapest || !f.allows(b, d) {
			continue
		}
		if cost, _ := f.fit(b, moments, d.steps); cost+d.cost < cheapest {
			cheapest = cost + d.cost
			steps = d.steps
		}
	}
	return steps, cheapest
}

func (*fitter) divisions(b *beat) []division {
	if b.compound {
		return compoundDivisions
	}
	return simpleDivisions
}

func (f *fitter) allows(b *beat, d division) bool {
	steps := int64(d.steps)
	step := b.length / steps
	switch {
	case steps == 1:
		return true
	case b.length%steps != 0, step < f.style.shortestNote, b.span/time.Duration(steps) < f.style.shortestStep:
		return false
	case d.tuplet:
		return b.end-b.start == b.length
	}
	return step%sixtyFourth == 0
}

// ofStaff returns the moments of one staff alone. They are good until the next call.
func (f *fitter) ofStaff(moments []moment, staff int) []moment {
	f.staff = f.staff[:0]
	for _, m := range moments {
		if s := m.strikes[staff]; s != nil {
			own := moment{time: m.time, lasts: m.lasts, jitter: m.jitter}
			own.strikes[staff] = s
			f.staff = append(f.staff, own)
		}
	}
	return f.staff
}

// fit puts moments on a beat's steps in order, as cheaply as it can. It returns the cost and the last moment's
// step, and leaves the other steps in f.before.
func (f *fitter) fit(b *beat, moments []moment, steps int) (cost float64, lastStep int) {
	if len(moments) == 0 {
		return 0, 0
	}
	usable := int(((b.end-b.start)*int64(steps) + b.length - 1) / b.length)
	f.before = slices.Grow(f.before[:0], len(moments))[:len(moments)]
	var costs [mostSteps]float64 // of the moments so far, by the step of the latest
	for i := range moments {
		earlier, earlierStep := math.Inf(1), 0 // the cheapest with the moment before on an earlier step
		for step := range usable {
			same := costs[step]
			switch {
			case i == 0:
				costs[step] = emptyStepCost * float64(usable-1)
			case same+joinCost(&moments[i-1], &moments[i]) < earlier-emptyStepCost:
				costs[step] = same + joinCost(&moments[i-1], &moments[i])
				f.before[i][step] = uint8(step)
			default:
				costs[step] = earlier - emptyStepCost
				f.before[i][step] = uint8(earlierStep)
			}
			costs[step] += timingCost(float64(moments[i].time-b.time-b.span*time.Duration(step)/time.Duration(steps)) / moments[i].jitter)
			costs[step] += f.offbeatCost(b, moments[i].lasts, step, steps)
			if same < earlier {
				earlier = same
				earlierStep = step
			}
		}
	}
	cost = slices.Min(costs[:usable])
	return cost, slices.Index(costs[:usable], cost)
}

// offbeatCost is the cost of a long note on a weak step. Long notes mostly start on strong ones, and are then
// written without ties.
func (f *fitter) offbeatCost(b *beat, lasts time.Duration, step, steps int) float64 {
	if step == 0 || f.style.offbeatCost == 0 {
		return 0
	}
	grain := step // becomes the steps in the longest value that is in step with this one
	for rest := steps; rest > 0; {
		grain, rest = rest, grain%rest
	}
	suggested := b.span * time.Duration(grain) / time.Duration(steps)
	return f.style.offbeatCost * max(0, math.Log2(float64(min(lasts, b.span))/float64(suggested))-offbeatSlack)
}

// timingCost is the cost of a note that is some jitters from its place. It follows Student's t distribution with
// four degrees of freedom, so one wild note does not decide a beat's rhythm.
func timingCost(jitters float64) float64 { return 2.5 * math.Log(1+jitters*jitters/4) }

func joinCost(a, b *moment) float64 {
	if !a.sharesStaff(b) {
		return togetherCost
	}
	return graceCost + float64(b.time-a.time)/float64(graceGap)
}

// place sets the positions of a beat's strikes.
func (f *fitter) place(b *beat, moments []moment, r rhythm) {
	if !r.apart {
		f.placeOnSteps(b, moments, r.steps[0])
		return
	}
	for staff, steps := range r.steps {
		f.placeOnSteps(b, f.ofStaff(moments, staff), steps)
	}
}

func (f *fitter) placeOnSteps(b *beat, moments []moment, steps int) {
	_, step := f.fit(b, moments, steps)
	for i, m := range slices.Backward(moments) {
		for _, s := range m.strikes {
			if s != nil {
				s.position = b.start + b.length*int64(step)/int64(steps)
			}
		}
		step = int(f.before[i][step])
	}
}
