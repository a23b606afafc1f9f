// Package synth plays a song's MIDI notes on the instruments of a bank. Notes land on their exact
// sample at any speed. It knows nothing of the sound device, judging or drawing.
package synth

import (
	"math"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/audio/bank"
	"github.com/stavefall/stavefall/chart"
)

// tickFrames is the time between updates of envelopes, pitch and pan. Ticks keep their own count,
// so the sound does not depend on the sizes in which it is asked for.
const tickFrames = 64

// Synth is an audio.Source for one song.
type Synth struct {
	score
	player   player
	channels []channel // 16 for each port in use
	muted    []bool    // by part

	now                   time.Duration
	nextNote, nextControl int
	untilTick             int // frames

	voices  pool
	bus     [tickFrames]sends
	chorus  chorus
	reverb  reverb
	limiter limiter
}

// New prepares song for playing, loading the samples that it uses. It may be called on any goroutine.
func New(song *chart.Song, instruments bank.Bank, player Player) *Synth {
	s := &Synth{score: newScore(song), muted: make([]bool, len(song.Parts)), chorus: chorus{cosine: 1}}
	s.channels = make([]channel, len(s.checkpoints[0]))
	if player.Chart.Piano() {
		s.wantEveryKey(player)
	}
	s.load(instruments)
	s.voices.clear()
	s.limiter = newLimiter(s.matchingGain())
	s.player = player.locate(s.notes)
	s.Seek(0)
	return s
}

// Err returns why generated instruments stand in for some of the bank's, or nil.
func (s *Synth) Err() error { return s.loadErr }

// Render implements audio.Source.
func (s *Synth) Render(out [][2]float64, from time.Duration, speed float64) {
	for done := 0; done < len(out); {
		bus := s.advance(from, speed, done, len(out))
		s.chorus.process(bus)
		s.reverb.process(bus)
		s.limiter.add(out[done:], bus)
		done += len(bus)
	}
}

// Hush implements audio.Source.
func (s *Synth) Hush() { s.voices.cutAll() }

// advance plays on from frame first of a stretch that began at from. It returns the voices' sound
// up to the next note, the next tick or frame end, whichever comes first.
func (s *Synth) advance(from time.Duration, speed float64, first, end int) []sends {
	perFrame := speed * float64(time.Second) / audio.Rate
	if speed > 0 { // each note falls on the frame nearest to it
		s.now = from + time.Duration((float64(first)+0.5)*perFrame)
		s.obeyControls(s.now)
	}
	if s.untilTick == 0 {
		s.tick()
	}
	frames := min(s.untilTick, end-first)
	for ; speed > 0 && s.nextNote < len(s.notes); s.nextNote++ {
		if wait := s.notes[s.nextNote].Time - s.now; wait > 0 {
			frames = int(min(float64(frames), math.Ceil(float64(wait)/perFrame)))
			break
		}
		s.play(s.nextNote, 0)
	}
	s.untilTick -= frames
	s.voices.render(s.bus[:frames])
	return s.bus[:frames]
}

func (s *Synth) obeyControls(until time.Duration) {
	for controls := s.song.Controls; s.nextControl < len(controls) && controls[s.nextControl].Time <= until; s.nextControl++ {
		c := controls[s.nextControl]
		if ch := s.control(s.channels, c); ch != nil && c.Message[0]&0xF0 == controlChange && c.Message[1] == ccSoundOff {
			s.voices.cutChannel(ch, 0)
		}
	}
}

func (s *Synth) tick() {
	s.untilTick = tickFrames
	for i := 0; i < len(s.voices.list); {
		v := &s.voices.list[i]
		if v.finished {
			s.voices.remove(i)
			continue
		}
		if pedalled := v.pressed && s.player.pedal; v.until <= s.now && !pedalled {
			v.release()
		}
		v.plan(s.voices.lane(i), tickFrames, s.audible(&v.holder))
		i++
	}
}

func (s *Synth) audible(h *holder) bool {
	missed := h.players && s.player.silenced
	return h.pressed || !s.muted[h.part] && !missed
}

// play sounds one of the song's notes as if it had begun age ago, unless that is left to the player.
func (s *Synth) play(index int, age time.Duration) {
	if !s.player.waitsFor(index) {
		s.sound(index, s.notes[index], holder{until: s.sounds[index].until, players: s.player.owns(index)}, age)
	}
}

// sound starts the voices of n, on the instrument of the song's note at index.
func (s *Synth) sound(index int, n chart.Note, h holder, age time.Duration) {
	if s.voices.full() {
		return
	}
	h.part = n.Part
	ch, in := &s.channels[s.partChannels[n.Part]], s.instruments[s.sounds[index].instrument]
	key, velocity := in.nearest(n.Pitch, n.Velocity)
	for _, zone := range in.zones[key] {
		if zone.Exclusive > 0 && zone.Velocities.Has(velocity) {
			s.voices.cutChannel(ch, zone.Exclusive)
		}
	}
	for _, zone := range in.zones[key] {
		if zone.Velocities.Has(velocity) && !s.voices.full() {
			v, l := s.voices.add()
			v.holder = h
			v.start(l, zone, ch, n, audio.Frames(age), s.audible(&h))
			if s.untilTick > 0 {
				v.plan(l, s.untilTick, s.audible(&h))
			}
		}
	}
}
