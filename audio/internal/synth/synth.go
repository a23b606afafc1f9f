// Package synth plays a song's MIDI notes on the instruments of a bank. Notes land on their exact
// sample at any speed. It knows nothing of the sound device, judging or drawing.
package synth

import (
	"math"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/audio/bank"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/audio/limiter"
	"github.com/stavefall/stavefall/internal/gm"
)

// tickFrames is the time between updates of envelopes, pitch and pan. Ticks are counted across calls of
// Render, so the sound does not depend on the sizes in which it is asked for.
const tickFrames = 64

// Synth is an audio.Source for one song.
type Synth struct {
	score
	player   playerState
	players  []playerState // those that a cue can change to
	channels []channel     // 16 for each port in use
	muted    []bool        // by part

	otherHandVolume float64

	now                   time.Duration
	nextNote, nextControl int
	untilTick             int   // frames
	struck                int64 // how many notes have been started

	// The voices play into the bus, and the effects work on it in place. They are not beep streamers, because
	// a streamer carries two channels and the bus four, and beep has no reverb, chorus or limiter.
	voices  pool
	bus     [tickFrames]sends
	chorus  chorus
	reverb  reverb
	gain    float64 // that sets the song's loudness
	stereo  [tickFrames][2]float64
	limiter limiter.Limiter

	relay   relay
	echoOff bool // what the player presses is not sounded, because their instrument sounds it
}

// New prepares song for playing, loading the samples that it uses. It may be called on any goroutine.
// It starts with player, whom audio.ChangePlayer counts as 0, and the others from 1.
func New(song *chart.Song, instruments bank.Bank, player Player, others ...Player) *Synth {
	s := &Synth{score: newScore(song), muted: make([]bool, len(song.Parts)), otherHandVolume: 1, chorus: chorus{cosine: 1}}
	s.channels = make([]channel, len(s.checkpoints[0]))
	for _, p := range append([]Player{player}, others...) {
		state := newPlayerState(p, song, s.notes)
		if p.Chart.Piano() {
			s.requireEveryKey(&state)
		}
		s.players = append(s.players, state)
	}
	s.relay = newRelay(len(s.channels))
	s.load(instruments)
	s.voices.clear()
	s.gain = s.normalizingGain()
	s.limiter = limiter.New()
	s.player = s.players[0]
	s.Seek(0)
	return s
}

// Err returns why generated instruments stand in for some of the bank's, or nil.
func (s *Synth) Err() error { return s.loadErr }

// Render implements audio.Source.
func (s *Synth) Render(out [][2]float64, from time.Duration, speed float64) {
	s.followRoute()
	for done := 0; done < len(out); {
		s.relay.frame = done
		bus := s.advance(from, speed, done, len(out))
		s.chorus.process(bus)
		s.reverb.process(bus)
		for i := range bus {
			s.stereo[i] = [2]float64{s.gain * float64(bus[i][toLeft]), s.gain * float64(bus[i][toRight])}
		}
		s.limiter.Add(out[done:], s.stereo[:len(bus)])
		done += len(bus)
	}
	s.relay.frame = 0
}

// Hush implements audio.Source.
func (s *Synth) Hush() {
	s.voices.cutAll()
	s.relay.endAll()
}

// advance renders the voices from frame first of a Render that began at the song time from. It stops at the
// next note, the next tick or frame end, whichever comes first, and returns the part of the bus that it filled.
func (s *Synth) advance(from time.Duration, speed float64, first, end int) []sends {
	perFrame := speed * float64(time.Second) / audio.Rate
	moving := speed > 0
	if moving { // the middle of the frame, so that each note falls on the frame nearest to it
		s.now = from + time.Duration((float64(first)+0.5)*perFrame)
		s.applyControls(s.now, true)
	}
	if s.untilTick == 0 {
		s.tick()
	}
	frames := min(s.untilTick, end-first)
	for moving && s.nextNote < s.notes.len() {
		if wait := s.notes.at(s.nextNote).Time - s.now; wait > 0 {
			frames = int(min(float64(frames), math.Ceil(float64(wait)/perFrame)))
			break
		}
		s.play(s.nextNote, 0)
		s.nextNote++
	}
	s.advanceRelay(frames, perFrame)
	s.untilTick -= frames
	s.voices.render(s.bus[:frames])
	return s.bus[:frames]
}

// applyControls applies the controls up to a time. With relayed, the MIDI instrument is told of each.
func (s *Synth) applyControls(until time.Duration, relayed bool) {
	controls := s.song.Controls
	for s.nextControl < len(controls) && controls[s.nextControl].Time <= until {
		c := controls[s.nextControl]
		s.nextControl++
		ch := s.applyControl(s.channels, c)
		if ch != nil && gm.Sets(c.Message, ccSoundOff) {
			s.voices.cutChannel(ch, 0)
		}
		if relayed {
			s.relayControl(c.Port, c.Message)
		}
	}
}

// tick removes the voices that have finished, and plans the next tickFrames of the others.
func (s *Synth) tick() {
	s.untilTick = tickFrames
	for i := 0; i < len(s.voices.list); {
		v := &s.voices.list[i]
		if v.finished {
			s.handBack(v)
			s.voices.remove(i)
			continue
		}
		if !v.released && s.letGo(v) {
			v.release()
			s.handBack(v)
		}
		hidden := v.hidden()
		if hidden && v.released {
			s.voices.cut(v)
		}
		v.plan(s.voices.slot(i), tickFrames, s.audible(&v.origin) && !hidden)
		i++
	}
}

// letGo reports whether neither a key nor a pedal holds a voice now.
func (s *Synth) letGo(v *voice) bool {
	pedalled := v.pressed && s.player.pedal
	return v.until <= s.now && !pedalled
}

func (s *Synth) audible(o *origin) bool {
	missed := o.followed && s.player.silences(o.part)
	return o.pressed || !s.muted[o.part] && !missed
}

// play sounds one of the song's notes as if it had begun age ago, unless that is left to the player.
func (s *Synth) play(index int, age time.Duration) {
	if s.player.mustPress(index) {
		return
	}
	o := origin{until: s.plans[index].until, followed: s.player.owns(index)}
	if s.player.inOtherHand(index) {
		if s.otherHandVolume == 0 {
			return
		}
		o.softened = 1 - s.otherHandVolume
	}
	if !s.relayNote(index, o, age) {
		s.startVoices(index, s.notes.at(index), o, age)
	}
}

// startVoices sounds n on the instrument of the song's note at index.
func (s *Synth) startVoices(index int, n chart.Note, o origin, age time.Duration) {
	if s.voices.full() || o.pressed && s.echoOff {
		return
	}
	o.part = n.Part
	ch := &s.channels[s.partChannels[n.Part]]
	instrument := s.instruments[s.plans[index].instrument]
	slide := s.plans[index].portamento
	slideFrom := float64(slide.from)
	order, tiedFrom := s.takeLead(ch, age > 0)
	o.order = order
	o.tied = tiedFrom != nil
	if o.tied && tiedFrom.noteKey == slide.from { // which may not have got there yet
		slideFrom = tiedFrom.soundingKey()
	}
	key, velocity := instrument.nearestLoaded(n.Pitch, n.Velocity)
	for _, zone := range instrument.zones[key] {
		if zone.Exclusive > 0 && zone.Velocities.Has(velocity) {
			s.voices.cutChannel(ch, zone.Exclusive)
		}
	}
	for _, zone := range instrument.zones[key] {
		if !zone.Velocities.Has(velocity) || s.voices.full() {
			continue
		}
		v, slot := s.voices.add()
		v.origin = o
		v.start(slot, zone, ch, n, audio.Frames(age), s.audible(&o))
		v.startGlide(slideFrom, slide.time, audio.Frames(age))
		if s.untilTick > 0 {
			v.plan(slot, s.untilTick, s.audible(&o) && !v.hidden())
		}
	}
}
