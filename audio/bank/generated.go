package bank

import (
	"math"
	"time"
)

// Generated is the bank that needs no file: it computes all 128 programs and a drum kit.
type Generated struct{}

// Zones implements Bank.
func (Generated) Zones(patch Patch) []Zone {
	if patch.Drums {
		return kit()
	}
	return families[patch.Program/8%16].zones(patch.Program % 8)
}

// family is a recipe for eight General MIDI programs.
type family struct {
	rolloff                float64 // harmonic n has amplitude 1/n^rolloff
	even                   float64 // scales the even harmonics
	bite                   float64 // level of a bright layer that dies quickly
	attack, decay, release time.Duration
	sustain                float64
}

const ms = time.Millisecond

var families = [16]family{
	{1.9, 1, 0.5, 2 * ms, 6000 * ms, 250 * ms, 0},      // piano
	{3.0, 0.5, 0.4, 1 * ms, 2500 * ms, 600 * ms, 0},    // tuned percussion
	{1.4, 1, 0.1, 8 * ms, 1000 * ms, 90 * ms, 0.6},     // organ
	{1.6, 0.9, 0.6, 2 * ms, 3500 * ms, 180 * ms, 0},    // guitar
	{1.8, 1, 0.4, 4 * ms, 4000 * ms, 120 * ms, 0.1},    // bass
	{1.3, 1, 0, 45 * ms, 2000 * ms, 250 * ms, 0.6},     // strings
	{1.5, 1, 0, 90 * ms, 2000 * ms, 500 * ms, 0.6},     // ensemble
	{1.2, 1, 0.1, 25 * ms, 1500 * ms, 150 * ms, 0.55},  // brass
	{1.3, 0.3, 0, 25 * ms, 1500 * ms, 120 * ms, 0.6},   // reed
	{2.8, 0.7, 0, 35 * ms, 1500 * ms, 150 * ms, 0.7},   // pipe
	{1.2, 0.4, 0.1, 4 * ms, 1500 * ms, 120 * ms, 0.55}, // synth lead
	{1.9, 1, 0, 250 * ms, 3000 * ms, 900 * ms, 0.55},   // synth pad
	{2.2, 0.6, 0.3, 40 * ms, 4000 * ms, 900 * ms, 0.2}, // synth effects
	{1.4, 0.8, 0.7, 2 * ms, 2500 * ms, 250 * ms, 0},    // ethnic
	{2.6, 0.4, 0.6, 1 * ms, 700 * ms, 300 * ms, 0},     // percussive
	{2.0, 1, 0.2, 20 * ms, 900 * ms, 300 * ms, 0},      // sound effects
}

const (
	cycleLength  = 512
	maxHarmonics = 32
	bandwidth    = 18000 // Hz; each octave's cycle has no harmonic above it, so none aliases
)

// zones makes one cycle of the waveform for each octave. Later variants are a little brighter.
func (f family) zones(variant uint8) []Zone {
	var zones []Zone
	for low := 0; low < 128; low += 12 {
		high := min(low+11, 127)
		harmonics := min(maxHarmonics, max(1, int(bandwidth/(440*math.Exp2(float64(high-69)/12)))))
		body := Zone{
			LowKey: uint8(low), HighKey: uint8(high), Rate: 440 * cycleLength, Root: 69, Looped: true, Gain: 1,
			Samples:  cycle(harmonics, f.rolloff-0.03*float64(variant), f.even),
			Envelope: Envelope{Attack: f.attack, Decay: f.decay, Release: f.release, Sustain: f.sustain},
		}
		zones = append(zones, body)
		if f.bite > 0 {
			bite := body
			bite.Samples, bite.Gain = cycle(harmonics, 0.9, f.even), f.bite
			bite.Envelope.Decay, bite.Envelope.Sustain = f.decay/7, 0
			zones = append(zones, bite)
		}
	}
	return zones
}

// cycle returns one period of a tone whose power is the same whatever its harmonics.
func cycle(harmonics int, rolloff, even float64) []float32 {
	wave, power := make([]float32, cycleLength), 0.0
	for n := 1; n <= harmonics; n++ {
		amplitude := math.Pow(float64(n), -rolloff)
		if n%2 == 0 {
			amplitude *= even
		}
		power += amplitude * amplitude
		for i := range wave {
			wave[i] += float32(amplitude * math.Sin(2*math.Pi*float64(n*i)/cycleLength))
		}
	}
	for i := range wave {
		wave[i] /= float32(math.Sqrt(power))
	}
	return wave
}
