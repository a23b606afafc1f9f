package bank

import (
	"math"
	"slices"

	"github.com/stavefall/stavefall/audio/internal/sampler"
)

const (
	onsetShare  = 1.0 / 30 // a wave's sound begins where it reaches this share of its early peak: -30 dB
	onsetWindow = 0.05     // seconds in which that peak is sought
	longestLead = 0.01     // seconds; a longer wait is part of the sound
)

// skipLeadingSilence skips the silence that drum samples often begin with, since a player hears it as a late
// beat. Zones that sound together skip the same time, which keeps a stereo pair in step.
func skipLeadingSilence(zones []sampler.Zone) {
	leads := map[*sampler.Wave]float64{}
	shortest := map[[2]sampler.Range]float64{} // by keys and velocities
	for _, z := range zones {
		if _, known := leads[z.Wave]; !known {
			leads[z.Wave] = leadingSilence(z.Wave)
		}
		notes := [2]sampler.Range{z.Keys, z.Velocities}
		if lead, known := shortest[notes]; !known || leads[z.Wave] < lead {
			shortest[notes] = leads[z.Wave]
		}
	}
	for i := range zones {
		z := &zones[i]
		skip := math.Floor(shortest[[2]sampler.Range{z.Keys, z.Velocities}] * z.Wave.Rate)
		z.Params[sampler.StartOffset] = max(z.Params[sampler.StartOffset], float32(skip))
	}
}

// leadingSilence returns the seconds of near silence before a prompt sound, or 0 for one that swells.
func leadingSilence(w *sampler.Wave) float64 {
	early := w.Points[1:min(w.Length, 1+int(onsetWindow*w.Rate))]
	_, peak := measure(early, 0)
	first := slices.IndexFunc(early, func(point float32) bool { return math.Abs(float64(point)) > onsetShare*peak })
	if lead := float64(first-1) / w.Rate; lead > 0 && lead < longestLead {
		return lead
	}
	return 0
}
