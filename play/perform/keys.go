package perform

import (
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/play/judge"
)

// Press judges a key going down in a lane, at the moment of the song that was heard at a time on the clock.
// It reports whether the press hit a note. A live note sounds with the given velocity; 0 leaves it as written.
func (p *Performer) Press(lane int, velocity uint8, at time.Duration) (hit bool) {
	if p.session.Auto { // the player is only playing along
		return false
	}
	c := p.conductor
	c.Update(at)
	p.stopwatch.pressed(at)
	in := judge.Input{Time: p.judgedTime(), Kind: judge.Press, Lane: lane}
	p.moveKey(in)
	if p.beyondAwaitedRow(lane) {
		in.Kind = judge.Touch
	}
	if c.countingIn {
		// The first note after a pause may be hit early, before the count-in is quite over.
		almostOver := !c.paused && c.resumeAt-c.time < c.SongTime(p.session.Rules.Widest())
		if !almostOver || p.judge.Holding(lane) {
			return false
		}
	}
	p.judge.Apply(in)
	return p.announcePress(lane, velocity)
}

// announcePress is announce for a press that has just been judged. It also sounds a stray, if the chart asks for that.
func (p *Performer) announcePress(lane int, velocity uint8) (hit bool) {
	hit = p.announce(velocity)
	if sounds := p.session.Chart.KeySounds; !hit && sounds != nil && sounds.OnStrays {
		p.conductor.Cue(audio.Cue{Kind: audio.Stray, Lane: lane})
	}
	return hit
}

// Release judges a key coming up, as Press does one going down.
func (p *Performer) Release(lane int, at time.Duration) {
	if p.session.Auto {
		return
	}
	p.conductor.Update(at)
	in := judge.Input{Time: p.judgedTime(), Kind: judge.Release, Lane: lane}
	p.moveKey(in)
	if !p.conductor.countingIn {
		p.judge.Apply(in)
		p.announce(0)
	}
}

// SetPedal moves the sustain pedal, which keeps the holds of piano lanes going.
func (p *Performer) SetPedal(down bool, at time.Duration) {
	c := p.conductor
	c.Update(at)
	p.soundPedal(down)
	if !c.countingIn {
		p.reportPedal(p.judgedTime())
		p.announce(0)
	}
}

// Down reports whether a lane's key is down.
func (p *Performer) Down(lane int) bool { return p.down[lane] }

// PedalDown reports whether the sustain pedal is down.
func (p *Performer) PedalDown() bool { return p.pedal }

// moveKey notes that a key or the pedal has moved, and emits the event for a key.
func (p *Performer) moveKey(in judge.Input) {
	wasDown := p.down[in.Lane]
	p.moveKeySilently(in)
	switch {
	case in.Kind == judge.Press || in.Kind == judge.Touch:
		p.emit(Event{Kind: KeyDown, Lane: in.Lane})
	case in.Kind == judge.Release && wasDown:
		p.emit(Event{Kind: KeyUp, Lane: in.Lane})
	}
}

func (p *Performer) moveKeySilently(in judge.Input) {
	switch in.Kind {
	case judge.Press, judge.Touch:
		p.down[in.Lane] = true
	case judge.Release:
		p.down[in.Lane] = false
	case judge.PedalDown, judge.PedalUp:
		p.pedal = in.Kind == judge.PedalDown
	case judge.Speed:
	}
}

func (p *Performer) soundPedal(down bool) {
	p.pedal = down
	if down {
		p.conductor.Cue(audio.Cue{Kind: audio.PedalDown})
	} else {
		p.conductor.Cue(audio.Cue{Kind: audio.PedalUp})
	}
}

// reportPedal tells the judge where the player's pedal is. Only piano lanes have one.
func (p *Performer) reportPedal(at time.Duration) {
	if p.session.Auto || !p.session.Chart.Piano() {
		return
	}
	in := judge.Input{Time: at, Kind: judge.PedalUp}
	if p.pedal {
		in.Kind = judge.PedalDown
	}
	p.judge.Apply(in)
}

// liftAll lets go of the player's keys and pedal at a pause, without telling the judge.
func (p *Performer) liftAll() {
	p.recording.pause()
	p.stopwatch.pause()
	if !p.session.Auto {
		clear(p.down)
		p.soundPedal(false)
	}
}

// resume tells the judge, at the end of a count-in, which keys are not down again.
func (p *Performer) resume(at time.Duration) {
	p.reportPedal(at)
	for lane, down := range p.down {
		if !down && p.judge.Down(lane) {
			p.judge.Apply(judge.Input{Time: at, Kind: judge.Release, Lane: lane})
		}
	}
}
