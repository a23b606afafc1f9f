package bank

import (
	"math"
	"math/rand/v2"
	"sync"
)

const kitRate = 48000

// drum is a falling tone and a burst of noise.
type drum struct {
	low, high   uint8   // keys; the tone rises a semitone with each
	hertz, tone float64 // the tone's final pitch and its level
	noise, hiss float64 // the noise's level, and from 0 to 1 how much of its bass is removed
	seconds     float64 // to fall by 60 dB
	exclusive   int
}

var drums = []drum{
	{27, 34, 900, 0.4, 0.4, 0.5, 0.08, 0}, // clicks and slaps
	{35, 36, 50, 1.9, 0.1, 0, 0.40, 0},    // kicks
	{37, 37, 1700, 0.7, 0.7, 0.4, 0.05, 0},
	{38, 40, 185, 0.8, 1.0, 0.3, 0.25, 0}, // snares and clap
	{41, 41, 80, 1.3, 0.1, 0, 0.55, 0},
	{42, 42, 0, 0, 0.5, 0.95, 0.08, 1},
	{43, 43, 95, 1.3, 0.1, 0, 0.55, 0},
	{44, 44, 0, 0, 0.4, 0.9, 0.10, 1},
	{45, 45, 112, 1.2, 0.1, 0, 0.50, 0},
	{46, 46, 0, 0, 0.5, 0.95, 0.60, 1},
	{47, 48, 140, 1.2, 0.1, 0, 0.45, 0},
	{49, 49, 0, 0, 0.7, 0.8, 1.80, 0},
	{50, 50, 180, 1.1, 0.1, 0, 0.40, 0},
	{51, 53, 2900, 0.08, 0.3, 0.97, 1.20, 0}, // rides
	{54, 54, 0, 0, 0.5, 0.97, 0.25, 0},
	{55, 55, 0, 0, 0.6, 0.85, 0.90, 0},
	{56, 56, 560, 0.7, 0.05, 0.5, 0.25, 0},
	{57, 59, 0, 0, 0.5, 0.85, 1.60, 0},
	{60, 66, 230, 0.9, 0.1, 0.2, 0.25, 0}, // hand drums
	{67, 68, 800, 0.6, 0, 0, 0.35, 0},
	{69, 70, 0, 0, 0.4, 0.95, 0.12, 0}, // shakers
	{71, 74, 1900, 0.3, 0.2, 0.6, 0.25, 0},
	{75, 79, 1000, 0.7, 0.05, 0.3, 0.10, 0}, // wood
	{80, 87, 4200, 0.25, 0.1, 0.9, 0.60, 0}, // triangles and bells
}

var kit = sync.OnceValue(func() []Zone {
	zones := make([]Zone, len(drums))
	for i, d := range drums {
		zones[i] = Zone{
			LowKey: d.low, HighKey: d.high, Root: float64(d.low), Samples: d.strike(), Rate: kitRate, Gain: 1.3,
			Envelope: Envelope{Sustain: 1}, Exclusive: d.exclusive,
		}
	}
	return zones
})

func (d drum) strike() []float32 {
	random := rand.New(rand.NewPCG(uint64(d.low), 0))
	samples := make([]float32, int(d.seconds*kitRate))
	fall := math.Pow(0.001, 1/float64(len(samples)))
	level, bend, phase, bass := 1.0, 1.2, 0.0, 0.0
	for i := range samples {
		white := 2*random.Float64() - 1
		bass += d.hiss * 0.6 * (white - bass)
		phase += 2 * math.Pi * d.hertz * (1 + bend) / kitRate
		samples[i] = float32(level * (d.tone*math.Sin(phase) + d.noise*(white-bass)))
		level, bend = level*fall, bend*0.9985
	}
	return samples
}
