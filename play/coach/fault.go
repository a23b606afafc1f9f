package coach

import (
	"slices"

	"github.com/stavefall/stavefall/chart"
)

// FaultKind is something that a player can keep doing wrong.
type FaultKind uint8

// The kinds of fault.
const (
	NoFault     FaultKind = iota
	WrongKey              // Instead is played for Note
	WrongOctave           // Note is played an octave too high or too low
	HandMisses            // Hand leaves out most of its notes, while the other plays on
	LeftOut               // Note is left out, while the notes around it are played
	HandLate              // Hand comes after the other
	HandEarly             // Hand comes before the other
	Rushed                // the bars are played ahead of the beat
	Dragged               // the bars are played behind the beat
	LetGo                 // the holds are released too soon
)

// Fault is what keeps going wrong in some bars. Its kind says which of its other fields count.
type Fault struct {
	Kind FaultKind
	Bars
	Hand    chart.Hand
	Note    chart.LaneNote
	Instead chart.LaneNote // only its lane and its accidental count
	Run     bool           // the bars are a run of quick notes
}

// Fault returns the first thing that a teacher would say of some bars, from the hits that the coach has heard.
// It names only what has happened again and again, more often than chance explains, and in the latest pass too.
// If there is no such thing, its kind is NoFault.
func (c *Coach) Fault(in Bars) Fault {
	first, last := c.indexes(in)
	if first > last {
		return Fault{}
	}
	bars := c.bars[first : last+1]
	slips := c.usualSlips()
	if fault := slips.wrongKey(bars); fault.Kind != NoFault {
		return fault
	}
	timing := c.usualTiming()
	for _, faultIn := range []func(*bar) Fault{slips.handMisses, slips.leftOut, timing.handsApart, timing.offTheBeat, c.letGo} {
		if fault := firstStretch(bars, faultIn); fault.Kind != NoFault {
			fault.Run = c.isRun(fault.Bars)
			return fault
		}
	}
	return Fault{}
}

// Snapshot returns a copy of what the coach has heard, which another goroutine may ask for a Fault.
// With a long history of a long piece, finding one takes longer than a frame.
func (c *Coach) Snapshot() *Coach { return &Coach{notes: c.notes, bars: slices.Clone(c.bars)} }

// firstStretch returns the first fault in some bars, with all the bars that follow it at once and have the same.
func firstStretch(bars []bar, faultIn func(*bar) Fault) Fault {
	var stretch Fault
	for i := range bars {
		fault := faultIn(&bars[i])
		number := bars[i].number
		switch {
		case stretch.Kind == NoFault:
			stretch = fault
			stretch.Bars = Bars{number, number}
		case fault.Kind == stretch.Kind && fault.Hand == stretch.Hand && fault.Note == stretch.Note && number == stretch.Last+1:
			stretch.Last = number
		default:
			return stretch
		}
	}
	if stretch.Kind == NoFault {
		return Fault{}
	}
	return stretch
}
