package bank

import "math"

// Generated is the bank that needs no file: it computes all 128 programs and a drum kit.
type Generated struct{}

const (
	zoneKeys       = 5    // keys that share a wave
	generatedLevel = 0.16 // of each note's first moments, which is about that of sampled banks
	levelSeconds   = 0.3  // how long those are
	maxPeak        = 1.2
	fullRate       = 48000
	highKey        = 70 // from here the treble is strong, and twice the rate keeps interpolation clean
)

// generatedWave names a wave by its instrument and its root key.
type generatedWave struct {
	Patch
	key uint8
}

var generatedWaves cache[generatedWave]

// String returns the name that the bank is chosen by.
func (Generated) String() string { return Builtin }

// Zones implements Bank. It never fails.
func (Generated) Zones(patch Patch, notes *Notes) ([]Zone, error) {
	if patch.Drums {
		return kitZones(notes)
	}
	patch = Patch{Program: patch.Program & 127}
	p := &programs[patch.Program]
	var zones []Zone
	for low := uint8(0); low < 128; low += zoneKeys {
		if keys := (Range{low, low + zoneKeys - 1}).within(everything); notes.touches(keys, everything) {
			zones = append(zones, p.zone(keys))
		}
	}
	err := loadWaves(zones, func(i int) (*Wave, error) {
		key := uint8(zones[i].Root)
		return generatedWaves.get(generatedWave{patch, key}, func() (*Wave, error) { return p.wave(key), nil })
	})
	return zones, err
}

func hertzOf(key float64) float64 { return LowestHertz * math.Exp2(key/12) }

// fallTime turns the time to fall by 60 dB into an envelope's parameter.
func fallTime(seconds float64) float32 { return timeCents(seconds * 96 / 60) }

// ringPerKey is how many cents shorter each key rings than the one below.
const ringPerKey = 45

func (p *program) zone(keys Range) Zone {
	zone := NewZone(nil, float64(keys.Low+keys.High)/2)
	zone.Keys = keys
	params := &zone.Params
	params[VolumeEnv+Attack], params[VolumeEnv+Release] = timeCents(p.attack), fallTime(p.release)
	if p.ring > 0 {
		params[VolumeEnv+Decay], params[VolumeEnv+KeyToDecay], params[VolumeEnv+Sustain] = fallTime(p.ring), ringPerKey, 1000
		params[Pan] = float32(zone.Root-60) * 3
	}
	params[VibratoToPitch], params[VibratoFrequency], params[VibratoDelay] = float32(p.vibrato), pitchCents(5.4), timeCents(0.25)
	params[ModLFOToVolume], params[ModLFOFrequency] = float32(p.tremolo), pitchCents(4.6+p.tremolo/9)
	if params[ReverbSend] = 50; p.wide {
		params[ReverbSend], params[ChorusSend] = 90, 150
	}

	// However soft or swept the note, the filter stays above its lowest harmonics.
	pitch := hertzOf(zone.Root)
	open := min(params[Cutoff], pitchCents(7000+12*pitch))
	room := max(0, open-pitchCents(300+2.5*pitch))
	sweep := min(room, float32(1200*math.Abs(p.sweep)))
	params[Cutoff], params[ModEnvToCutoff], params[ModEnv+Release] = open-sweep, sweep, timeCents(4*p.release)
	if p.sweep < 0 {
		params[ModEnv+Attack] = timeCents(2.5)
	} else {
		params[ModEnv+Decay], params[ModEnv+Sustain] = timeCents(0.5), 1000
	}
	touch := Modulator{Source: Velocity | falling, Target: Cutoff, Amount: -min(room-sweep, float32(1600*p.touch))}
	zone.Modulators = override(zone.Modulators, touch)
	return zone
}

func (p *program) wave(key uint8) *Wave {
	pitch, size := hertzOf(float64(key)), largestPeriod/4
	rate := min(max(400*pitch, fullRate/2), fullRate)
	if key >= highKey {
		rate, size = 2*rate, 2*size
	}
	if p.wide {
		size = largestPeriod
	}
	s := newSpectrum(pitch, rate, size, uint64(key))
	p.timbre(s)
	fade := 0.0
	if p.ring > 0 {
		fade = math.Log(1000) / p.ring * math.Exp2((float64(key)-60)*ringPerKey/1200)
	}
	longest := min(longestOnset, 7/fade)
	onset := s.onset(longest)
	return NewWave(onset+size, s.rate, onset, onset+size, func(points []float32) {
		s.render(points, longest)
		heard := points // players in a section drift in and out of step, so a note that lasts counts whole
		if p.ring > 0 {
			heard = points[:min(len(points), int(levelSeconds*s.rate))]
		}
		level, peak := measure(heard, fade/s.rate)
		level *= math.Pow(10, p.tremolo/400)
		finish(points, min(onset, int(s.rate/2000)), min(generatedLevel/level, maxPeak/peak))
	})
}

// measure returns the level and the peak that points have when they fade by some nepers each.
func measure(points []float32, fade float64) (level, peak float64) {
	const floor = 1e-9 // a note too high to have any partials must not be scaled without end
	power, gain, fall := 0.0, 1.0, math.Exp(-fade)
	for _, point := range points {
		x := float64(point) * gain
		power, gain = power+x*x, gain*fall
		if math.Abs(x) > peak {
			peak = math.Abs(x)
		}
	}
	return floor + math.Sqrt(power/float64(len(points))), floor + peak
}

// finish scales a wave, and eases in its first points so that it does not start with a click.
func finish(points []float32, ease int, gain float64) {
	for i := range points {
		points[i] *= float32(gain)
	}
	for i := range ease {
		points[i] *= float32(i+1) / float32(ease+1)
	}
}
