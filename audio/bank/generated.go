package bank

import (
	"math"

	"github.com/stavefall/stavefall/audio/internal/sampler"
)

// Generated is the bank that needs no file: it computes all 128 programs and a drum kit.
type Generated struct{}

const (
	zoneKeys       = 5    // keys that share a wave
	generatedLevel = 0.16 // the RMS level of a note's start, which is about that of sampled banks
	levelSeconds   = 0.3  // how much of a fading note that is measured over
	maxPeak        = 1.2
	fullRate       = 48000
	highKey        = 70 // from here the treble is strong, and twice the rate keeps interpolation clean
)

// generatedWave names a wave by its instrument and its root key.
type generatedWave struct {
	sampler.Patch
	key uint8
}

var generatedWaves cache[generatedWave]

// String returns the name that the bank is chosen by.
func (Generated) String() string { return Builtin }

// Zones implements Bank. It never fails.
func (Generated) Zones(patch sampler.Patch, notes *sampler.Notes) ([]sampler.Zone, error) {
	if patch.Drums {
		return kitZones(notes)
	}
	patch = sampler.Patch{Program: patch.Program & 127}
	p := &programs[patch.Program]
	var zones []sampler.Zone
	for low := uint8(0); low < 128; low += zoneKeys {
		keys := sampler.Range{Low: low, High: low + zoneKeys - 1}.Intersect(sampler.FullRange)
		if notes.AnyIn(keys, sampler.FullRange) {
			zones = append(zones, p.zone(keys))
		}
	}
	err := loadWaves(zones, func(i int) (*sampler.Wave, error) { return cachedWave(patch, uint8(zones[i].Root), p.wave) })
	return zones, err
}

// cachedWave returns an instrument's wave for a key, and calls generate only if it is not at hand.
func cachedWave(patch sampler.Patch, key uint8, generate func(key uint8) *sampler.Wave) (*sampler.Wave, error) {
	return generatedWaves.get(generatedWave{patch, key}, func() (*sampler.Wave, error) { return generate(key), nil })
}

func keyHertz(key float64) float64 { return sampler.LowestHertz * math.Exp2(key/12) }

// fallTime turns the time to fall by 60 dB into an envelope's parameter.
func fallTime(seconds float64) float32 { return sampler.TimeCents(seconds * 96 / 60) }

// ringPerKey is how many cents shorter each key rings than the one below.
const ringPerKey = 45

func (p *program) zone(keys sampler.Range) sampler.Zone {
	zone := sampler.NewZone(nil, float64(keys.Low+keys.High)/2)
	zone.Keys = keys
	params := &zone.Params
	params[sampler.VolumeEnv+sampler.Attack] = sampler.TimeCents(p.attack)
	params[sampler.VolumeEnv+sampler.Release] = fallTime(p.release)
	if p.ring > 0 {
		params[sampler.VolumeEnv+sampler.Decay] = fallTime(p.ring)
		params[sampler.VolumeEnv+sampler.KeyToDecay] = ringPerKey
		params[sampler.VolumeEnv+sampler.Sustain] = 1000
		params[sampler.Pan] = float32(zone.Root-middleC) * 3 // low notes to the left, as at a piano
	}
	params[sampler.VibratoToPitch] = float32(p.vibrato)
	params[sampler.VibratoFrequency] = sampler.PitchCents(5.4)
	params[sampler.VibratoDelay] = sampler.TimeCents(0.25)
	params[sampler.ModLFOToVolume] = float32(p.tremolo)
	params[sampler.ModLFOFrequency] = sampler.PitchCents(4.6 + p.tremolo/9)
	params[sampler.ReverbSend] = 50
	if p.chorus {
		params[sampler.ReverbSend] = 90
		params[sampler.ChorusSend] = 150
	}
	p.setFilter(&zone)
	return zone
}

// setFilter makes soft notes duller and applies the sweep. Whatever the touch or the sweep,
// the cutoff stays above the note's lowest harmonics.
func (p *program) setFilter(zone *sampler.Zone) {
	params := &zone.Params
	pitch := keyHertz(zone.Root)
	open := min(params[sampler.Cutoff], sampler.PitchCents(7000+12*pitch))
	room := max(0, open-sampler.PitchCents(300+2.5*pitch)) // how many cents the filter may close by
	sweep := min(room, float32(1200*math.Abs(p.sweep)))
	params[sampler.Cutoff] = open - sweep
	params[sampler.ModEnvToCutoff] = sweep
	params[sampler.ModEnv+sampler.Release] = sampler.TimeCents(4 * p.release)
	if p.sweep < 0 {
		params[sampler.ModEnv+sampler.Attack] = sampler.TimeCents(2.5)
	} else {
		params[sampler.ModEnv+sampler.Decay] = sampler.TimeCents(0.5)
		params[sampler.ModEnv+sampler.Sustain] = 1000
	}
	touch := sampler.Modulator{
		Source: sampler.Velocity | sampler.Falling,
		Target: sampler.Cutoff,
		Amount: -min(room-sweep, float32(1600*p.touch)),
	}
	zone.Modulators = sampler.Override(zone.Modulators, touch)
}

// wave computes a note: its onset, in which some partials die away, and then a loop of those that last.
func (p *program) wave(key uint8) *sampler.Wave {
	pitch := keyHertz(float64(key))
	size := largestPeriod / 4 // points in the loop
	rate := min(max(400*pitch, fullRate/2), fullRate)
	if key >= highKey {
		rate *= 2
		size *= 2
	}
	if p.chorus {
		size = largestPeriod
	}
	s := newSpectrum(pitch, rate, size, uint64(key))
	p.timbre(s)
	fade := 0.0 // of the whole note, in nepers a second
	if p.ring > 0 {
		fade = math.Log(1000) / p.ring * math.Exp2((float64(key)-middleC)*ringPerKey/1200)
	}
	longest := min(longestOnset, 7/fade)
	onset := s.onset(longest)
	return sampler.NewWave(onset+size, s.rate, onset, onset+size, func(points []float32) {
		s.render(points, longest)
		heard := points // players in a section drift in and out of step, so a note that lasts counts whole
		if p.ring > 0 {
			heard = points[:min(len(points), int(levelSeconds*s.rate))]
		}
		level, peak := measure(heard, fade/s.rate)
		level *= math.Pow(10, p.tremolo/400)
		scaleAndFadeIn(points, min(onset, int(s.rate/2000)), min(generatedLevel/level, maxPeak/peak))
	})
}

// measure returns the RMS level and the peak that points would have if they faded by some nepers a point.
func measure(points []float32, fade float64) (level, peak float64) {
	const floor = 1e-9 // a note too high to have any partials must not be scaled without end
	power := 0.0
	gain := 1.0
	fall := math.Exp(-fade)
	for _, point := range points {
		x := float64(point) * gain
		power += x * x
		gain *= fall
		if math.Abs(x) > peak {
			peak = math.Abs(x)
		}
	}
	return floor + math.Sqrt(power/float64(len(points))), floor + peak
}

// scaleAndFadeIn scales a wave, and fades in its first points so that it does not start with a click.
func scaleAndFadeIn(points []float32, fadePoints int, gain float64) {
	for i := range points {
		points[i] *= float32(gain)
	}
	for i := range fadePoints {
		points[i] *= float32(i+1) / float32(fadePoints+1)
	}
}
