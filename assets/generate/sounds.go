package main

import (
	"math"

	"github.com/stavefall/stavefall/internal/wav"
)

func init() {
	steps["default-sounds"] = step{defaultSkin, func() (output, error) {
		return output{
			"sounds/move.wav":   chime(0.10, 0.05, 1320),
			"sounds/accept.wav": chime(0.16, 0.16, 880, 1320),
			"sounds/back.wav":   chime(0.13, 0.12, 660, 440),
			"sounds/miss.wav":   chime(0.22, 0.14, 147, 104),
			"sounds/beat.wav":   chime(0.35, 0.05, 1175),
			"sounds/bar.wav":    chime(0.45, 0.06, 1760),
		}, nil
	}}
}

const soundRate = 48000

// chime returns a mono WAV file of struck tones, one shortly after another, each lasting so many seconds.
func chime(level, seconds float64, hertz ...float64) []byte {
	const spacing = 0.05
	samples := make([]int16, int((seconds+spacing*float64(len(hertz)-1))*soundRate))
	for k, pitch := range hertz {
		rest := samples[int(float64(k)*spacing*soundRate):]
		for i := range rest {
			t := float64(i) / soundRate
			tone := math.Sin(2*math.Pi*pitch*t) + 0.25*math.Sin(4*math.Pi*pitch*t)
			rest[i] += int16(math.MaxInt16 * level * tone * clamp(t/0.0005) * math.Pow(0.001, t/seconds))
		}
	}
	return wav.Format{Rate: soundRate, Channels: 1}.Encode(samples)
}
