// Package judge holds the rules of the game: a chart and timed inputs give judgements, and nothing
// else has a say. It knows no clock, window, speaker or disk, so the result never depends on the
// frame rate, and the inputs alone are a replay.
package judge

import (
	"math"
	"time"

	"github.com/stavefall/stavefall/chart"
)

// Judge judges one pass through a chart.
type Judge struct {
	chart    chart.Chart
	rules    Rules
	lanes    []lane
	now      time.Duration
	pace     pace
	inputs   []Input
	hits     []Hit
	outcomes []Outcome
	tally    Tally
	pressed  bool
	piano    *piano // nil on other lanes

	wrong     []Input // the presses that counted as wrong notes
	forgiven  int     // how many others took no note and were let off
	allowance int     // for stray presses; see stray.go
}

type lane struct {
	open   []int // the notes still to be pressed, earliest first
	held   int   // the hold in progress, or none
	latest int   // the note whose head was judged last, or none
}

const none = -1

// mostReserved is for how many notes room is made at the start, so that judging them allocates nothing.
const mostReserved = 1 << 16

// Hit is what became of one note.
type Hit struct {
	Head, Release Mark // Release is for holds only
}

// Mark is the judgement of one press or release.
type Mark struct {
	Off       time.Duration // real time from the note to the key; negative is early
	Judgement Judgement
	Timed     bool // there was a key to measure Off from
}

// Outcome is a Mark as it was given, for showing and sounding.
type Outcome struct {
	Mark
	Note    int // index in the chart
	Release bool
}

// New returns a judge at the start of c, at full speed.
func New(c chart.Chart, rules Rules) *Judge {
	room := min(len(c.Notes), mostReserved)
	j := &Judge{
		chart: c, rules: rules, now: math.MinInt64, pace: pace{{speed: 1}},
		lanes: make([]lane, c.Lanes), hits: make([]Hit, len(c.Notes)), tally: Tally{Notes: len(c.Notes)},
		inputs: make([]Input, 0, 2*room+1), outcomes: make([]Outcome, 0, room),
		allowance: fullAllowance,
	}
	for i := range j.lanes {
		j.lanes[i] = lane{held: none, latest: none}
	}
	for i, n := range c.Notes {
		j.lanes[n.Lane].open = append(j.lanes[n.Lane].open, i)
	}
	if c.Piano() {
		j.piano = newPiano(c, rules)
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

// Apply judges an input. One stamped before the latest Advance or Apply counts as of then.
func (j *Judge) Apply(in Input) {
	j.Advance(in.Time)
	in.Time = j.now
	j.inputs, j.pressed = append(j.inputs, in), j.pressed || in.Kind == Press
	switch {
	case in.Kind == Speed:
		j.pace = append(j.pace, leg{j.now, j.pace.real(j.now), in.Speed})
	case in.Lane < 0 || in.Lane >= len(j.lanes):
	case j.piano != nil:
		j.applyPiano(in)
	case in.Kind == Press:
		if !j.press(&j.lanes[in.Lane]) {
			j.stray(in)
		}
	case in.Kind == Touch:
		j.stray(in)
	case in.Kind == Release && !j.rules.AutoHolds:
		j.release(&j.lanes[in.Lane])
	}
}

// Advance moves to song time t, missing what has been left too long. How often it is called
// makes no difference to the result.
func (j *Judge) Advance(t time.Duration) {
	if t > j.now {
		j.now = t
		j.expire(j.pace.real(t))
	}
}

// Finish ends the pass, missing whatever is left.
func (j *Judge) Finish() { j.expire(math.MaxInt64) }

// Chart returns the chart being judged.
func (j *Judge) Chart() chart.Chart { return j.chart }

// Rules returns the rules being judged by.
func (j *Judge) Rules() Rules { return j.rules }

// Pressed reports whether there has been a press.
func (j *Judge) Pressed() bool { return j.pressed }

// SetAutoHolds changes that rule for the whole pass. Once a press has been judged by it, it stays as it is.
func (j *Judge) SetAutoHolds(on bool) {
	if !j.pressed {
		j.rules.AutoHolds = on
	}
}

// Tally returns the totals so far.
func (j *Judge) Tally() Tally { return j.tally }

// Hits returns what has become of each note of the chart. The caller must not change it.
func (j *Judge) Hits() []Hit { return j.hits }

// Outcomes returns every mark so far, in the order given. Later calls only add to the end.
func (j *Judge) Outcomes() []Outcome { return j.outcomes }

// Inputs returns the inputs as they were judged. Run gives the same result from them.
func (j *Judge) Inputs() []Input { return j.inputs }

// Holding reports whether a hold is in progress in a lane.
func (j *Judge) Holding(lane int) bool { return j.lanes[lane].held != none }

// Next returns the earliest note of a lane that is still to be pressed.
func (j *Judge) Next(lane int) (note chart.LaneNote, ok bool) {
	if open := j.lanes[lane].open; len(open) > 0 {
		return j.chart.Notes[open[0]], true
	}
	return note, false
}

// Slowest returns the lowest speed so far from the first note to the end of the last.
func (j *Judge) Slowest() float64 {
	span := chart.Span{From: j.now, To: j.now}
	if len(j.chart.Notes) > 0 {
		span = chart.Span{From: j.chart.Notes[0].Time, To: j.chart.End()}
	}
	return j.pace.slowest(span)
}

// Gain returns how many more points an outcome earned than the same note did in another pass.
func (j *Judge) Gain(o Outcome, other Hit) int {
	head, release := worth[o.Judgement]-worth[other.Head.Judgement], worth[o.Judgement]-worth[other.Release.Judgement]
	switch {
	case j.chart.Notes[o.Note].Length == 0:
		return 2 * head
	case o.Release:
		return release
	case o.Judgement == Miss: // which takes the release with it
		return head + release
	}
	return head
}

// press gives a press to a lane's note, and reports whether there was one to take it.
func (j *Judge) press(l *lane) bool {
	if j.rules.AutoHolds && l.held != none && !j.due(l) {
		return true // such a key repeats while it is held
	}
	j.release(l) // a key cannot go down twice, so its release was lost
	for len(l.open) > 1 && j.chart.Notes[l.open[1]].Time <= j.now {
		j.markHead(l, Mark{Judgement: Miss})
	}
	if len(l.open) == 0 {
		return false
	}
	off := j.since(j.chart.Notes[l.open[0]].Time)
	if off < -j.rules.Early {
		return false
	}
	j.markHead(l, Mark{off, j.rules.judge(off), true})
	return true
}

// due reports whether a lane has a note that it is not too early to hit.
func (j *Judge) due(l *lane) bool {
	return len(l.open) > 0 && j.since(j.chart.Notes[l.open[0]].Time) >= -j.rules.Widest()
}

func (j *Judge) release(l *lane) {
	if l.held == none {
		return
	}
	off := j.since(j.chart.Notes[l.held].End())
	mark := Mark{off, j.rules.forRelease().judge(off), true}
	if j.rules.AutoHolds || !j.rules.TimedReleases && mark.Judgement != Miss {
		mark = Mark{Judgement: Perfect}
	}
	j.markRelease(l, mark)
}

// expire gives up on everything whose deadline is before the real time now. It goes in order
// of deadline across the lanes, because the combo depends on that order.
func (j *Judge) expire(now time.Duration) {
	for {
		var first *lane
		earliest, isRelease := now, false
		for i := range j.lanes {
			l := &j.lanes[i]
			if l.held != none && j.releaseDeadline(l.held) < earliest {
				first, earliest, isRelease = l, j.releaseDeadline(l.held), true
			}
			if len(l.open) > 0 && j.headDeadline(l.open[0]) < earliest {
				first, earliest, isRelease = l, j.headDeadline(l.open[0]), false
			}
		}
		switch {
		case first == nil:
			return
		case !isRelease:
			j.markHead(first, Mark{Judgement: Miss})
		case j.rules.timesReleases():
			j.markRelease(first, Mark{Judgement: Miss})
		default:
			j.markRelease(first, Mark{Judgement: Perfect})
		}
	}
}

func (j *Judge) headDeadline(note int) time.Duration {
	return j.pace.real(j.chart.Notes[note].Time) + j.rules.Widest()
}

func (j *Judge) releaseDeadline(note int) time.Duration {
	end := j.pace.real(j.chart.Notes[note].End())
	if j.rules.timesReleases() {
		return end + j.rules.forRelease().Widest()
	}
	return end
}

// since returns the real time from song time t to now.
func (j *Judge) since(t time.Duration) time.Duration { return j.pace.real(j.now) - j.pace.real(t) }

func (j *Judge) markHead(l *lane, mark Mark) {
	note := l.open[0]
	l.open = l.open[1:]
	l.latest = note
	j.refillAllowance(mark.Judgement)
	j.hits[note].Head = mark
	j.outcomes = append(j.outcomes, Outcome{Mark: mark, Note: note})
	hold := j.chart.Notes[note].Length > 0
	j.tally.addHead(mark.Judgement, hold)
	switch {
	case hold && mark.Judgement == Miss:
		j.hits[note].Release = Mark{Judgement: Miss}
		j.tally.addHalf(Miss)
	case hold:
		l.held = note
	}
}

func (j *Judge) markRelease(l *lane, mark Mark) {
	j.hits[l.held].Release = mark
	j.outcomes = append(j.outcomes, Outcome{Mark: mark, Note: l.held, Release: true})
	j.tally.addRelease(j.hits[l.held])
	l.held = none
}
