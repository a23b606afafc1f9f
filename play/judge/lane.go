package judge

import (
	"time"

	"github.com/stavefall/stavefall/chart"
)

// lane is how far a pass has come in one lane. Notes are given by their indexes in the chart.
type lane struct {
	open   []int // the notes still to be pressed, earliest first
	held   int   // the hold in progress, or none
	latest int   // the note whose head was judged last, or none

	down   bool
	tapped time.Duration // the song time of the latest press
}

func newLanes(c chart.Chart) []lane {
	lanes := make([]lane, c.Lanes)
	counts := make([]int, c.Lanes)
	for _, n := range c.Notes {
		counts[n.Lane]++
	}
	for i := range lanes {
		lanes[i] = lane{open: make([]int, 0, counts[i]), held: none, latest: none}
	}
	for i, n := range c.Notes {
		lanes[n.Lane].open = append(lanes[n.Lane].open, i)
	}
	return lanes
}

// applyLane judges a key, on lanes other than the piano's.
func (j *Judge) applyLane(in Input) {
	l := &j.lanes[in.Lane]
	switch in.Kind {
	case Press, Touch:
		l.down = true
		l.tapped = j.now
		j.keyDown(in)
	case Release:
		l.down = false
		if !j.rules.AutoHolds && !j.isRoll(l.held) {
			j.release(l)
		}
		j.lift(in.Lane)
	case Speed, PedalDown, PedalUp:
	}
}

// keyDown gives a press to whatever it was meant for: a roll, a mine, a note, or else nothing.
func (j *Judge) keyDown(in Input) {
	l := &j.lanes[in.Lane]
	if j.rolling(l) {
		return
	}
	mayRepeat := j.rules.AutoHolds && j.stillTapping(l)
	if mine := j.nearestMine(in.Lane, mineWindow); mine != none && !mayRepeat {
		j.explode(mine)
		return
	}
	if j.isRoll(l.latest) && j.stillTapping(l) && !j.due(l) { // one tap too many must not miss the next note
		return
	}
	taken := in.Kind == Press && j.press(l)
	beforeLift := len(l.open) > 0 && j.kindOf(l.open[0]) == chart.Lift // its key has to go down at some time
	if !taken && !beforeLift {
		j.stray(in)
	}
}

// press gives a press to a lane's note, and reports whether there was one to take it.
func (j *Judge) press(l *lane) (taken bool) {
	if j.rules.AutoHolds && l.held != none && !j.due(l) {
		return true // a key that reports no release repeats while it is held
	}
	j.release(l) // a key cannot go down twice, so its release must have been lost

	j.missOvertaken(l)
	if j.preparesLift(l) || len(l.open) == 0 {
		return false
	}
	off := j.since(j.chart.Notes[l.open[0]].Time)
	if off < -j.rules.Early {
		return false
	}
	j.markHead(l, j.rules.mark(off))
	return true
}

// current returns the position among a lane's open notes of the one that a key is for:
// the first, unless the time of a later one has come.
func (j *Judge) current(l *lane) (position int) {
	for position+1 < len(l.open) && j.chart.Notes[l.open[position+1]].Time <= j.now {
		position++
	}
	return position
}

// missOvertaken misses the open notes of a lane that come before its current one.
func (j *Judge) missOvertaken(l *lane) {
	for range j.current(l) {
		j.markHead(l, Mark{Judgement: Miss})
	}
}

// due reports whether a lane has a note that it is not too early to hit.
func (j *Judge) due(l *lane) bool {
	return len(l.open) > 0 && j.since(j.chart.Notes[l.open[0]].Time) >= -j.rules.Widest()
}

// release ends a lane's hold, if it has one in progress.
func (j *Judge) release(l *lane) {
	if l.held == none {
		return
	}
	mark := j.rules.forRelease().mark(j.since(j.chart.Notes[l.held].End()))
	heldLongEnough := !j.rules.TimedReleases && mark.Judgement != Miss
	if j.rules.AutoHolds || heldLongEnough || j.isRoll(l.held) {
		mark = Mark{Judgement: Perfect}
	}
	j.markRelease(l, mark)
}

// expire settles every head and release whose deadline is before a real time. It goes in order
// of deadline across the lanes, because the combo depends on that order.
func (j *Judge) expire(now time.Duration) {
	for {
		l, isRelease := j.firstOverdue(now)
		switch {
		case l == nil:
			return
		case !isRelease:
			j.markHead(l, Mark{Judgement: Miss})
		default:
			_, mark := j.releaseDeadline(l)
			j.markRelease(l, mark)
		}
	}
}

// firstOverdue returns the lane with the earliest deadline before a real time, or nil.
func (j *Judge) firstOverdue(now time.Duration) (first *lane, isRelease bool) {
	earliest := now
	for i := range j.lanes {
		l := &j.lanes[i]
		if l.held != none {
			if deadline, _ := j.releaseDeadline(l); deadline < earliest {
				earliest = deadline
				first = l
				isRelease = true
			}
		}
		if len(l.open) > 0 && j.headDeadline(l.open[0]) < earliest {
			earliest = j.headDeadline(l.open[0])
			first = l
			isRelease = false
		}
	}
	return first, isRelease
}

func (j *Judge) headDeadline(note int) time.Duration {
	return j.speeds.realTime(j.chart.Notes[note].Time) + j.rules.Widest()
}

// releaseDeadline returns the real time at which a lane's hold is over if its key does not move, and the mark that it then earns.
func (j *Judge) releaseDeadline(l *lane) (time.Duration, Mark) {
	if j.isRoll(l.held) {
		return j.rollDeadline(l)
	}
	end := j.speeds.realTime(j.chart.Notes[l.held].End())
	if j.rules.timesReleases() {
		return end + j.rules.forRelease().Widest(), Mark{Judgement: Miss}
	}
	return end, Mark{Judgement: Perfect}
}

// markHead settles the head of a lane's first open note. A missed head also misses a hold's release.
func (j *Judge) markHead(l *lane, mark Mark) {
	note := l.open[0]
	l.open = l.open[1:]
	l.latest = note

	isHold := j.chart.Notes[note].Length > 0
	j.hits[note].Head = mark
	j.outcomes = append(j.outcomes, Outcome{Mark: mark, Note: note})
	j.tally.addHead(mark.Judgement, isHold)
	j.refillAllowance(mark.Judgement)
	j.countInPhrases(note, mark.Judgement != Miss)
	switch {
	case isHold && mark.Judgement == Miss:
		j.hits[note].Release = Mark{Judgement: Miss}
		j.tally.addHalf(Miss)
	case isHold:
		l.held = note
	}
}

func (j *Judge) markRelease(l *lane, mark Mark) {
	j.hits[l.held].Release = mark
	j.outcomes = append(j.outcomes, Outcome{Mark: mark, Note: l.held, Release: true})
	j.tally.addRelease(j.hits[l.held])
	l.held = none
}
