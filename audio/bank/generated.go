package bank

import "math"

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
		keys := Range{low, low + zoneKeys - 1}.intersect(fullRange)
		if notes.anyIn(keys, fullRange) {
			zones = append(zones, p.zone(keys))
		}
	}
	err := loadWaves(zones, func(i int) (*Wave, error) { return cachedWave(patch, uint8(zones[i].Root), p.wave) })
	return zones, err
}

// cachedWave returns an instrument's wave for a key, and calls generate only if it is not at hand.
func cachedWave(patch Patch, key uint8, generate func(key uint8) *Wave) (*Wave, error) {
	return generatedWaves.get(generatedWave{patch, key}, func() (*Wave, error) { return generate(key), nil })
}

func keyHertz(key float64) float64 { return LowestHertz * math.Exp2(key/12) }

// fallTime turns the time to fall by 60 dB into an envelope's parameter.
func fallTime(seconds float64) float32 { return timeCents(seconds * 96 / 60) }

// ringPerKey is how many cents shorter each key rings than the one below.
const ringPerKey = 45

func (p *program) zone(keys Range) Zone {
	zone := NewZone(nil, float64(keys.Low+keys.High)/2)
	zone.Keys = keys
	params := &zone.Params
	params[VolumeEnv+Attack] = timeCents(p.attack)
	params[VolumeEnv+Release] = fallTime(p.release)
	if p.ring > 0 {
		params[VolumeEnv+Decay] = fallTime(p.ring)
		params[VolumeEnv+KeyToDecay] = ringPerKey
		params[VolumeEnv+Sustain] = 1000
		params[Pan] = float32(zone.Root-middleC) * 3 // low notes to the left, as at a piano
	}
	params[VibratoToPitch] = float32(p.vibrato)
	params[VibratoFrequency] = pitchCents(5.4)
	params[VibratoDelay] = timeCents(0.25)
	params[ModLFOToVolume] = float32(p.tremolo)
	params[ModLFOFrequency] = pitchCents(4.6 + p.tremolo/9)
	params[ReverbSend] = 50
	if p.chorus {
		params[ReverbSend] = 90
		params[ChorusSend] = 150
	}
	p.setFilter(&zone)
	return zone
}

// setFilter makes soft notes duller and applies the sweep. Whatever the touch or the sweep,
// the cutoff stays above the note's lowest harmonics.
func (p *program) setFilter(zone *Zone) {
	params := &zone.Params
	pitch := keyHertz(zone.Root)
	open := min(params[Cutoff], pitchCents(7000+12*pitch))
	room := max(0, open-pitchCents(300+2.5*pitch)) // how many cents the filter may close by
	sweep := min(room, float32(1200*math.Abs(p.sweep)))
	params[Cutoff] = open - sweep
	params[ModEnvToCutoff] = sweep
	params[ModEnv+Release] = timeCents(4 * p.release)
	if p.sweep < 0 {
		params[ModEnv+Attack] = timeCents(2.5)
	} else {
		params[ModEnv+Decay] = timeCents(0.5)
		params[ModEnv+Sustain] = 1000
	}
	touch := Modulator{Source: Velocity | falling, Target: Cutoff, Amount: -min(room-sweep, float32(1600*p.touch))}
	zone.Modulators = override(zone.Modulators, touch)
}

// wave computes a note: its onset, in which some partials die away, and then a loop of those that last.
func (p *program) wave(key uint8) *Wave {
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
	return NewWave(onset+size, s.rate, onset, onset+size, func(points []float32) {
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
