package synth

import (
	"math"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/audio/internal/sampler"
	"github.com/stavefall/stavefall/chart"
)

const (
	forever = time.Duration(1 << 62)

	fadeFrames   = audio.Rate / 100 // of a voice that is cut, muted or resumed
	shortestNote = audio.Rate / 100 // frames; drum parts often have notes of no length
	tiedAge      = audio.Rate / 20  // frames of its start that a legato note leaves out, at least
	inaudible    = 3e-5
	softPedal    = 0.7 // of the amplitude
	silentAt     = 960 // centibels of attenuation, which a volume of zero gives

	lowestCutoff, highestCutoff = 1500, 13500 // cents
)

// origin says what started a voice, and so what silences or ends it.
type origin struct {
	until      time.Duration // the song time at which its key comes up
	part       int32
	followed   bool    // it belongs to the player's part and plays by itself, so a miss silences it
	pressed    bool    // the player started it
	pressedKey uint8   // the key that they pressed
	order      int64   // of its note among all that have sounded; a later one's is higher
	tied       bool    // it follows another note in mono mode without a break, and so has no attack
	softened   float64 // the share of its amplitude that is taken away, because it is the other hand's
}

// voice is one zone sounding one note. At each tick it plans what its slot is to play until the next.
type voice struct {
	origin
	zone           *sampler.Zone
	channel        *channel
	channelChanges uint32 // the channel's count of changes when settings were last worked out
	noteKey        uint8
	key, velocity  uint8   // as the zone takes them
	soft           bool    // the soft pedal was down at its start
	startedAt      int64   // by the pool's clock
	age            float64 // in frames, at the end of what is planned

	volumeEnv, modEnv envelope
	modLFO, vibrato   lfo
	glide             glide
	settings

	gains         sends   // at the end of what is planned
	cents, cutoff float64 // as the slot has them
	fade          float64 // from 0 to 1; it falls while the voice is cut or inaudible
	priority      float64 // roughly its level; the voice with the least is cut to make room

	released, cut, finished bool
}

// settings is what the zone's parameters come to under the channel's controllers.
type settings struct {
	pitch, modLFOToPitch, vibratoToPitch, modEnvToPitch float64 // cents
	baseCutoff, modLFOToCutoff, modEnvToCutoff          float64 // cents
	damping                                             float64 // of the filter: 1/Q
	level                                               float64 // a factor
	tremolo                                             float64 // how many times the mod LFO doubles the level
	shares                                              sends
}

// start begins a note that is already some frames old.
func (v *voice) start(s slot, zone *sampler.Zone, ch *channel, n chart.Note, age int64, audible bool) {
	v.zone = zone
	v.channel = ch
	v.soft = ch.pedalDown(ccSoft)
	v.age = float64(age)
	v.noteKey = n.Pitch
	v.key = n.Pitch
	if key := zone.Params[sampler.FixedKey]; key >= 0 {
		v.key = uint8(min(key, 127))
	}
	v.velocity = n.Velocity
	if velocity := zone.Params[sampler.FixedVelocity]; velocity > 0 {
		v.velocity = uint8(min(velocity, 127))
	}
	params := v.updateSettings()
	v.volumeEnv = newEnvelope(&params, sampler.VolumeEnv, v.key)
	v.modEnv = newEnvelope(&params, sampler.ModEnv, v.key)
	v.modLFO.delay = delayFrames(params[sampler.ModLFODelay])
	v.vibrato.delay = delayFrames(params[sampler.VibratoDelay])
	if v.tied {
		v.age = max(v.volumeEnv.holdFrom, tiedAge)
	}

	offset := atLeast(float64(params[sampler.StartOffset]+params[sampler.StartCoarseOffset]*(1<<15)), 0)
	framesPlayed := atLeast(v.age-v.volumeEnv.attackFrom, 0)
	s.load(zone.Wave, offset+framesPlayed*v.step(v.pitch))
	if v.age == 0 && audible { // any other voice fades in
		amplitude, _ := v.volumeEnv.amplitude(0)
		v.fade = 1
		v.gains = v.shares.times(amplitude * v.level)
	}
}

// updateSettings applies the zone's modulators to its parameters, works out the settings, and returns the parameters.
func (v *voice) updateSettings() sampler.Params {
	params := v.zone.Params
	ch := v.channel
	for _, m := range v.zone.Modulators {
		value := m.Amount * ch.read(m.Source, v.key, v.velocity) * ch.read(m.Scale, v.key, v.velocity)
		if m.Absolute && value < 0 {
			value = -value
		}
		params[m.Target] += value
	}
	get := func(param sampler.Param) float64 { return float64(params[param]) }
	share := func(param sampler.Param) float32 { return float32(clamp(get(param), 0, 1000) / 1000) }

	const flat = 0.5 // with a damping of 2^flat, the filter has no peak
	damping := exp2(flat - clamp(get(sampler.Resonance), 0, 960)/centibelsPerOctave)
	right, left := math.Sincos((clamp(get(sampler.Pan), -500, 500) + 500) / 1000 * math.Pi / 2)
	keyCents := get(sampler.ScaleTuning) * (float64(v.key) - v.zone.Root)
	v.settings = settings{
		pitch:          keyCents + 100*get(sampler.CoarseTune) + get(sampler.FineTune) + ch.tuning(),
		modLFOToPitch:  get(sampler.ModLFOToPitch),
		vibratoToPitch: get(sampler.VibratoToPitch),
		modEnvToPitch:  get(sampler.ModEnvToPitch),
		baseCutoff:     get(sampler.Cutoff),
		modLFOToCutoff: get(sampler.ModLFOToCutoff),
		modEnvToCutoff: get(sampler.ModEnvToCutoff),
		damping:        damping,
		level:          v.levelFor(get(sampler.Attenuation), damping),
		tremolo:        clamp(get(sampler.ModLFOToVolume), -960, 960) / centibelsPerOctave,
		shares:         sends{float32(left), float32(right), share(sampler.ReverbSend), share(sampler.ChorusSend)},
	}
	const fastestLFO = 4500 // cents: 110 Hz
	v.modLFO.rate = cyclesPerFrame(min(get(sampler.ModLFOFrequency), fastestLFO))
	v.vibrato.rate = cyclesPerFrame(min(get(sampler.VibratoFrequency), fastestLFO))
	v.channelChanges = ch.changes
	v.priority = v.level
	v.cents, v.cutoff = math.Inf(1), math.Inf(1) // so that the next plan sets both afresh
	return params
}

func (v *voice) levelFor(attenuation, damping float64) float64 {
	ch := v.channel
	if attenuation >= silentAt || ch.controllers[ccVolume] == 0 || ch.controllers[ccExpression] == 0 {
		return 0
	}
	// A resonant filter is turned down by half the height of its peak.
	level := math.Sqrt(damping) * ch.master.volume * exp2(-atLeast(attenuation, 0)/centibelsPerOctave)
	if v.soft {
		level *= softPedal
	}
	return level * (1 - v.softened)
}

// step returns how many points of the wave pass in a frame, at a pitch in cents above the wave's own.
func (v *voice) step(cents float64) float64 { return v.zone.Wave.Rate / audio.Rate * exp2(cents/1200) }

// release starts the last stage of both envelopes.
func (v *voice) release() {
	if v.released {
		return
	}
	v.released = true
	at := atLeast(v.age, shortestNote)
	level, rising := v.volumeEnv.at(at)
	if rising { // the attack is even in amplitude and the release in decibels, so the level must be converted
		level = 1 + math.Log2(level+inaudible)/volumeOctaves
	}
	v.volumeEnv.release(at, level)
	v.modEnv.release(at, v.modEnv.modulation(at))
}

// plan sets the slot up for some frames. A voice that is not audible runs on unheard,
// so that it can come back in mid-note.
func (v *voice) plan(s slot, frames int, audible bool) {
	// A cut voice keeps its settings, since after a seek its channel holds those of another moment.
	if v.channelChanges != v.channel.changes && !v.cut {
		v.updateSettings()
	}
	from := v.age
	v.age += float64(frames)
	modLFO := v.modLFO.advance(from, v.age)
	vibrato := v.vibrato.advance(from, v.age)
	cents := v.pitch + modLFO*v.modLFOToPitch + vibrato*v.vibratoToPitch
	if v.glide.keys != 0 {
		cents += v.advanceGlide(float64(frames))
	}
	cutoff := v.baseCutoff + modLFO*v.modLFOToCutoff
	if v.modEnvToPitch != 0 || v.modEnvToCutoff != 0 {
		modEnv := v.modEnv.modulation(v.age)
		cents += modEnv * v.modEnvToPitch
		cutoff += modEnv * v.modEnvToCutoff
	}

	leavesLoop := v.released && v.zone.PlaysOut
	if leavesLoop {
		s.leaveLoop(v.zone.Wave)
	}
	delayed := v.age <= v.volumeEnv.attackFrom
	if !delayed && (cents != v.cents || leavesLoop) {
		v.cents = cents
		s.setStep(v.step(cents))
	}
	cutoff = clamp(cutoff, lowestCutoff, highestCutoff)
	if cutoff != v.cutoff {
		v.cutoff = cutoff
		s.setFilter(tan(math.Pi*cyclesPerFrame(cutoff)), v.damping)
	}

	fadeStep := float64(frames) * (1.0 / fadeFrames)
	if !audible || v.cut {
		fadeStep = -fadeStep
	}
	v.fade = clamp(v.fade+fadeStep, 0, 1)
	gains := v.shares.times(v.updateLevel(s, modLFO))
	s.rampGains(&v.gains, &gains, frames)
	v.gains = gains
}

// updateLevel returns the voice's amplitude at its age. It also sets its priority, and whether it is finished.
func (v *voice) updateLevel(s slot, modLFO float64) float64 {
	envelope, rising := v.volumeEnv.amplitude(v.age)
	level := envelope * v.level
	if v.tremolo != 0 {
		level *= exp2(modLFO * v.tremolo)
	}
	if !rising {
		v.priority = level * v.fade
	}
	// While its key is down, a voice that a controller has made faint may yet be turned up.
	diedAway := !rising && (envelope < inaudible || v.released && envelope*v.level < inaudible)
	v.finished = diedAway || v.cut && v.fade == 0 || s.reached(v.zone.Wave.Length)
	if v.finished {
		return 0
	}
	return level * v.fade
}
