package judge

import (
	"time"

	"github.com/stavefall/stavefall/chart"
)

// A key belongs to the piece from this long before one of its notes until this long after it fades.
// They are song time, since they forgive a place in the music and not a slow finger.
const (
	belongsBefore = time.Second
	belongsAfter  = 500 * time.Millisecond
)

// piano is what a judge knows of a keyboard, on piano lanes.
type piano struct {
	keys  [chart.PianoLanes]pianoKey
	pedal bool
	wrong []Input
}

type pianoKey struct {
	down   bool
	belong []chart.Span // when it belongs to the piece, earliest first
}

func newPiano(c chart.Chart) *piano {
	p := &piano{}
	for _, n := range c.Piece() {
		key, span := &p.keys[n.Lane], chart.Span{From: n.Time - belongsBefore, To: n.Fades() + belongsAfter}
		if last := len(key.belong) - 1; last >= 0 && key.belong[last].To >= span.From {
			key.belong[last].To = max(key.belong[last].To, span.To)
		} else {
			key.belong = append(key.belong, span)
		}
	}
	return p
}

// Wrong returns the presses so far that were wrong notes, which only piano lanes have.
// Later calls only add to the end.
func (j *Judge) Wrong() []Input {
	if j.piano == nil {
		return nil
	}
	return j.piano.wrong
}

// applyPiano judges a key or the pedal. A press that is not in time for a note leaves that note
// open, and a hold in its lane going: it is either part of the piece, and free, or a wrong note.
func (j *Judge) applyPiano(in Input) {
	p, l := j.piano, &j.lanes[in.Lane]
	switch key := &p.keys[in.Lane]; in.Kind {
	case Press, Touch:
		if key.down = true; in.Kind == Press && j.due(l) {
			j.press(l)
		} else if !key.belongs(j.now) {
			p.wrong = append(p.wrong, in)
			j.tally.addWrong()
		}
	case Release:
		key.down = false
		j.damp(in.Lane)
	case PedalDown:
		p.pedal = true
	case PedalUp:
		p.pedal = false
		for lane := range j.lanes {
			j.damp(lane)
		}
	case Speed:
	}
}

// damp ends a lane's hold, unless its key or the pedal keeps it going.
func (j *Judge) damp(lane int) {
	if !j.piano.pedal && !j.piano.keys[lane].down && !j.rules.AutoHolds {
		j.release(&j.lanes[lane])
	}
}

// belongs reports whether the key is part of the piece at a time no earlier than the last asked about.
func (k *pianoKey) belongs(at time.Duration) bool {
	for len(k.belong) > 0 && k.belong[0].To < at {
		k.belong = k.belong[1:]
	}
	return len(k.belong) > 0 && k.belong[0].From <= at
}
