package bank

import (
	"math"
	"math/cmplx"
	"math/rand/v2"

	"github.com/stavefall/stavefall/internal/fft"
)

// largestPeriod is the most points that a wave's loop may have.
const largestPeriod = fft.Largest

// fades are the rates at which the layers of a spectrum die away, in nepers a second. A neper is a fall by a factor of e.
var fades = [...]float64{0, 1.5, 5, 16, 50, 160}

const (
	longestOnset = 2.0  // seconds until only the steady layer is left
	topShare     = 0.32 // of the sample rate; higher partials would alias when they are interpolated
)

// spectrum builds a sound from partials that each fade at their own rate. A partial is shared
// between the two layers whose fades are nearest to its own, and each layer becomes one period of
// sound by an inverse FFT. So a thousand partials cost no more than one, nothing aliases, and the
// steady layer loops without a seam.
type spectrum struct {
	pitch  float64 // of the note, in hertz
	rate   float64
	size   int                          // points in a period
	pairs  [len(fades) / 2][]complex128 // two layers to a transform, as its real and imaginary parts
	used   [len(fades)]bool
	random *rand.Rand
}

// newSpectrum adjusts the rate so that a whole number of cycles of pitch fill the period.
func newSpectrum(pitch, rate float64, size int, seed uint64) *spectrum {
	cycles := max(1, math.Round(pitch*float64(size)/rate))
	return &spectrum{
		pitch:  pitch,
		rate:   pitch * float64(size) / cycles,
		size:   size,
		random: rand.New(rand.NewPCG(seed, 0)),
	}
}

// top returns the highest frequency that a partial may have.
func (s *spectrum) top() float64 { return max(topShare*min(s.rate, fullRate), 1.01*s.pitch) }

// spacing returns the distance between two bins of the transform, in hertz.
func (s *spectrum) spacing() float64 { return s.rate / float64(s.size) }

// partial adds a sine of random phase.
func (s *spectrum) partial(hertz, level, fade float64) { s.add(hertz, s.withRandomPhase(level), fade) }

// swell adds a steady sine that fades in. Like a fade, rise is in nepers a second.
func (s *spectrum) swell(hertz, level, rise float64) {
	value := s.withRandomPhase(level)
	s.add(hertz, value, 0)
	s.add(hertz, -value, rise)
}

// band adds noise around a frequency. Its level is that of a sine of the same power, and its
// width is in octaves. Its upper part fades faster.
func (s *spectrum) band(centre, width, level, fade float64) {
	const maxPartials = 2000 // more would sound no denser
	low := centre * math.Exp2(-3*width)
	high := min(centre*math.Exp2(3*width), s.top())
	step := max(s.spacing(), (high-low)/maxPartials)
	for hertz := low; hertz < high; hertz += step {
		away := math.Log2(hertz/centre) / width
		density := math.Exp(-away*away) / (math.SqrtPi * math.Ln2 * width * hertz)
		s.partial(hertz+step*s.random.Float64(), level*math.Sqrt(density*step), fade*math.Sqrt(hertz/centre))
	}
}

// withRandomPhase returns the complex amplitude of a sine of that level.
func (s *spectrum) withRandomPhase(level float64) complex128 {
	return cmplx.Rect(level, 2*math.Pi*s.random.Float64())
}

// add adds a sine of a complex amplitude, shared between the two layers whose fades are on either side of its own.
func (s *spectrum) add(hertz float64, value complex128, fade float64) {
	bin := int(hertz/s.spacing() + 0.5)
	if bin < 1 || hertz > s.top() || bin >= s.size/2 {
		return
	}
	if hertz > 1.1*s.pitch { // the top third tapers off
		value *= complex(min(1, 3*(1-hertz/s.top())), 0)
	}
	upper := 1
	for upper < len(fades)-1 && fades[upper] < fade {
		upper++
	}
	share := min(1, (fade-fades[upper-1])/(fades[upper]-fades[upper-1]))
	if upper > 1 { // the two layers' times, not their rates, average out to the partial's
		share = min(1, share*fades[upper]/fade)
	}
	s.put(upper-1, bin, value*complex(1-share, 0))
	s.put(upper, bin, value*complex(share, 0))
}

func (s *spectrum) put(layer, bin int, value complex128) {
	if value == 0 {
		return
	}
	if s.pairs[layer/2] == nil {
		s.pairs[layer/2] = make([]complex128, s.size)
	}
	pair := s.pairs[layer/2]
	part := complex(0.5, 0)
	if layer%2 == 1 {
		part = 0.5i
	}
	pair[bin] += part * value
	pair[s.size-bin] += part * cmplx.Conj(value)
	s.used[layer] = true
}

// audiblePoints returns for how many points a fading layer is heard, but no more than longest seconds hold.
func (s *spectrum) audiblePoints(layer int, longest float64) int {
	const nepers = 6 // 52 dB
	return int(min(longest, nepers/fades[layer]) * s.rate)
}

// onset returns how many points pass before only the steady layer is left.
func (s *spectrum) onset(longest float64) int {
	for layer := 1; layer < len(fades); layer++ {
		if s.used[layer] {
			return s.audiblePoints(layer, longest)
		}
	}
	return 0
}

// render adds the sound to out. It can be called once.
func (s *spectrum) render(out []float32, longest float64) {
	for _, pair := range s.pairs {
		fft.Inverse(pair)
	}
	for layer, used := range s.used {
		if used {
			s.renderLayer(out, layer, longest)
		}
	}
}

func (s *spectrum) renderLayer(out []float32, layer int, longest float64) {
	progressPerPoint := 0.0 // the steady layer never ends
	if layer > 0 {
		out = out[:min(len(out), s.audiblePoints(layer, longest))]
		progressPerPoint = 1 / float64(len(out))
	}
	pair := s.pairs[layer/2]
	level := 1.0
	fall := math.Exp(-fades[layer] / s.rate)
	for i := range out {
		both := pair[i&(s.size-1)]
		point := real(both)
		if layer%2 == 1 {
			point = imag(both)
		}
		progress := float64(i) * progressPerPoint
		window := 1 - progress*progress*progress // brings the layer smoothly to nothing
		out[i] += float32(point * level * window * window)
		level *= fall
	}
}
