package coach

import (
	"math"
	"time"
)

// How a drill moves.
const (
	slowestSpeed = 0.3
	smallStep    = 0.05 // every speed is a multiple of it
	largeStep    = 0.1

	// These are accuracies of the worst bar of a pass, as Clean is.
	flawless = 0.98 // from here up, the speed rises by two large steps; from Clean up, by one
	failed   = 0.7  // below this, it falls by a large step

	mostStalls   = 3  // after so many passes in a row between failed and Clean, it falls by a small step
	mostPasses   = 12 // after so many passes at one passage, the drill moves on and returns later
	mostDeferred = 3  // how many such passages wait at a time
	readBars     = 16 // how many untried bars are read through at a time
	joinGap      = 2  // a neighbour that is more bars away than this is not joined
)

// Stage is what a drill is doing with its bars.
type Stage uint8

// The stages of a drill.
const (
	Read    Stage = iota // playing bars that have never been tried, to find the weak ones
	Build                // bringing a passage up to speed
	Join                 // playing it with its neighbours
	Perform              // playing the whole song, as nothing is left to drill
)

// Verdict is what a drill made of a pass.
type Verdict uint8

// The verdicts.
const (
	Again  Verdict = iota // the same once more
	Faster                // it was clean
	Slower                // it was too hard
	Joined                // it was clean at full speed, and its neighbours are added
	Onward                // the drill has moved to other bars
)

// Drill is the coach's plan, pass by pass: play Bars at Speed, and report with Passed.
type Drill struct {
	Bars
	Speed float64
	Stage Stage

	coach    *Coach
	passes   int    // at this passage
	stalls   int    // passes in a row that left the speed as it was
	deferred []Bars // passages that the drill has given up for the moment
}

// Drill starts a drill on whatever needs it most.
func (c *Coach) Drill(now time.Time) *Drill {
	d := &Drill{coach: c}
	d.moveOn(now)
	return d
}

// DrillOn starts a drill on a given passage.
func (c *Coach) DrillOn(passage Passage) *Drill {
	d := &Drill{coach: c}
	d.build(passage)
	return d
}

// Passed records a whole pass through the drill's bars, and sets the next one.
func (d *Drill) Passed(now time.Time, attempts ...Attempt) Verdict {
	d.coach.Record(attempts...)
	d.passes++
	if d.Stage == Build {
		if verdict := d.continueBuilding(attempts); verdict != Onward {
			return verdict
		}
	}
	before := d.Bars
	d.moveOn(now)
	if d.Bars == before && d.Stage == Perform {
		return Again
	}
	return Onward
}

// continueBuilding sets the next pass at the passage in hand. It returns Onward if there is to be none.
func (d *Drill) continueBuilding(attempts []Attempt) Verdict {
	worst := 1.0
	speed := math.Inf(1)
	for _, a := range attempts {
		worst = min(worst, a.Accuracy)
		speed = min(speed, a.Speed)
	}
	switch {
	case worst >= Clean && speed >= 1:
		if wider := d.coach.withNeighbours(d.Bars); wider != d.Bars {
			d.start(Join, wider, 1)
			return Joined
		}
	case d.passes < mostPasses:
		return d.adjustSpeed(worst, speed)
	default:
		if len(d.deferred) == mostDeferred {
			d.deferred = d.deferred[1:]
		}
		d.deferred = append(d.deferred, d.Bars)
	}
	return Onward
}

// adjustSpeed sets the speed that follows a pass, from its speed and the accuracy of its worst bar.
func (d *Drill) adjustSpeed(worst, speed float64) Verdict {
	change := 0.0
	stalls := 0
	switch {
	case worst >= flawless:
		change = 2 * largeStep
	case worst >= Clean:
		change = largeStep
	case worst < failed:
		change = -largeStep
	case d.stalls+1 == mostStalls:
		change = -smallStep
	default:
		stalls = d.stalls + 1
	}
	d.stalls = stalls
	d.Speed = roundSpeed(speed + change)
	switch {
	case change > 0:
		return Faster
	case change < 0 && d.Speed < speed:
		return Slower
	}
	return Again
}

// moveOn chooses the next bars: weak ones, then untried ones, then deferred ones, then the whole song.
func (d *Drill) moveOn(now time.Time) {
	if weak := d.coach.weakest(1, d.deferred, now); len(weak) > 0 {
		d.build(weak[0])
		return
	}
	if untried, ok := d.coach.firstUntried(); ok {
		d.start(Read, untried, 1)
		return
	}
	if len(d.deferred) > 0 {
		d.deferred = nil
		d.moveOn(now)
		return
	}
	d.start(Perform, d.coach.allBars(), 1)
}

func (d *Drill) build(passage Passage) {
	speed := roundSpeed(passage.Speed)
	if passage.Speed >= rusty { // it is so near to full speed that it may well be clean at once
		speed = 1
	}
	d.start(Build, passage.Bars, speed)
}

func (d *Drill) start(stage Stage, bars Bars, speed float64) {
	d.Stage = stage
	d.Bars = bars
	d.Speed = speed
	d.passes = 0
	d.stalls = 0
}

// roundSpeed returns the nearest speed that a drill uses.
func roundSpeed(speed float64) float64 {
	const steps = 1 / smallStep
	return min(max(math.Round(speed*steps)/steps, slowestSpeed), 1)
}
