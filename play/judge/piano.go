package judge

import (
	"time"

	"github.com/stavefall/stavefall/chart"
)

// When a piano key that takes no note is still not a wrong note. These are song time, because
// they forgive a place in the music and not a slow finger.
const (
	// The other hand's key is free from this long before its note until this long after the note fades.
	freeBefore = time.Second
	freeAfter  = 500 * time.Millisecond
	// A note of the player's own hand that the chart leaves out is free this near to its start.
	leftOutReach = 200 * time.Millisecond
	// In wait mode, a note this soon after the awaited row may be a part of the same spread chord.
	spreadChord = 2 * chart.ChordSpread
)

// piano is what a judge knows of the keyboard, on piano lanes.
type piano struct {
	keys  [chart.PianoLanes]pianoKey
	pedal bool
}

type pianoKey struct {
	free     []chart.Span // when pressing it costs nothing, in order of their starts
	mistimed int          // the latest note for which an early or late press was forgiven, or none
}

func newPiano(c chart.Chart, rules Rules) *piano {
	p := &piano{}
	for i := range p.keys {
		p.keys[i].mistimed = none
	}
	if !rules.CountStrays {
		for _, n := range c.Piece() {
			p.keys[n.Lane].allow(aroundNote(n))
		}
		return p
	}
	var playing [chart.LeftHand + 1]bool
	for _, n := range c.Notes {
		playing[n.Hand] = true
	}
	for _, n := range c.Given {
		switch {
		case playing[n.Hand]:
			p.keys[n.Lane].allow(chart.Span{From: n.Time - leftOutReach, To: n.Time + leftOutReach})
		case n.Hand != chart.NoHand:
			p.keys[n.Lane].allow(aroundNote(n))
		}
	}
	return p
}

func aroundNote(n chart.LaneNote) chart.Span {
	return chart.Span{From: n.Time - freeBefore, To: n.Fades() + freeAfter}
}

// allow makes the key free during a span, which it joins to any earlier ones that it reaches.
func (k *pianoKey) allow(span chart.Span) {
	for len(k.free) > 0 && k.free[len(k.free)-1].To >= span.From {
		last := k.free[len(k.free)-1]
		span = chart.Span{From: min(span.From, last.From), To: max(span.To, last.To)}
		k.free = k.free[:len(k.free)-1]
	}
	k.free = append(k.free, span)
}

// isFree reports whether the key costs nothing at a time. Times must be asked about in order.
func (k *pianoKey) isFree(at time.Duration) bool {
	for len(k.free) > 0 && k.free[0].To < at {
		k.free = k.free[1:]
	}
	return len(k.free) > 0 && k.free[0].From <= at
}

// applyPiano judges a key or the pedal.
func (j *Judge) applyPiano(in Input) {
	switch in.Kind {
	case Press, Touch:
		j.strike(in)
	case Release:
		j.lanes[in.Lane].down = false
		j.damp(in.Lane)
	case PedalDown:
		j.piano.pedal = true
	case PedalUp:
		j.piano.pedal = false
		for lane := range j.lanes {
			j.damp(lane)
		}
	case Speed:
	}
}

// strike judges a press. One that is not in time for a note leaves that note open, and a hold in its lane going.
func (j *Judge) strike(in Input) {
	key := &j.piano.keys[in.Lane]
	l := &j.lanes[in.Lane]
	l.down = true
	if in.Kind == Press && j.due(l) {
		j.press(l)
		return
	}
	if key.isFree(j.now) || j.rules.CountStrays && j.forgive(in) {
		return
	}
	j.markWrong(in)
}

// forgive reports whether a key that is not due is let off: it may be repeating while it is held,
// or be the first press to come too early or too late for one of its notes.
func (j *Judge) forgive(in Input) bool {
	key := &j.piano.keys[in.Lane]
	l := &j.lanes[in.Lane]
	if j.rules.AutoHolds && l.held != none || j.stillTapping(l) {
		return true
	}
	var note int
	switch {
	case j.justMissed(l):
		note = l.latest
	case j.isComing(l, in.Kind):
		note = l.open[0]
	default:
		return false
	}
	if note == key.mistimed {
		return false
	}
	key.mistimed = note
	j.strays = append(j.strays, in)
	return true
}

// justMissed reports whether a lane's latest note was missed a moment ago.
func (j *Judge) justMissed(l *lane) bool {
	if l.latest == none {
		return false
	}
	return j.hits[l.latest].Head.Judgement == Miss && j.since(j.chart.Notes[l.latest].Time) <= strayReach
}

// isComing reports whether a lane's first open note is near enough for a press to be an early try at it.
func (j *Judge) isComing(l *lane, press Kind) bool {
	if len(l.open) == 0 {
		return false
	}
	start := j.chart.Notes[l.open[0]].Time
	if press == Touch {
		return start-j.now <= spreadChord
	}
	nearlyDue := j.since(start) >= -2*j.rules.Widest()
	return nearlyDue || start-j.now <= freeBefore && start <= j.nextRow()+chart.ChordSpread
}

// nextRow returns the time of the earliest note that is still to be pressed and whose time has not passed.
func (j *Judge) nextRow() time.Duration {
	for i := j.chart.FirstAt(j.now); i < len(j.hits); i++ {
		if j.hits[i].Head.Judgement == Pending {
			return j.chart.Notes[i].Time
		}
	}
	return j.now
}

// damp ends a lane's hold, unless its key or the pedal keeps it going.
func (j *Judge) damp(lane int) {
	if !j.piano.pedal && !j.lanes[lane].down && !j.rules.AutoHolds {
		j.release(&j.lanes[lane])
	}
}
