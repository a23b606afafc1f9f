package play

import (
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/judge"
)

// pianoScroll is how many times longer a note is on screen in piano lanes, where there is more to read.
const pianoScroll = 3

// Piano lanes are played by the same states as any others, and shown by scenes of their own.
func init() {
	blank := Session{Chart: chart.Chart{Lanes: chart.PianoLanes}}
	registerScreen(&playing{session: blank}, func(g *Game, s Session) { g.samplePlay(samplePiano(s)) })
	registerScreen(&practice{playing: &playing{session: blank}}, func(g *Game, s Session) { g.samplePractice(samplePiano(s)) })
}

// samplePiano returns a sample session's song in piano lanes.
func samplePiano(s Session) Session {
	if piano, err := NewSession(s.Song, library.Choice{Lanes: chart.PianoLanes}); err == nil {
		return piano
	}
	return s
}

// sceneOf returns which of two scenes shows the session.
func (s *Session) sceneOf(lanes, piano string) string {
	if s.Chart.Piano() {
		return piano
	}
	return lanes
}

// scroll returns the real time for which a note is on screen.
func (p *playing) scroll() time.Duration {
	if p.session.Chart.Piano() {
		return pianoScroll * milliseconds(p.game.Settings.ScrollMS)
	}
	return milliseconds(p.game.Settings.ScrollMS)
}

// stroke is a press of a piano key while it is being judged.
type stroke struct {
	velocity uint8 // 0 leaves it, and the note's end, as written
	sounded  bool  // as a note of the chart
}

// pianoEvent returns an event as it is for the session's piano, and whether it is that piano's at all.
// The pitch is -1 for the pedal, and for a key that the shift takes off the end.
func (s *Session) pianoEvent(e input.Event) (_ input.Event, pitch int, ok bool) {
	if s.typed() {
		e = e.AsPiano()
	}
	if pitch = int(e.Pitch) + 12*s.piano.shift; e.Key == input.Pedal || !everyKey.Has(pitch) {
		pitch = -1
	}
	return e, pitch, e.Key.Family() == input.Piano
}

// handlePiano is handleLane for piano lanes, where every key sounds, whether or not it hits a note.
func (p *playing) handlePiano(sent input.Event) bool {
	e, pitch, ok := p.session.pianoEvent(sent)
	if !ok {
		return stray(e)
	}
	lifts := sent.Key.Family() == input.Piano || p.game.hasReleases()
	switch {
	case e.Kind != input.Press && e.Kind != input.Release:
	case e.Key == input.Pedal && lifts:
		p.listen(e.At)
		p.pedal(e.Kind == input.Press)
	case pitch < 0:
	case e.Kind == input.Release:
		p.lift(pitch, e)
	default:
		p.strike(pitch, e, lifts)
	}
	return true
}

// strike judges and sounds a press. If no release will come, a note lasts as long as it is written.
func (p *playing) strike(pitch int, e input.Event, lifts bool) {
	if p.stroke = (stroke{}); lifts {
		p.stroke.velocity = e.Velocity
	}
	if p.key(judge.Press, pitch, e); !p.stroke.sounded {
		p.game.Transport.Cue(audio.Cue{Kind: audio.KeyDown, Pitch: uint8(pitch), Velocity: e.Velocity})
	}
	if !lifts {
		p.lift(pitch, e)
	}
}

func (p *playing) lift(pitch int, e input.Event) {
	p.key(judge.Release, pitch, e)
	p.game.Transport.Cue(audio.Cue{Kind: audio.KeyUp, Pitch: uint8(pitch)})
}

// pedal moves the sustain pedal, for the eye, the ear and, unless the song is counting in, the judge.
func (p *playing) pedal(down bool) {
	cue := audio.Cue{Kind: audio.PedalUp}
	if p.field.Keys.Pedal = down; down {
		cue.Kind = audio.PedalDown
	}
	if p.game.Transport.Cue(cue); !p.counting {
		p.tellPedal(min(p.time, p.awaited()))
		p.react()
	}
}

// tellPedal tells the judge where the player's pedal is.
func (p *playing) tellPedal(at time.Duration) {
	if !p.session.Chart.Piano() || p.session.Auto {
		return
	}
	in := judge.Input{Time: at, Kind: judge.PedalUp}
	if p.field.Keys.Pedal {
		in.Kind = judge.PedalDown
	}
	p.judge.Apply(in)
}

// blame shows the wrong notes since last time.
func (p *playing) blame() {
	for _, in := range p.mistakes() {
		p.field.showWrong(in.Lane)
		p.feedback.showWrong(p.game.now)
	}
}
