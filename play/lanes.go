package play

import (
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/judge"
)

// handleLane reports whether an event belongs to a lane's key, and plays it. Lanes are asked first,
// so a key that is bound to one never does anything else.
func (p *playing) handleLane(e input.Event) bool {
	if p.session.Auto {
		return false
	}
	if p.session.Chart.Piano() {
		return p.handlePiano(e)
	}
	column, kind, bound := p.keys.Follow(e)
	if !bound {
		return stray(e)
	}
	switch lane := p.field.column(column); kind {
	case input.Press:
		p.suitHolds(e.Key)
		if p.key(judge.Press, lane, e); p.session.Rules.AutoHolds {
			p.field.key(judge.Input{Kind: judge.Release, Lane: lane}, e.At) // no release will come
		}
	case input.Release:
		p.key(judge.Release, lane, e)
	default:
	}
	return true
}

// suitHolds has holds complete by themselves if the first press of a pass is on a drum kit,
// since a stick cannot keep one down. The game remembers that for the next song's bests.
func (p *playing) suitHolds(key input.Key) {
	if p.judge.Pressed() {
		return
	}
	p.game.devices.drumming = key.Family() == input.Kit
	if auto := p.game.player().autoHolds(p.session); auto != p.session.Rules.AutoHolds {
		p.session.Rules.AutoHolds, p.rival = auto, nil // whose rules were other
		p.judge.SetAutoHolds(auto)
	}
}

// key judges a press or release at the moment of the song that was heard when it arrived.
func (p *playing) key(kind judge.Kind, lane int, e input.Event) {
	p.listen(e.At)
	in := judge.Input{Time: min(p.time, p.awaited()), Kind: kind, Lane: lane}
	p.field.key(in, e.At)
	nearlyBack := p.resumeAt-p.time < p.session.songTime(p.session.Rules.Widest())
	if kind == judge.Press && p.early(lane) {
		in.Kind = judge.Touch
	}
	if !p.counting || nearlyBack && kind == judge.Press && !p.judge.Holding(lane) {
		p.judge.Apply(in)
		p.react()
	}
}
