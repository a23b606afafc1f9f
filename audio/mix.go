package audio

import (
	"slices"

	"github.com/gopxl/beep/v2"
	"github.com/gopxl/beep/v2/effects"
)

// maxBlock is the most frames that are mixed at a time.
const maxBlock = 1024

// mix is the transport's graph of beep streamers:
//
//	song ------------> songGain ----+--> out
//	clicks, effects -> effectsGain -+
//
// Streams are added by addStream and not by beep.Mixer or beep.Mix, which allocate 8 KiB on every call
// (see BenchmarkBeepMixer). A callback that allocates can be held up by the garbage collector.
type mix struct {
	song        meteredStreamer
	songGain    effects.Gain
	effectsBus  effectsBus
	effectsGain effects.Gain
	scratch     [maxBlock][2]float64
}

func newMix() *mix {
	m := &mix{}
	m.song.Source = silence{}
	m.effectsBus.clicks.Source = silence{}
	m.songGain.Streamer = &m.song
	m.effectsGain.Streamer = &m.effectsBus
	return m
}

// render fills out, of at most maxBlock frames, with the sound from a position on.
func (m *mix) render(out [][2]float64, from Position) {
	m.song.from = from
	m.effectsBus.clicks.from = from
	m.songGain.Stream(out)
	if !m.effectsBus.idle() {
		addStream(out, &m.effectsGain, m.scratch[:])
	}
}

// sourceStreamer is a Source as an endless beep.Streamer. Its position is set before each call of Stream.
type sourceStreamer struct {
	Source
	from Position
}

func (s *sourceStreamer) Stream(out [][2]float64) (n int, ok bool) {
	clear(out)
	speed := s.from.Speed
	if !s.from.moving() {
		speed = 0
	}
	s.Render(out, s.from.Time, speed)
	return len(out), true
}

func (*sourceStreamer) Err() error { return nil }

// meteredStreamer is a sourceStreamer whose loudness is measured, before any volume is applied.
type meteredStreamer struct {
	sourceStreamer
	meter     meter
	unmetered bool // nobody will ask for the loudness
}

func (s *meteredStreamer) Stream(out [][2]float64) (n int, ok bool) {
	n, ok = s.sourceStreamer.Stream(out)
	if !s.unmetered {
		s.meter.measure(out, s.Source)
	}
	return n, ok
}

// effectsBus is an endless beep.Streamer of the metronome and a fixed number of short sounds.
type effectsBus struct {
	clicks  sourceStreamer
	playing [8]beep.Streamer // nil where nothing plays
	oldest  int              // the slot that the next sound takes
	scratch [maxBlock][2]float64
}

func (e *effectsBus) play(sound beep.Streamer) {
	e.playing[e.oldest] = sound
	e.oldest = (e.oldest + 1) % len(e.playing)
}

func (e *effectsBus) idle() bool {
	_, noClicks := e.clicks.Source.(silence)
	return noClicks && !slices.ContainsFunc(e.playing[:], func(sound beep.Streamer) bool { return sound != nil })
}

func (e *effectsBus) Stream(out [][2]float64) (n int, ok bool) {
	e.clicks.Stream(out)
	for slot, sound := range e.playing {
		if sound != nil && addStream(out, sound, e.scratch[:]) < len(out) {
			e.playing[slot] = nil
		}
	}
	return len(out), true
}

func (*effectsBus) Err() error { return nil }

// addStream adds a streamer's next frames to out, and returns how many it had.
func addStream(out [][2]float64, streamer beep.Streamer, scratch [][2]float64) int {
	n, _ := streamer.Stream(scratch[:len(out)])
	added := scratch[:n]
	out = out[:n]
	for i := range added {
		out[i][0] += added[i][0]
		out[i][1] += added[i][1]
	}
	return n
}
