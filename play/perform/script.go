package perform

import (
	"slices"
	"time"

	"github.com/stavefall/stavefall/play/judge"
)

// runScript gives each scripted input up to a song time to the judge, and those of keys and the pedal to move.
func (p *Performer) runScript(to time.Duration, move func(judge.Input)) {
	for len(p.script) > 0 && p.script[0].Time <= to {
		in := p.script[0]
		p.script = p.script[1:]
		p.judge.Apply(in)
		if in.Kind != judge.Speed && in.Lane >= 0 && in.Lane < len(p.down) {
			move(in)
		}
	}
}

// playScripted shows and sounds a scripted input that has just been judged, as if the player had made it.
func (p *Performer) playScripted(in judge.Input) {
	p.moveKey(in)
	if in.Kind == judge.Press || in.Kind == judge.Touch {
		p.announcePress(in.Lane, 0)
	}
}

// jump takes autoplay or a replay to a song time, with no event or sound for the notes on the way.
func (p *Performer) jump(to time.Duration) {
	if !p.session.Auto {
		return
	}
	if to < p.reached {
		p.rewind()
	}
	p.runScript(to, p.moveKeySilently)
	p.judge.Advance(to)
	p.reached = to
	p.newOutcomes()
	p.newWrongNotes()
	p.tallySeen = p.judge.Tally()
	p.emit(Event{Kind: Jumped})
}

// rewind puts what has been judged back in front of the script, and starts a new judge.
func (p *Performer) rewind() {
	p.script = slices.Concat(p.judge.Inputs(), p.script)
	p.judge = judge.New(p.judge.Chart(), p.judge.Rules())
	p.outcomesSeen = 0
	p.wrongSeen = 0
	p.lead = 0
	p.pedal = false
	clear(p.down)
}
