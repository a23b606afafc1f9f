package synth

import (
	"math"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/audio/internal/sampler"
)

// envelope runs from 0 up to 1 and back in straight lines. It is a function of the note's age in
// frames, so that a note can begin in its middle.
type envelope struct {
	attackFrom, holdFrom, decayFrom float64 // ages
	decayRate, releaseRate          float64 // falls in a frame
	sustain                         float64 // a level
	releasedAt                      float64 // an age; infinite until the release
	releasedFrom                    float64 // the level then
}

const (
	longestTime     = 8000  // cents: 100 seconds
	shortestRelease = -7200 // cents: 16 ms, the fastest that does not click
)

// newEnvelope reads the envelope whose parameters begin at first.
func newEnvelope(params *sampler.Params, first sampler.Param, key uint8) envelope {
	p := params[first:]
	belowC := 60 - float32(key) // keys below middle C
	e := envelope{
		attackFrom:  delayFrames(p[sampler.Delay]),
		releasedAt:  math.Inf(1),
		decayRate:   1 / toFrames(p[sampler.Decay]+belowC*p[sampler.KeyToDecay]),
		sustain:     1 - clamp(float64(p[sampler.Sustain])/1000, 0, 1),
		releaseRate: 1 / toFrames(max(p[sampler.Release], shortestRelease)),
	}
	e.holdFrom = e.attackFrom + math.Floor(toFrames(p[sampler.Attack]))
	e.decayFrom = e.holdFrom + toFrames(p[sampler.Hold]+belowC*p[sampler.KeyToHold])
	return e
}

// toFrames converts a time in cents.
func toFrames(cents float32) float64 { return audio.Rate * exp2(float64(min(cents, longestTime))/1200) }

// delayFrames converts a delay in cents. It treats the default as no delay at all, so that a note starts on its sample.
func delayFrames(cents float32) float64 {
	if cents <= sampler.Shortest {
		return 0
	}
	return toFrames(cents)
}

func (e *envelope) release(age, level float64) {
	e.releasedAt = age
	e.releasedFrom = level
}

// at returns the level at an age, and whether it has yet to reach its peak.
func (e *envelope) at(age float64) (level float64, rising bool) {
	switch {
	case age >= e.releasedAt:
		return atLeast(e.releasedFrom-(age-e.releasedAt)*e.releaseRate, 0), false
	case age >= e.decayFrom:
		return atLeast(1-(age-e.decayFrom)*e.decayRate, e.sustain), false
	case age >= e.holdFrom:
		return 1, false
	case age <= e.attackFrom:
		return 0, true
	}
	return (age - e.attackFrom) / (e.holdFrom - e.attackFrom), true
}

// volumeOctaves is the range of the volume envelope, 96 dB, in halvings.
const volumeOctaves = 960 / centibelsPerOctave

// amplitude reads the envelope as a volume, which rises evenly in amplitude and falls evenly in decibels.
func (e *envelope) amplitude(age float64) (amplitude float64, rising bool) {
	level, rising := e.at(age)
	if rising {
		return level, true
	}
	return exp2((level - 1) * volumeOctaves), false
}

// modulation reads the envelope as one for pitch and cutoff, whose attack is convex.
func (e *envelope) modulation(age float64) float64 {
	level, rising := e.at(age)
	if rising {
		return 1 - float64(sampler.ConcaveCurve(float32(1-level)))
	}
	return level
}

// lfo is a triangle wave that, after a delay, starts upward from zero.
type lfo struct {
	delay, rate float64 // frames, and cycles a frame
	phase       float64
}

// advance moves the wave from one age of its note to another, and returns its value there, from -1 to 1.
func (o *lfo) advance(from, to float64) float64 {
	if to > o.delay {
		o.phase += (to - atLeast(from, o.delay)) * o.rate
		o.phase -= math.Floor(o.phase)
	}
	if o.phase < 0.25 {
		return 4 * o.phase
	}
	return math.Abs(4*o.phase-3) - 1
}
