package synth

import (
	"math"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/audio/bank"
	"github.com/stavefall/stavefall/chart"
)

const (
	cutTime   = 25 * time.Millisecond // the fastest fade that does not click
	inaudible = 0.0005
)

// voice is one zone sounding one note.
type voice struct {
	zone    *bank.Zone
	channel *channel
	holder
	drum bool
	part int32

	position, step float64 // in samples; step is without the bend
	gain           float64
	gains          [2]float64 // as last applied, so that changes ramp
	started        bool

	level, floor, fall float64 // the envelope falls towards floor by the factor fall each frame
	rise               float64 // each frame while attacking, then 0
	released           bool
}

func newVoice(zone *bank.Zone, ch *channel, n chart.Note, age time.Duration) voice {
	velocity := float64(n.Velocity) / 127
	v := voice{
		zone: zone, channel: ch, gain: zone.Gain * velocity * velocity,
		step:  zone.Rate / audio.Rate * math.Exp2((float64(n.Pitch)-zone.Root)/12),
		level: 1, floor: zone.Envelope.Sustain, fall: fallIn(zone.Envelope.Decay),
	}
	if age > 0 {
		v.advance(int(audio.Frames(age)))
		v.started = true // so that it fades in
	} else if attack := audio.Frames(zone.Envelope.Attack); attack > 0 {
		v.level, v.rise = 0, 1/float64(attack)
	}
	return v
}

func fallIn(d time.Duration) float64 { return math.Pow(0.001, 1/float64(max(1, audio.Frames(d)))) }

func (v *voice) release() {
	if !v.released {
		v.released, v.rise, v.floor, v.fall = true, 0, 0, fallIn(v.zone.Envelope.Release)
	}
}

func (v *voice) cut() { v.released, v.rise, v.floor, v.fall = true, 0, 0, fallIn(cutTime) }

func (v *voice) loudness() float64 {
	if v.rise > 0 {
		return v.gain
	}
	return v.gain * v.level
}

func (v *voice) advance(frames int) {
	if v.rise == 0 {
		v.level = v.floor + (v.level-v.floor)*math.Pow(v.fall, float64(frames))
	} else if v.level += v.rise * float64(frames); v.level >= 1 {
		v.level, v.rise = 1, 0
	}
}

func (v *voice) targetGains(silenced bool) [2]float64 {
	if silenced {
		return [2]float64{}
	}
	gains := v.channel.gains()
	return [2]float64{gains[0] * v.gain * v.level, gains[1] * v.gain * v.level}
}

// render adds the voice to out, and reports whether there is more to come.
// A silenced voice runs on unheard, so that it can come back in mid-note.
func (v *voice) render(out [][2]float64, silenced bool) bool {
	if !v.started {
		v.gains, v.started = v.targetGains(silenced), true
	}
	v.advance(len(out))
	gains, frames := v.gains, float64(len(out))
	v.gains = v.targetGains(silenced)
	slope := [2]float64{(v.gains[0] - gains[0]) / frames, (v.gains[1] - gains[1]) / frames}
	step := v.step * math.Exp2(v.channel.bend*v.channel.bendRange/12)
	samples, length := v.zone.Samples, float64(len(v.zone.Samples))
	for i := range out {
		if v.position >= length {
			if !v.zone.Looped {
				return false
			}
			v.position = math.Mod(v.position, length)
		}
		at := int(v.position)
		here, next := float64(samples[at]), float64(samples[(at+1)%len(samples)])
		sample := here + (next-here)*(v.position-float64(at))
		out[i][0] += sample * gains[0]
		out[i][1] += sample * gains[1]
		gains[0], gains[1], v.position = gains[0]+slope[0], gains[1]+slope[1], v.position+step
	}
	return v.rise > 0 || v.level > inaudible
}
