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
	Judged          // a press or a release has been judged, or a note missed
	WrongNote       // a press has counted as a wrong note
	Jumped          // autoplay or a replay has been moved to another time
	Exploded        // a mine has gone off
	StarPowerGained // a phrase of star power has been played without a fault
	SoloEnded
)

// TakeEvents returns what has happened since the last call, in order.
// The slice is reused, and so is only valid until the performer or its conductor is next used.
func (p *Performer) TakeEvents() []Event {
	events := p.events
	p.events = p.events[:0]
	return events
}

// emitMinesAndPhrases emits an event for each mine that has gone off, and for the phrases that have ended, since last time.
func (p *Performer) emitMinesAndPhrases() {
	tally := p.judge.Tally()
	for _, mine := range p.judge.Explosions()[p.tallySeen.Exploded:] {
		p.emit(Event{Kind: Exploded, Lane: mine.Lane})
	}
	if tally.StarPhrasesWon > p.tallySeen.StarPhrasesWon {
		p.emit(Event{Kind: StarPowerGained})
	}
	if tally.SolosOver > p.tallySeen.SolosOver {
		p.emit(Event{Kind: SoloEnded})
	}
	p.tallySeen = tally
}

func (p *Performer) emit(e Event) {
	e.At = p.conductor.now
	p.events = append(p.events, e)
}
