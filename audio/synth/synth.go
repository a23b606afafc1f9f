// Package synth plays a song's MIDI notes on the instruments of a bank. Events land on their exact
// sample at any speed. It knows nothing of the sound device, judging or drawing.
package synth

import (
	"math"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/audio/bank"
	"github.com/stavefall/stavefall/chart"
)

const (
	maxVoices  = 256
	masterGain = 0.22
	blockSize  = 64 // frames between updates of envelopes, pitch and pan
)

// Synth is an audio.Source for one song.
type Synth struct {
	song        *chart.Song
	notes       []chart.Note
	player      player
	muted       []bool
	instruments map[bank.Patch][]bank.Zone
	channels    []channel // 16 for each port

	now                   time.Duration
	nextNote, nextControl int
	voices                []voice
	block                 [blockSize][2]float64
}

// New prepares song for playing, loading the instruments that it uses.
func New(song *chart.Song, instruments bank.Bank, player Player) *Synth {
	s := &Synth{
		song: song, notes: song.Notes(), voices: make([]voice, 0, maxVoices),
		instruments: map[bank.Patch][]bank.Zone{},
	}
	s.player = player.locate(s.notes)
	s.muted = make([]bool, len(song.Parts))
	ports := 1
	load := func(patch bank.Patch) {
		if _, loaded := s.instruments[patch]; !loaded {
			s.instruments[patch] = instruments.Zones(patch)
		}
	}
	for _, part := range song.Parts {
		ports = max(ports, int(part.Port)+1)
		load(patchOf(part, part.Program))
	}
	for _, c := range song.Controls {
		if ports = max(ports, int(c.Port)+1); c.Message[0]&0xF0 == programChange {
			load(bank.Patch{Program: c.Message[1]})
		}
	}
	s.channels = make([]channel, 16*ports)
	s.Seek(0)
	return s
}

// Render implements audio.Source.
func (s *Synth) Render(out [][2]float64, from time.Duration, speed float64) {
	perFrame := speed * float64(time.Second) / audio.Rate
	for done := 0; done < len(out); {
		frames := min(blockSize, len(out)-done)
		if speed > 0 { // each event falls on the frame nearest to it
			s.now = from + time.Duration((float64(done)+0.5)*perFrame)
			frames = int(min(float64(frames), math.Ceil(float64(s.dispatch()-s.now)/perFrame)))
		}
		s.mix(out[done : done+frames])
		done += frames
	}
}

// Seek implements audio.Source. Controllers are as they would have been, and held notes sound.
func (s *Synth) Seek(at time.Duration) {
	s.Hush()
	for i := range s.channels {
		s.channels[i].reset()
	}
	s.now, s.player.silenced = at, false
	for s.nextControl = 0; s.nextControl < len(s.song.Controls) && s.song.Controls[s.nextControl].Time < at; s.nextControl++ {
		s.control(s.song.Controls[s.nextControl])
	}
	s.nextNote = chart.FirstAt(s.notes, at)
	for i, n := range s.notes[:s.nextNote] {
		if n.End() > at && !s.song.Parts[n.Part].Drums && !s.player.waitsFor(i) {
			s.start(i, n.End(), at-n.Time)
		}
	}
}

// Hush implements audio.Source.
func (s *Synth) Hush() {
	for i := range s.voices {
		s.voices[i].cut()
	}
}

// dispatch acts on every event that is due, and returns the time of the next.
func (s *Synth) dispatch() time.Duration {
	next := s.now + time.Hour
	for controls := s.song.Controls; s.nextControl < len(controls); s.nextControl++ {
		if c := controls[s.nextControl]; c.Time > s.now {
			next = c.Time
			break
		}
		s.control(controls[s.nextControl])
	}
	for ; s.nextNote < len(s.notes); s.nextNote++ {
		n := s.notes[s.nextNote]
		if n.Time > s.now {
			next = min(next, n.Time)
			break
		}
		if !s.player.waitsFor(s.nextNote) {
			s.start(s.nextNote, n.End(), 0)
		}
	}
	for i := range s.voices {
		if v := &s.voices[i]; v.end > s.now {
			next = min(next, v.end)
		}
	}
	s.letGo()
	return next
}

// start sounds notes[index] until end, as if it had begun age ago.
func (s *Synth) start(index int, end, age time.Duration) {
	s.sound(s.notes[index], holder{end: end, players: s.player.owns(index)}, age)
}

func (s *Synth) sound(n chart.Note, h holder, age time.Duration) {
	part := s.song.Parts[n.Part]
	ch := &s.channels[16*int(part.Port)+int(part.Channel)]
	zones := s.instruments[patchOf(part, ch.program)]
	for i := range zones {
		zone := &zones[i]
		if n.Pitch < zone.LowKey || n.Pitch > zone.HighKey {
			continue
		}
		for k := range s.voices {
			if v := &s.voices[k]; zone.Exclusive > 0 && v.channel == ch && v.zone.Exclusive == zone.Exclusive {
				v.cut()
			}
		}
		v := s.freeVoice()
		*v = newVoice(zone, ch, n, age)
		v.holder, v.drum, v.part = h, part.Drums, n.Part
	}
}

// freeVoice returns a new voice, or the quietest when all are in use.
func (s *Synth) freeVoice() *voice {
	if len(s.voices) < maxVoices {
		s.voices = s.voices[:len(s.voices)+1]
		return &s.voices[len(s.voices)-1]
	}
	quietest := &s.voices[0]
	for i := range s.voices {
		if v := &s.voices[i]; v.loudness() < quietest.loudness() {
			quietest = v
		}
	}
	return quietest
}

func (s *Synth) mix(out [][2]float64) {
	block := s.block[:len(out)]
	clear(block)
	for i := 0; i < len(s.voices); {
		if v := &s.voices[i]; v.render(block, v.players && s.player.silenced || s.muted[v.part] && !v.pressed) {
			i++
		} else {
			*v, s.voices = s.voices[len(s.voices)-1], s.voices[:len(s.voices)-1]
		}
	}
	for i, frame := range block {
		out[i][0] += soften(frame[0] * masterGain)
		out[i][1] += soften(frame[1] * masterGain)
	}
}

// soften rounds off the peaks that would otherwise clip.
func soften(x float64) float64 {
	const knee = 0.7
	if over := math.Abs(x) - knee; over > 0 {
		return math.Copysign(knee+(0.99-knee)*math.Tanh(over/(1-knee)), x)
	}
	return x
}

func patchOf(part chart.Part, program uint8) bank.Patch {
	if part.Drums {
		return bank.Patch{Drums: true}
	}
	return bank.Patch{Program: program}
}
