package synth

import (
	"math"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/audio/internal/sampler"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/gm"
)

// MIDI leaves the meaning of the portamento time to each maker. Here it sets a rate, so that a wider leap
// takes longer. An octave takes 80 ms at a value of 16, 0.7 s at 64 and 3.6 s at 127.
const (
	octaveSecondsPerStep = 0.004 // of the controller, at its low end
	stepsToDouble        = 45    // over which each further step comes to count twice as much
)

// portamento is how a note slides to its pitch. The zero value does not slide.
type portamento struct {
	from uint8 // the key that it starts at
	time uint8 // the controller's value
}

// melody follows the notes of one channel, to tell where each slides from. Keys are stored plus one, with 0 for none.
type melody struct {
	latest, before uint8 // the last key of the latest chord, and of the one before
	latestAt       time.Duration
	named          uint8 // the key that portamento control has named for the next note
}

// follow notes a message for the melody's channel.
func (m *melody) follow(message [3]byte) {
	if gm.Sets(message, ccPortamentoControl) {
		m.named = message[2]&127 + 1
	}
}

// next returns how the channel's next note slides. All the notes of a chord start from the same key.
func (m *melody) next(n chart.Note, ch *channel) portamento {
	if n.Time != m.latestAt {
		m.before = m.latest
	}
	m.latest = n.Pitch&127 + 1
	m.latestAt = n.Time
	from := m.named // which applies even with portamento off
	m.named = 0
	if from == 0 && ch.pedalDown(ccPortamento) {
		from = m.before
	}
	if from == 0 || ch.instrument.Drums {
		return portamento{}
	}
	return portamento{from: from - 1, time: ch.controllers[ccPortamentoTime]}
}

// glide is a voice's way to its own pitch.
type glide struct {
	keys float64 // how far above that pitch it still is
	rate float64 // keys a frame
}

// startGlide has the voice slide from a key, which may lie between two, as if it had begun some frames ago.
func (v *voice) startGlide(from float64, time uint8, age int64) {
	if time == 0 {
		return
	}
	octaveSeconds := octaveSecondsPerStep * float64(time) * exp2(float64(time)/stepsToDouble)
	v.glide = glide{keys: from - float64(v.noteKey), rate: 12 / (octaveSeconds * audio.Rate)}
	v.advanceGlide(float64(age))
}

// advanceGlide returns the cents by which the voice is off its pitch, and then moves it on by some frames.
func (v *voice) advanceGlide(frames float64) float64 {
	keys := v.glide.keys
	v.glide.keys = math.Copysign(atLeast(math.Abs(keys)-frames*v.glide.rate, 0), keys)
	return keys * float64(v.zone.Params[sampler.ScaleTuning])
}

// soundingKey returns the key that the voice has slid to so far.
func (v *voice) soundingKey() float64 { return float64(v.noteKey) + v.glide.keys }
