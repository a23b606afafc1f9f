package coach

import (
	"iter"
	"math"
	"time"

	"github.com/stavefall/stavefall/chart"
)

// How a drill moves within a passage.
const (
	slowestSpeed  = 0.3
	slowSpeed     = 0.6  // at which the notes and the hands are learnt
	togetherSpeed = 0.5  // at which they are put together
	smallStep     = 0.05 // every speed is a multiple of it
	largeStep     = 0.1

	// These are accuracies, as Clean is.
	flawless = 0.98 // after a pass whose worst bar reaches it, the speed rises by two large steps
	failed   = 0.7  // after a pass whose worst bar reaches it, the speed does not fall at once

	mostStalls     = 3  // after so many passes in a row between failed and Clean, the speed may fall
	mostStepPasses = 6  // after so many passes at the notes or at one hand, the drill takes the next step anyway
	mostPasses     = 12 // after so many passes with both hands, the drill moves on and returns later

	// From fewestPasses on, the drill shrinks or stretches its passage if that is worth this many times as much.
	worthRefocusing = 1.1
	fewestPasses    = 2
)

// Stage is what a drill is doing with its bars.
type Stage uint8

// The stages of a drill. A passage goes from Notes to Join, and skips those that the player does not need.
const (
	Read      Stage = iota // playing bars that have never been tried or are due, to find the weak ones
	Notes                  // finding the keys, in wait mode
	RightHand              // playing that hand alone
	LeftHand               // playing that hand alone
	Slow                   // putting it together, slowly
	Build                  // bringing it up to speed
	Join                   // playing it with its neighbours
	Perform                // playing all that the drill was given, as nothing is left to drill
)

// Verdict is what a drill made of a pass.
type Verdict uint8

// The verdicts.
const (
	Again    Verdict = iota // the same once more
	Faster                  // the same, but faster
	Slower                  // it was too hard
	Joined                  // it is up to speed, and its neighbours are added
	Onward                  // the drill has moved to other bars
	NextStep                // the same bars, at a later stage
)

// Drill is the coach's plan, pass by pass: play Bars at Speed, with Hand and Wait, and report with Passed.
type Drill struct {
	Bars
	Speed float64
	Stage Stage
	// Given is the passage that the drill works on. It leaves it only once, to join the whole of it to its neighbours.
	Given Bars

	coach    *Coach
	passes   int          // at this passage, since its latest change of hands or of wait mode
	stalls   int          // passes in a row between failed and Clean
	deferred map[int]bool // the bars that the drill has given up for the moment, by number
	tidying  bool         // only slips are left to mend
	unjoined bool         // some of the given bars have been drilled since they were joined to their neighbours
}

// Drill starts a drill on some bars, wherever among them it is needed most.
func (c *Coach) Drill(given Bars, now time.Time) *Drill {
	d := c.newDrill(given)
	d.moveOn(now)
	return d
}

// DrillOn is Drill with one passage first. If that reaches beyond the given bars, they grow to hold it.
func (c *Coach) DrillOn(given Bars, passage Passage) *Drill {
	d := c.newDrill(Bars{min(given.First, passage.First), max(given.Last, passage.Last)})
	d.work(passage.Bars, Notes)
	if d.Stage == Build {
		d.Speed = roundSpeed(passage.Speed)
		if passage.Speed >= rusty { // it is so near to full speed that it may well be clean at once
			d.Speed = 1
		}
	}
	return d
}

// Resume is Drill for a drill that was left at some bars. If they still need work, it goes on with them.
func (c *Coach) Resume(given, at Bars, now time.Time) *Drill {
	d := c.newDrill(given)
	if given.Has(at.First) && given.Has(at.Last) && d.inHand(at) {
		d.work(at, Notes)
	} else {
		d.moveOn(now)
	}
	return d
}

func (c *Coach) newDrill(given Bars) *Drill {
	return &Drill{coach: c, Given: given, deferred: map[int]bool{}}
}

// Wait reports whether the next pass is in wait mode.
func (d *Drill) Wait() bool { return d.Stage == Notes }

// Hand returns the hand that plays the next pass alone, or NoHand if all of the chart is played.
func (d *Drill) Hand() chart.Hand {
	switch d.Stage {
	case RightHand:
		return chart.RightHand
	case LeftHand:
		return chart.LeftHand
	default:
		return chart.NoHand
	}
}

// Passed records a whole pass through the drill's bars, and sets the next one.
func (d *Drill) Passed(now time.Time, attempts ...Attempt) Verdict {
	d.coach.Record(attempts...)
	d.passes++
	before := *d
	pass := d.coach.sumUp(attempts)
	switch d.Stage {
	case Notes:
		if pass.keys >= knownKeys || d.coach.notes.Piano() && d.isStepDone() || d.passes >= mostStepPasses {
			d.work(d.Bars, RightHand)
		}
	case RightHand, LeftHand:
		d.afterOneHand(pass)
	case Slow, Build:
		d.afterBuilding(pass, now)
	case Read, Join, Perform:
		d.moveOn(now)
	}
	return d.verdictSince(before)
}

func (d *Drill) verdictSince(before Drill) Verdict {
	switch {
	case d.Stage == Join && before.Stage != Join:
		return Joined
	case d.Bars != before.Bars:
		return Onward
	case d.Stage != before.Stage && (before.Stage != Slow || d.Stage != Build):
		return NextStep
	case d.Speed > before.Speed:
		return Faster
	case d.Speed < before.Speed:
		return Slower
	}
	return Again
}

// passSummary is how a pass went as a whole.
type passSummary struct {
	speed    float64
	worst    float64 // the accuracy of its worst bar
	accuracy float64 // the mean over its notes
	keys     float64 // likewise
}

func (c *Coach) sumUp(attempts []Attempt) passSummary {
	pass := passSummary{speed: math.Inf(1), worst: 1}
	notes := 0.0
	for _, a := range attempts {
		pass.speed = min(pass.speed, a.Speed)
		pass.worst = min(pass.worst, a.Accuracy)
		if i, found := c.index(a.Bar); found {
			weight := float64(c.bars[i].notesOf(a.Hand))
			pass.accuracy += weight * a.Accuracy
			pass.keys += weight * a.Keys
			notes += weight
		}
	}
	pass.accuracy /= max(1, notes)
	pass.keys /= max(1, notes)
	return pass
}

// isStepDone reports whether the history now shows that the passage no longer needs its step.
// A drill that resumes goes by the same, and so comes back to the step that it was left at.
func (d *Drill) isStepDone() bool {
	first, last := d.coach.indexes(d.Bars)
	return d.coach.firstStep(d.Stage, first, last) != d.Stage
}

func (d *Drill) afterOneHand(pass passSummary) {
	switch {
	case d.isStepDone() || d.passes >= mostStepPasses:
		d.work(d.Bars, d.Stage+1)
	case pass.accuracy < failed:
		d.Speed = roundSpeed(pass.speed - largeStep)
	}
}

// afterBuilding sets the pass that follows one of both hands, in time.
func (d *Drill) afterBuilding(pass passSummary, now time.Time) {
	planner := d.planner()
	first, last := d.coach.indexes(d.Bars)
	weakest, unfinished := planner.weakest(first, last, func(int) bool { return false })
	switch {
	case !unfinished && pass.accuracy >= Clean && pass.speed >= 1:
		d.join(now)
	case d.passes >= mostPasses:
		for bar := d.First; bar <= d.Last; bar++ {
			d.deferred[bar] = true
		}
		d.moveOn(now)
	case !d.coach.notes.Piano() && d.Stage == Build && d.coach.needsNotes(d.coach.bars[first:last+1]):
		d.start(Notes, d.Bars, slowSpeed)
	default:
		same := planner.bestAt(first, last)
		d.adjustSpeed(pass, same.speed, planner.fromMisses > learnsFromMisses)
		if d.Stage == Slow && d.isStepDone() {
			d.Stage = Build
		} else if d.Stage == Build && unfinished && d.passes >= fewestPasses {
			d.refocus(planner, weakest, same)
		}
	}
}

// refocus changes to other bars around the weakest of the passage, if they are worth much more than the same again.
// A short passage is kept as it is, so that the player can see it through.
func (d *Drill) refocus(planner planner, weakest int, same plan) {
	short := shortestPassage
	if d.coach.notes.Piano() {
		short = longestPassage
	}
	if same.last-same.first < short {
		return
	}
	first, last := d.coach.indexes(d.Given)
	if other := planner.bestAround(weakest, first, last); other.worth > worthRefocusing*same.worth {
		d.Bars = d.coach.barsBetween(other.first, other.last)
		d.Speed = other.speed
	}
}

// adjustSpeed moves towards the speed that should teach most, but never against what the pass has just shown.
func (d *Drill) adjustSpeed(pass passSummary, best float64, missesTeach bool) {
	least := -2 * largeStep
	most := largeStep
	stalls := 0
	switch {
	case pass.worst >= flawless:
		least = 2 * largeStep
		most = least
	case pass.worst >= Clean:
		least = largeStep
	case pass.worst >= failed && d.stalls+1 < mostStalls:
		least = 0
		stalls = d.stalls + 1
	case pass.worst >= failed:
		least = -smallStep
	case pass.accuracy < failed && !missesTeach:
		most = 0
	}
	d.stalls = stalls
	d.Speed = roundSpeed(pass.speed + min(max(best-pass.speed, least), most))
}

// work starts on some bars, at the first step from a given one on that they need.
func (d *Drill) work(bars Bars, from Stage) {
	first, last := d.coach.indexes(bars)
	if first > last { // there are no notes in them
		d.start(Perform, bars, 1)
		return
	}
	d.unjoined = true
	switch stage := d.coach.firstStep(from, first, last); stage {
	case Build:
		d.start(Build, bars, d.planner().bestAt(first, last).speed)
	case Slow:
		d.start(Slow, bars, togetherSpeed)
	default:
		d.start(stage, bars, slowSpeed)
	}
}

func (d *Drill) planner() planner {
	p := d.coach.planner()
	p.tidying = d.tidying
	return p
}

func (d *Drill) start(stage Stage, bars Bars, speed float64) {
	d.Stage = stage
	d.Bars = bars
	d.Speed = speed
	d.passes = 0
	d.stalls = 0
}

// speeds yields the speeds that a drill uses, the fastest first.
func speeds() iter.Seq[float64] {
	return func(yield func(float64) bool) {
		for speed := 1.0; yield(speed) && speed > slowestSpeed; {
			speed = roundSpeed(speed - smallStep)
		}
	}
}

// roundSpeed returns the nearest speed that a drill uses.
func roundSpeed(speed float64) float64 {
	const steps = 1 / smallStep
	return min(max(math.Round(speed*steps)/steps, slowestSpeed), 1)
}
