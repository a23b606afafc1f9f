package perform

import (
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/judge"
)

// Event is something that has happened to a performer, for a screen to show.
type Event struct {
	At   time.Duration // on the clock
	Kind EventKind
	Lane int

	// These are set for Judged.
	Note    chart.LaneNote
	Outcome judge.Outcome
	Combo   int
}

// EventKind tells events apart.
type EventKind uint8

// The kinds of event.
const (
	KeyDown EventKind = iota + 1
	KeyUp
	Judged    // a press or a release has been judged, or a note missed
	WrongNote // a press has counted as a wrong note
	Jumped    // autoplay or a replay has been moved to another time
)

// TakeEvents returns what has happened since the last call, in order.
// The slice is reused, and so is only valid until the performer or its conductor is next used.
func (p *Performer) TakeEvents() []Event {
	events := p.events
	p.events = p.events[:0]
	return events
}

func (p *Performer) emit(e Event) {
	e.At = p.conductor.now
	p.events = append(p.events, e)
}
