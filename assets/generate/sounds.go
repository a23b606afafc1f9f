package main

import (
	"math"

	"github.com/stavefall/stavefall/internal/wav"
)

func defaultSounds() (fileSet, error) {
	return fileSet{
		"sounds/move.wav":   chime(0.10, 0.05, 1320),
		"sounds/accept.wav": chime(0.16, 0.16, 880, 1320),
		"sounds/back.wav":   chime(0.13, 0.12, 660, 440),
		"sounds/miss.wav":   chime(0.22, 0.14, 147, 104),
		"sounds/beat.wav":   chime(0.35, 0.05, 1175),
		"sounds/bar.wav":    chime(0.45, 0.06, 1760),
	}, nil
}

// chime returns a mono WAV file of struck tones, one shortly after another. Each starts at a level
// from 0 to 1, and dies away in so many seconds.
func chime(level, seconds float64, hertz ...float64) []byte {
	const (
		rate    = 48000
		spacing = 0.05   // the seconds from one tone to the next
		attack  = 0.0005 // the seconds that a tone takes to start, so that it does not click
	)
	samples := make([]int16, int((seconds+spacing*float64(len(hertz)-1))*rate))
	for k, frequency := range hertz {
		rest := samples[int(float64(k)*spacing*rate):]
		for i := range rest {
			t := float64(i) / rate
			tone := math.Sin(2*math.Pi*frequency*t) + 0.25*math.Sin(4*math.Pi*frequency*t)
			decay := math.Pow(0.001, t/seconds)
			rest[i] += int16(math.MaxInt16 * level * tone * clamp(t/attack) * decay)
		}
	}
	return wav.Format{Rate: rate, Channels: 1}.Encode(samples)
}
