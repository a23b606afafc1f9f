package perform

import (
	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/internal/typed"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/play/session"
)

// Controls turn what a player does on their devices into a performer's presses and releases.
type Controls interface {
	// Handle reports whether an event comes from one of these controls, and plays it if so.
	Handle(p *Performer, e input.Event) bool
}

// Lanes are the controls of ordinary lanes, each of which is bound to some keys, buttons or pads.
type Lanes struct {
	// Mirror swaps the keys left for right. Scores and replays stay in the chart's own lanes.
	Mirror bool
	// Player says whether the keys can keep a hold down. The first press of each pass updates its Drumming.
	Player session.Player

	keys input.Lanes
}

// NewLanes returns the controls with which a player plays a number of lanes, as their settings bind them.
func NewLanes(lanes int, player session.Player) *Lanes {
	bindings, _ := input.ParseBindings(lanes, player.Settings.Keys[lanes]) // loading the settings has reported any fault
	return &Lanes{Mirror: player.Settings.Mirror, Player: player, keys: input.Lanes{Bindings: bindings}}
}

// Keys returns the keys of a device that are bound to a column, counted from the left.
func (l *Lanes) Keys(column int, source input.Source) []input.Key { return l.keys.Keys(column, source) }

// Binds reports whether the key of an event plays a lane.
func (l *Lanes) Binds(e input.Event) bool {
	_, bound := l.keys.Lane(e.Key, e.Device)
	return bound
}

// Handle implements Controls.
func (l *Lanes) Handle(p *Performer, e input.Event) bool {
	lane, kind, bound := l.keys.Follow(e)
	if l.Mirror {
		lane = l.keys.Count() - 1 - lane
	}
	switch kind {
	case input.Press:
		if !p.judge.Pressed() {
			l.chooseHoldRule(p, e.Key)
		}
		hit := p.Press(lane, 0, e.At)
		p.recordPress(lane, e, hit, !p.judge.Rules().AutoHolds)
		if p.judge.Rules().AutoHolds {
			p.moveKey(judge.Input{Kind: judge.Release, Lane: lane}) // show it coming up, since no release may follow
		}
	case input.Release:
		p.Release(lane, e.At)
		if !p.judge.Rules().AutoHolds {
			p.recordRelease(lane)
		}
	default:
	}
	return bound
}

// chooseHoldRule lets holds complete by themselves in a pass that is begun on a drum kit, since a stick cannot hold.
func (l *Lanes) chooseHoldRule(p *Performer, first input.Key) {
	l.Player.Drumming = first.Family() == input.Kit
	if auto := l.Player.CannotHold(p.session); auto != p.judge.Rules().AutoHolds {
		p.judge.SetAutoHolds(auto)
		p.rival = nil // the best was set under the other hold rule, so stop racing it
	}
}

// Piano is the controls of piano lanes, where every key sounds whether or not it hits a note.
type Piano struct {
	Fit session.PianoFit
	// NoReleases is set if the computer's keys do not report being released. Their notes then last as written.
	NoReleases bool
}

// Pitch returns the pitch that an event's key plays. It reports false for any key that plays none.
func (k Piano) Pitch(e input.Event) (pitch int, ok bool) {
	e = k.asMIDI(e)
	pitch = int(e.Pitch) + 12*k.Fit.Shift
	return pitch, e.Key.Family() == input.Piano && !e.Key.IsPedal() && session.AllKeys.Has(pitch)
}

// Handle implements Controls.
func (k Piano) Handle(p *Performer, e input.Event) bool {
	midi := k.asMIDI(e)
	if midi.Key.Family() != input.Piano {
		return false
	}
	releases := !k.NoReleases || e.Key.Family() == input.Piano
	pitch, pitched := k.Pitch(e)
	switch {
	case e.Kind != input.Press && e.Kind != input.Release:
	case midi.Key == input.Pedal && releases:
		p.SetPedal(e.Kind == input.Press, e.At)
		p.recordPedal(midi)
	case midi.Key.IsPedal() && releases:
		p.recordPedal(midi)
	case !pitched:
	case e.Kind == input.Release:
		liftKey(p, pitch, midi)
		p.recordRelease(pitch)
	case releases:
		hit := strikeKey(p, pitch, midi, midi.Velocity)
		p.recordPress(pitch, midi, hit, true)
	default:
		hit := strikeKey(p, pitch, midi, 0)
		p.recordPress(pitch, midi, hit, false)
		liftKey(p, pitch, midi)
	}
	return true
}

// asMIDI returns an event as a MIDI keyboard would have sent it, if the computer's keyboard stands in for one.
func (k Piano) asMIDI(e input.Event) input.Event {
	if k.Fit.Typed() {
		return typed.AsPiano(e)
	}
	return e
}

// strikeKey judges a press. A note that it hits sounds with hitVelocity, and any other pitch as it was struck.
func strikeKey(p *Performer, pitch int, e input.Event, hitVelocity uint8) (hit bool) {
	hit = p.Press(pitch, hitVelocity, e.At)
	if !hit {
		p.conductor.Cue(audio.Cue{Kind: audio.KeyDown, Pitch: uint8(pitch), Velocity: e.Velocity})
	}
	return hit
}

func liftKey(p *Performer, pitch int, e input.Event) {
	p.Release(pitch, e.At)
	p.conductor.Cue(audio.Cue{Kind: audio.KeyUp, Pitch: uint8(pitch)})
}
