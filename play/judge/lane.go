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
	case Press:
		taken := j.press(l)
		if !taken {
			j.stray(in)
		}
	case Touch:
		j.stray(in)
	case Release:
		if !j.rules.AutoHolds {
			j.release(l)
		}
	case Speed, PedalDown, PedalUp:
	}
}

// press gives a press to a lane's note, and reports whether there was one to take it.
func (j *Judge) press(l *lane) (taken bool) {
	if j.rules.AutoHolds && l.held != none && !j.due(l) {
		return true // a key that reports no release repeats while it is held
	}
	j.release(l) // a key cannot go down twice, so its release must have been lost

	// Once the next note's time has come, the one before it is missed.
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
	j.markHead(l, j.rules.mark(off))
	return true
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
	if j.rules.AutoHolds || heldLongEnough {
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
		case j.rules.timesReleases():
			j.markRelease(l, Mark{Judgement: Miss})
		default:
			j.markRelease(l, Mark{Judgement: Perfect})
		}
	}
}

// firstOverdue returns the lane with the earliest deadline before a real time, or nil.
func (j *Judge) firstOverdue(now time.Duration) (first *lane, isRelease bool) {
	earliest := now
	for i := range j.lanes {
		l := &j.lanes[i]
		if l.held != none && j.releaseDeadline(l.held) < earliest {
			earliest = j.releaseDeadline(l.held)
			first = l
			isRelease = true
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

func (j *Judge) releaseDeadline(note int) time.Duration {
	end := j.speeds.realTime(j.chart.Notes[note].End())
	if j.rules.timesReleases() {
		return end + j.rules.forRelease().Widest()
	}
	return end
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
