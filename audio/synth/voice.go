package synth

import (
	"math"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/audio/bank"
	"github.com/stavefall/stavefall/chart"
)

const (
	forever = time.Duration(1 << 62)

	fadeFrames   = audio.Rate / 100 // of a voice that is cut, muted or resumed
	shortestNote = audio.Rate / 100 // frames; drum parts often have notes of no length
	inaudible    = 3e-5
	softPedal    = 0.7 // of the amplitude
	silentAt     = 960 // centibels of attenuation, which a volume of zero gives

	lowestCutoff, highestCutoff = 1500, 13500 // cents
)

// holder is who keeps a voice sounding.
type holder struct {
	until   time.Duration // song time at which the key comes up
	part    int32
	players bool  // it belongs to the player's part, and plays by itself
	pressed bool  // the player began it
	finger  uint8 // the key that they did so with
}

// voice is one zone sounding one note. At each tick it plans what its lane is to play until the next.
type voice struct {
	holder
	zone          *bank.Zone
	channel       *channel
	changes       uint32 // of the channel, when the voice last listened
	key, velocity uint8
	soft          bool
	born          int64   // by the pool's clock
	age           float64 // in frames, at the end of what is planned

	volumeEnv, modEnv envelope
	modLFO, vibrato   lfo
	settings

	gains         sends   // at the end of what is planned
	cents, cutoff float64 // as the lane has them
	fade          float64 // from 0, unheard, to 1
	worth         float64 // how much it would be missed

	released, cut, finished bool
}

// settings is what the zone's parameters come to under the channel's controllers.
type settings struct {
	pitch, modLFOToPitch, vibratoToPitch, modEnvToPitch float64 // cents
	baseCutoff, modLFOToCutoff, modEnvToCutoff          float64 // cents
	damping                                             float64 // of the filter: 1/Q
	level, modLFOToOctaves                              float64
	shares                                              sends
}

// start begins a note that is already some frames old.
func (v *voice) start(l lane, zone *bank.Zone, ch *channel, n chart.Note, age int64, audible bool) {
	v.zone, v.channel, v.key, v.velocity, v.soft = zone, ch, n.Pitch, n.Velocity, ch.down(ccSoft)
	if key := zone.Params[bank.FixedKey]; key >= 0 {
		v.key = uint8(min(key, 127))
	}
	if velocity := zone.Params[bank.FixedVelocity]; velocity > 0 {
		v.velocity = uint8(min(velocity, 127))
	}
	params := v.listen()
	v.volumeEnv, v.modEnv = newEnvelope(&params, bank.VolumeEnv, v.key), newEnvelope(&params, bank.ModEnv, v.key)
	v.modLFO.delay, v.vibrato.delay = delayFrames(params[bank.ModLFODelay]), delayFrames(params[bank.VibratoDelay])
	v.age = float64(age)
	offset := above(float64(params[bank.StartOffset]+params[bank.StartCoarseOffset]*(1<<15)), 0)
	l.load(zone.Wave, offset+above(v.age-v.volumeEnv.attackFrom, 0)*v.step(v.pitch))
	if age == 0 && audible {
		amplitude, _ := v.volumeEnv.amplitude(0)
		v.fade, v.gains = 1, v.shares.times(amplitude*v.level)
	}
}

// listen applies the zone's modulators, and returns the parameters that result.
func (v *voice) listen() bank.Params {
	p, ch := v.zone.Params, v.channel
	for _, m := range v.zone.Modulators {
		value := m.Amount * ch.read(m.Source, v.key, v.velocity) * ch.read(m.Scale, v.key, v.velocity)
		if m.Absolute && value < 0 {
			value = -value
		}
		p[m.Target] += value
	}
	get := func(param bank.Param) float64 { return float64(p[param]) }
	const flat = 0.5 // octaves of Q below 1, at which the filter has no peak
	damping := exp2(flat - clamp(get(bank.Resonance), 0, 960)/centibelsPerOctave)
	right, left := math.Sincos((clamp(get(bank.Pan), -500, 500) + 500) / 1000 * math.Pi / 2)
	share := func(param bank.Param) float32 { return float32(clamp(get(param), 0, 1000) / 1000) }
	v.settings = settings{
		pitch:         get(bank.ScaleTuning)*(float64(v.key)-v.zone.Root) + 100*get(bank.CoarseTune) + get(bank.FineTune) + ch.tuning(),
		modLFOToPitch: get(bank.ModLFOToPitch), vibratoToPitch: get(bank.VibratoToPitch), modEnvToPitch: get(bank.ModEnvToPitch),
		baseCutoff: get(bank.Cutoff), modLFOToCutoff: get(bank.ModLFOToCutoff), modEnvToCutoff: get(bank.ModEnvToCutoff),
		damping: damping, modLFOToOctaves: clamp(get(bank.ModLFOToVolume), -960, 960) / centibelsPerOctave,
		// A resonant filter is turned down by half the height of its peak.
		level:  math.Sqrt(damping) * ch.master.volume * exp2(-above(get(bank.Attenuation), 0)/centibelsPerOctave),
		shares: sends{float32(left), float32(right), share(bank.ReverbSend), share(bank.ChorusSend)},
	}
	if get(bank.Attenuation) >= silentAt || ch.controllers[ccVolume] == 0 || ch.controllers[ccExpression] == 0 {
		v.level = 0
	} else if v.soft {
		v.level *= softPedal
	}
	const fastest = 4500 // cents: 110 Hz
	v.modLFO.rate = cyclesPerFrame(min(get(bank.ModLFOFrequency), fastest))
	v.vibrato.rate = cyclesPerFrame(min(get(bank.VibratoFrequency), fastest))
	v.changes, v.cents, v.cutoff, v.worth = ch.changes, math.Inf(1), math.Inf(1), v.level
	return p
}

func (v *voice) step(cents float64) float64 { return v.zone.Wave.Rate / audio.Rate * exp2(cents/1200) }

func (v *voice) release() {
	if v.released {
		return
	}
	at := above(v.age, shortestNote)
	level, rising := v.volumeEnv.at(at)
	if rising {
		level = 1 + math.Log2(level+inaudible)/volumeOctaves
	}
	v.modEnv.releasedFrom = v.modEnv.modulation(at)
	v.released, v.volumeEnv.releasedFrom, v.volumeEnv.releasedAt, v.modEnv.releasedAt = true, level, at, at
}

// plan sets the lane up for some frames. A voice that is not audible runs on unheard,
// so that it can come back in mid-note.
func (v *voice) plan(l lane, frames int, audible bool) {
	if v.changes != v.channel.changes && !v.cut { // after a seek, the channel is no longer a cut voice's
		v.listen()
	}
	span, from := float64(frames), v.age
	v.age += span
	swing := v.modLFO.advance(from, v.age)
	cents, cutoff := v.pitch+swing*v.modLFOToPitch, v.baseCutoff+swing*v.modLFOToCutoff
	cents += v.vibrato.advance(from, v.age) * v.vibratoToPitch
	if v.modEnvToPitch != 0 || v.modEnvToCutoff != 0 {
		shape := v.modEnv.modulation(v.age)
		cents, cutoff = cents+shape*v.modEnvToPitch, cutoff+shape*v.modEnvToCutoff
	}
	if v.released && v.zone.PlaysOut {
		l.leaveLoop(v.zone.Wave)
	}
	if waiting := v.age <= v.volumeEnv.attackFrom; !waiting && (cents != v.cents || v.released && v.zone.PlaysOut) {
		v.cents = cents
		l.setStep(v.step(cents))
	}
	if cutoff = clamp(cutoff, lowestCutoff, highestCutoff); cutoff != v.cutoff {
		v.cutoff = cutoff
		l.setFilter(tan(math.Pi*cyclesPerFrame(cutoff)), v.damping)
	}
	if !audible || v.cut {
		span = -span
	}
	v.fade = clamp(v.fade+span*(1.0/fadeFrames), 0, 1)
	gains := v.shares.times(v.loudness(l, swing))
	l.ramp(&v.gains, &gains, frames)
	v.gains = gains
}

// loudness returns the voice's amplitude at its age, and notes whether it is finished by then.
func (v *voice) loudness(l lane, swing float64) float64 {
	envelope, rising := v.volumeEnv.amplitude(v.age)
	level := envelope * v.level
	if v.modLFOToOctaves != 0 {
		level *= exp2(swing * v.modLFOToOctaves)
	}
	if !rising {
		v.worth = level * v.fade
	}
	// While its key is down, a voice that a controller has made faint may yet be turned up.
	faded := !rising && (envelope < inaudible || v.released && envelope*v.level < inaudible)
	if v.finished = faded || v.cut && v.fade == 0 || l.past(v.zone.Wave.Length); v.finished {
		return 0
	}
	return level * v.fade
}
