package coach

import (
	"math"
	"time"
)

// How a drill moves.
const (
	slowest   = 0.3
	step      = 0.05 // speeds are multiples of it
	rise      = 0.1  // after a clean pass, and twice that after a flawless one
	flawless  = 0.98
	failed    = 0.7 // a pass whose worst bar is below this lowers the speed by a rise
	patience  = 3   // passes in between, in a row, before the speed is lowered by a step
	longestGo = 12  // passes at one passage before it is rested
	resting   = 3   // passages that are left alone after that
	readAhead = 16  // bars that are read through at a time
	joinGap   = 2   // a neighbour further off than so many bars is not joined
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
	Slower                // it was too much
	Joined                // it was clean at full speed, and its neighbours are added
	Onward                // the drill has moved to other bars
)

// Drill is the coach's plan, pass by pass: play Bars at Speed, and report with Passed.
type Drill struct {
	Bars
	Speed float64
	Stage Stage

	coach          *Coach
	passes, stalls int
	rested         []Bars
}

// Drill starts on whatever needs it most.
func (c *Coach) Drill(now time.Time) *Drill {
	d := &Drill{coach: c}
	d.moveOn(now)
	return d
}

// DrillOn starts on a given passage.
func (c *Coach) DrillOn(passage Passage) *Drill {
	d := &Drill{coach: c}
	d.build(passage)
	return d
}

// Passed records a whole pass through the drill's bars, and sets the next one.
func (d *Drill) Passed(now time.Time, attempts ...Attempt) Verdict {
	d.coach.Record(attempts...)
	worst, speed := 1.0, math.Inf(1)
	for _, a := range attempts {
		worst, speed = min(worst, a.Accuracy), min(speed, a.Speed)
	}
	switch d.passes++; {
	case d.Stage != Build:
	case worst >= Clean && speed >= 1:
		if wider := d.coach.widen(d.Bars); wider != d.Bars {
			d.Bars, d.Speed, d.Stage = wider, 1, Join
			return Joined
		}
	case d.passes < longestGo:
		return d.adjust(worst, speed)
	default:
		d.rested = append(d.rested[max(0, len(d.rested)+1-resting):], d.Bars)
	}
	was := d.Bars
	if d.moveOn(now); d.Bars == was && d.Stage == Perform {
		return Again
	}
	return Onward
}

// adjust sets the speed that follows a pass.
func (d *Drill) adjust(worst, speed float64) Verdict {
	change, stalls := 0.0, 0
	switch {
	case worst >= flawless:
		change = 2 * rise
	case worst >= Clean:
		change = rise
	case worst < failed:
		change = -rise
	case d.stalls+1 == patience:
		change = -step
	default:
		stalls = d.stalls + 1
	}
	switch d.Speed, d.stalls = manageable(speed+change), stalls; {
	case change > 0:
		return Faster
	case change < 0 && d.Speed < speed:
		return Slower
	}
	return Again
}

func (d *Drill) moveOn(now time.Time) {
	c := d.coach
	if weak := c.weakest(1, d.rested, now); len(weak) > 0 {
		d.build(weak[0])
	} else if unread, ok := c.unread(); ok {
		d.Bars, d.Speed, d.Stage = unread, 1, Read
	} else if len(d.rested) > 0 {
		d.rested = nil
		d.moveOn(now)
	} else {
		d.Bars, d.Speed, d.Stage = c.whole(), 1, Perform
	}
}

func (d *Drill) build(passage Passage) {
	d.Bars, d.Speed, d.Stage, d.passes, d.stalls = passage.Bars, manageable(passage.Speed), Build, 0, 0
	if passage.Speed >= rusty { // so near that it may well go at once
		d.Speed = 1
	}
}

func manageable(speed float64) float64 {
	const steps = 1 / step
	return min(max(math.Round(speed*steps)/steps, slowest), 1)
}

// widen adds the nearest bar with notes on each side.
func (c *Coach) widen(bars Bars) Bars {
	if i, _ := c.index(bars.First); i > 0 && bars.First-c.bars[i-1].number <= joinGap {
		bars.First = c.bars[i-1].number
	}
	if i, _ := c.index(bars.Last + 1); i < len(c.bars) && c.bars[i].number-bars.Last <= joinGap {
		bars.Last = c.bars[i].number
	}
	return bars
}

// unread returns the first run of bars that have never been tried.
func (c *Coach) unread() (bars Bars, ok bool) {
	for _, b := range c.bars {
		switch {
		case ok && (b.skill > 0 || b.number >= bars.First+readAhead):
			return bars, true
		case ok:
			bars.Last = b.number
		case b.skill == 0:
			bars, ok = Bars{b.number, b.number}, true
		}
	}
	return bars, ok
}

func (c *Coach) whole() Bars {
	if len(c.bars) == 0 {
		return Bars{1, 1}
	}
	return Bars{c.bars[0].number, c.bars[len(c.bars)-1].number}
}
