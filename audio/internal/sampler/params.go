package sampler

import "math"

// Param is one setting of a zone. The numbers and units are those of SoundFont 2's generators:
// pitches in cents, frequencies in cents above 8.176 Hz, times in cents above one second,
// levels in centibels, and shares in thousandths.
type Param uint8

// The parameters.
const (
	StartOffset       Param = 0 // in points of the wave
	StartCoarseOffset Param = 4 // in units of 32,768 points
	ModLFOToPitch     Param = 5
	VibratoToPitch    Param = 6
	ModEnvToPitch     Param = 7
	Cutoff            Param = 8
	Resonance         Param = 9
	ModLFOToCutoff    Param = 10
	ModEnvToCutoff    Param = 11
	ModLFOToVolume    Param = 13
	ChorusSend        Param = 15
	ReverbSend        Param = 16
	Pan               Param = 17 // from -500, the left, to 500
	ModLFODelay       Param = 21
	ModLFOFrequency   Param = 22
	VibratoDelay      Param = 23
	VibratoFrequency  Param = 24
	ModEnv            Param = 25 // add one of an envelope's parameters
	VolumeEnv         Param = 33 // likewise
	FixedKey          Param = 46 // unless negative, stands in for the note's
	FixedVelocity     Param = 47 // likewise
	Attenuation       Param = 48
	CoarseTune        Param = 51 // in semitones
	FineTune          Param = 52
	ScaleTuning       Param = 56 // cents from one key to the next

	ParamCount = 59
)

// An envelope's parameters, counted from ModEnv or VolumeEnv.
const (
	Delay Param = iota
	Attack
	Hold
	Decay   // the time to fall all the way, which for volume is 96 dB
	Sustain // how far Decay falls, in thousandths of the way
	Release // like Decay
	KeyToHold
	KeyToDecay // cents shorter for each key above middle C
)

// Shortest is the time that parameters default to, about a millisecond.
const Shortest = -12000

// Params holds a value for each Param.
type Params [ParamCount]float32

// DefaultParams are the values that SoundFont 2 gives to what a zone does not set.
var DefaultParams = Params{
	Cutoff: 13500, ModLFODelay: Shortest, VibratoDelay: Shortest, FixedKey: -1, FixedVelocity: -1, ScaleTuning: 100,
	ModEnv + Delay: Shortest, ModEnv + Attack: Shortest, ModEnv + Hold: Shortest,
	ModEnv + Decay: Shortest, ModEnv + Release: Shortest,
	VolumeEnv + Delay: Shortest, VolumeEnv + Attack: Shortest, VolumeEnv + Hold: Shortest,
	VolumeEnv + Decay: Shortest, VolumeEnv + Release: Shortest,
}

// LowestHertz is the frequency of MIDI's key 0, from which frequencies are counted.
const LowestHertz = 8.175798915643707

// TimeCents converts seconds to the unit of a parameter.
func TimeCents(seconds float64) float32 { return float32(max(math.MinInt16, 1200*math.Log2(seconds))) }

// PitchCents converts hertz to the unit of a parameter.
func PitchCents(hertz float64) float32 { return float32(1200 * math.Log2(hertz/LowestHertz)) }
