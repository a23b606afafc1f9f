package bars

import (
	"math"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart/internal/fixed"
	"github.com/stavefall/stavefall/internal/numeric"
)

// Beats are tracked by the Viterbi algorithm. A path steps from cue to cue, and gains the odds of each.
// It pays for changing its tempo, and for beats on which nothing starts.
const (
	beatReward     = nat * 3 / 2 // for each beat on a cue
	silentBeatCost = 2 * nat
	pauseCost      = 8 * nat // the most that one step pays, so that a pause does not break the path
	hopelessCue    = -5 * nat
	trackingBeam   = 14 * nat // a path this far behind another through the same cue is given up

	// A path expects its beats to stray from its tempo as much as they have lately, within these limits.
	// So it holds a steady song tightly, and follows rubato loosely.
	leastStray  = fixed.Octave / 20
	mostStray   = fixed.Octave / 5
	strayMemory = 8 // beats
	tempoMemory = 4

	// Once the song's main tempo is known, a beat pays for each octave that it is further than this from it.
	tempoRange = fixed.Octave / 4
	tempoCost  = 3 * nat
)

const (
	quickestBeat = 180 * time.Millisecond
	slowestBeat  = 2400 * time.Millisecond

	tempoClasses   = 8 // to the octave. Of the paths through a cue, only the best of each class is followed
	tempoOctaves   = 4
	furtherCues    = 5   // how many more cues a step may reach, beyond those within two beats
	mostCuesInStep = 256 // which is more than two of the slowest beats can hold
)

// beatPath is the best way found to put beats on the cues so far, ending on one of them.
type beatPath struct {
	total     odds
	logPeriod int // of its recent beats, in milliseconds
	stray     int // how far the logarithm of a recent beat's length has been from that
	step      beatStep
	alive     bool
}

// beatStep is how a path reached a cue.
type beatStep struct {
	previous int32 // the step before, as an index into tracker.steps; -1 for none
	cue      int32
	beats    int32 // that it took
}

type tracker struct {
	cues       []cue
	mainPeriod int // as a logarithm; 0 if it is not known
	steps      []beatStep
	waiting    [mostCuesInStep][tempoClasses * tempoOctaves]beatPath // the paths that end on the coming cues
}

// trackBeats returns the times of the beats, from about the first cue to the last. There are none, or at least two.
func trackBeats(cues []cue) []time.Duration {
	likely := slices.DeleteFunc(slices.Clone(cues), func(c cue) bool { return c.beat < hopelessCue })
	beats := (&tracker{cues: likely}).track()
	if len(beats) < 2 {
		return nil
	}
	periods := make([]time.Duration, len(beats)-1)
	for i := range periods {
		periods[i] = beats[i+1] - beats[i]
	}
	slices.Sort(periods)
	return (&tracker{cues: likely, mainPeriod: logPeriod(periods[len(periods)/2])}).track()
}

func logPeriod(period time.Duration) int { return fixed.Log2(int(period / time.Millisecond)) }

func (t *tracker) track() []time.Duration {
	bestTotal := odds(math.MinInt64)
	bestStep := int32(-1)
	for i := range t.cues {
		if t.cues[i].time-t.cues[0].time < slowestBeat {
			t.start(i)
		}
		paths := &t.waiting[i%mostCuesInStep]
		leading := odds(math.MinInt64 / 2)
		for _, p := range paths {
			if p.alive {
				leading = max(leading, p.total)
			}
		}
		for _, p := range paths {
			if !p.alive || p.total < leading-trackingBeam {
				continue
			}
			step := int32(len(t.steps))
			t.steps = append(t.steps, p.step)
			t.extend(p, step)
			if t.cues[len(t.cues)-1].time-t.cues[i].time < slowestBeat && p.total > bestTotal && p.step.previous >= 0 {
				bestTotal = p.total
				bestStep = step
			}
		}
		clear(paths[:])
	}
	return t.beatsUpTo(bestStep)
}

// start begins a path at every tempo on a cue.
func (t *tracker) start(cue int) {
	for period := logPeriod(quickestBeat); period < logPeriod(slowestBeat); period += fixed.Octave / tempoClasses {
		step := beatStep{previous: -1, cue: int32(cue)}
		t.offer(beatPath{total: t.cues[cue].beat, logPeriod: period, stray: mostStray / 2, step: step})
	}
}

// extend offers a path, whose last step has the given index, to each cue that could be its next.
func (t *tracker) extend(p beatPath, step int32) {
	from := int(p.step.cue)
	further := 0
	for to := from + 1; to < min(len(t.cues), from+mostCuesInStep) && further <= furtherCues; to++ {
		gap := t.cues[to].time - t.cues[from].time
		excess := logPeriod(gap) - p.logPeriod
		if gap < quickestBeat || excess < -fixed.Octave && to+1 < len(t.cues) {
			continue
		}
		if excess > fixed.Octave {
			further++
		}
		beats := fixed.Round(excess)
		if beats == 2 && gap < slowestBeat { // or it may be one beat that is drawn out
			t.offer(t.stepped(p, beatStep{step, int32(to), 1}, excess))
		}
		t.offer(t.stepped(p, beatStep{step, int32(to), int32(beats)}, excess-fixed.Log2(beats)))
	}
}

// stepped returns a path after one more step, whose beats are longer than its tempo by a logarithm.
func (t *tracker) stepped(p beatPath, step beatStep, change int) beatPath {
	distance := numeric.Abs(change)
	cost := nat*odds(distance)/odds(p.stray) + silentBeatCost*odds(step.beats-1)
	if change > 0 {
		cost = min(cost, pauseCost)
	}
	if step.beats > 4 {
		cost = pauseCost
		change = 0
	}
	if t.mainPeriod > 0 {
		cost += tempoCost * odds(max(0, numeric.Abs(p.logPeriod+change-t.mainPeriod)-tempoRange)) / fixed.Octave
	}
	p.total += t.cues[step.cue].beat + beatReward - cost
	p.logPeriod += change / tempoMemory
	p.stray = numeric.Clamp(p.stray+(distance-p.stray)/strayMemory, leastStray, mostStray)
	p.step = step
	return p
}

// offer keeps a path if it is the best of its tempo that ends on its cue.
func (t *tracker) offer(p beatPath) {
	p.logPeriod = numeric.Clamp(p.logPeriod, quickestLogPeriod, slowestLogPeriod)
	p.alive = true
	kept := &t.waiting[p.step.cue%mostCuesInStep][(p.logPeriod-quickestLogPeriod)*tempoClasses/fixed.Octave]
	if !kept.alive || p.total > kept.total {
		*kept = p
	}
}

var quickestLogPeriod, slowestLogPeriod = logPeriod(quickestBeat), logPeriod(slowestBeat)

// beatsUpTo returns the beats of the path that ends with a step. Silent ones are spread evenly.
func (t *tracker) beatsUpTo(last int32) (beats []time.Duration) {
	for i := last; i >= 0; i = t.steps[i].previous {
		step := t.steps[i]
		end := t.cues[step.cue].time
		beats = append(beats, end)
		for silent := range step.beats - 1 {
			gap := end - t.cues[t.steps[step.previous].cue].time
			beats = append(beats, end-gap/time.Duration(step.beats)*time.Duration(silent+1))
		}
	}
	slices.Reverse(beats)
	return beats
}
