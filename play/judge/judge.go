// Package judge holds the rules of the game. A chart and timed inputs give judgements, and nothing
// else has a say. It must not know any clock, window, speaker or disk, so that a result never depends
// on the frame rate, and the inputs alone are a replay.
package judge

import (
	"cmp"
	"math"
	"time"

	"github.com/stavefall/stavefall/chart"
)

// none stands for no note, where a note is given by its index in the chart.
const none = -1

// reservedNotes is the most notes that New makes room for, so that judging them allocates nothing.
const reservedNotes = 1 << 16

// Judge judges one pass through a chart.
type Judge struct {
	chart chart.Chart
	rules Rules

	now    time.Duration // in song time
	speeds speedMap
	lanes  []lane
	piano  *piano // nil on other lanes
	mines  minefield

	solos, starPhrases phrases
	meter              starMeter

	inputs   []Input
	pressed  bool // one of them is a press
	hits     []Hit
	outcomes []Outcome
	tally    Tally

	wrong     []Input // the presses that counted as wrong notes
	strays    []Input // those, and the other presses that took no note and were let off
	allowance int     // for stray presses; see stray.go
}

// New returns a judge at the start of a chart, at full speed. The zero Rules stand for Standard.
func New(c chart.Chart, rules Rules) *Judge {
	room := min(len(c.Notes), reservedNotes)
	j := &Judge{
		chart:     c,
		rules:     cmp.Or(rules, Standard),
		now:       math.MinInt64,
		speeds:    speedMap{{speed: 1}},
		lanes:     newLanes(c),
		inputs:    make([]Input, 0, 2*room+1),
		hits:      make([]Hit, len(c.Notes)),
		outcomes:  make([]Outcome, 0, room),
		tally:     Tally{Notes: len(c.Notes)},
		allowance: fullAllowance,
	}
	if c.Piano() {
		j.piano = newPiano(c, j.rules)
	}
	j.mines = newMinefield(c, j.rules)
	j.solos = newPhrases(c, c.Solos)
	j.starPhrases = newPhrases(c, c.StarPower)
	j.tally.Mines = len(j.mines.coming)
	j.tally.StarPhrases = len(j.starPhrases)
	for _, solo := range j.solos {
		j.tally.SoloNotes += solo.Notes
	}
	return j
}

// Run judges a whole pass at once.
func Run(c chart.Chart, rules Rules, inputs []Input) *Judge {
	j := New(c, rules)
	for _, in := range inputs {
		j.Apply(in)
	}
	j.Finish()
	return j
}

// Apply judges an input. One that is stamped before the latest Advance or Apply counts as of that time.
func (j *Judge) Apply(in Input) {
	j.Advance(in.Time)
	in.Time = j.now
	j.inputs = append(j.inputs, in)
	if in.Kind == Press {
		j.pressed = true
	}
	switch {
	case in.Kind == Speed:
		j.speeds.change(j.now, in.Speed)
	case in.Lane < 0 || in.Lane >= len(j.lanes):
		// The chart has no such lane.
	case j.piano != nil:
		j.applyPiano(in)
	default:
		j.applyLane(in)
	}
}

// Advance moves to song time t, and misses the notes that have been left too long.
// How often it is called makes no difference to the result.
func (j *Judge) Advance(t time.Duration) {
	if t > j.now {
		j.now = t
		j.expire(j.speeds.realTime(t))
		j.passMines(t)
	}
}

// Finish ends the pass, and misses whatever is left.
func (j *Judge) Finish() {
	j.expire(math.MaxInt64)
	j.passMines(math.MaxInt64)
}

// SetAutoHolds changes that rule for the whole pass. It does nothing once there has been a press.
func (j *Judge) SetAutoHolds(on bool) {
	if !j.pressed {
		j.rules.AutoHolds = on
	}
}

// Chart returns the chart being judged.
func (j *Judge) Chart() chart.Chart { return j.chart }

// Rules returns the rules being judged by.
func (j *Judge) Rules() Rules { return j.rules }

// Pressed reports whether there has been a press.
func (j *Judge) Pressed() bool { return j.pressed }

// Tally returns the totals so far.
func (j *Judge) Tally() Tally { return j.tally }

// Hits returns what has become of each note of the chart. The caller must not change it.
func (j *Judge) Hits() []Hit { return j.hits }

// Outcomes returns every mark so far, in the order given. Later calls only add to the end.
func (j *Judge) Outcomes() []Outcome { return j.outcomes }

// Wrong returns the presses so far that counted as wrong notes. Later calls only add to the end.
func (j *Judge) Wrong() []Input { return j.wrong }

// Strays returns the presses so far that took no note, whether they counted as wrong notes or were let off.
// It leaves out those that are free, such as taps in a rest and the other hand's keys.
func (j *Judge) Strays() []Input { return j.strays }

// Inputs returns the inputs as they were judged. Run gives the same result from them.
func (j *Judge) Inputs() []Input { return j.inputs }

// Holding reports whether a hold is in progress in a lane.
func (j *Judge) Holding(lane int) bool { return j.lanes[lane].held != none }

// Down reports whether the inputs so far have left a lane's key down.
func (j *Judge) Down(lane int) bool { return j.lanes[lane].down }

// Next returns the earliest note of a lane that is still to be pressed.
func (j *Judge) Next(lane int) (note chart.LaneNote, ok bool) {
	open := j.lanes[lane].open
	if len(open) == 0 {
		return chart.LaneNote{}, false
	}
	return j.chart.Notes[open[0]], true
}

// Slowest returns the lowest speed so far between the first note and the end of the last.
func (j *Judge) Slowest() float64 {
	span := chart.Span{From: j.now, To: j.now}
	if len(j.chart.Notes) > 0 {
		span = chart.Span{From: j.chart.Notes[0].Time, To: j.chart.End()}
	}
	return j.speeds.slowest(span)
}

// since returns the real time from song time t to now. It is negative if t is still to come.
func (j *Judge) since(t time.Duration) time.Duration {
	return j.speeds.realTime(j.now) - j.speeds.realTime(t)
}
