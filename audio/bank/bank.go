// Package bank holds instruments as zones of samples, ready for a synthesizer to play.
// It knows nothing of songs or of the sound device.
package bank

import "time"

// Bank is a set of instruments.
type Bank interface {
	// Zones returns the instrument for a patch. It may be slow, so it is called before a song plays.
	Zones(Patch) []Zone
}

// Patch names an instrument as General MIDI does.
type Patch struct {
	Program uint8
	Drums   bool
}

// Zone is a sample and how to play it over a range of keys. Zones that overlap sound together.
type Zone struct {
	LowKey, HighKey uint8
	Samples         []float32
	Rate            float64 // samples a second that give the pitch Root
	Root            float64 // a MIDI note number
	Looped          bool    // the whole of Samples repeats
	Gain            float64
	Envelope        Envelope
	Exclusive       int // above 0, a new note cuts the others of the same number, as a hi-hat does
}

// Envelope shapes a note's loudness. Decay and Release are the times to fall by 60 dB.
type Envelope struct {
	Attack, Decay, Release time.Duration
	Sustain                float64 // the level that Decay stops at, from 0 to 1
}
