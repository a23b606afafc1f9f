package bank

import (
	"math"
	"math/bits"
	"math/cmplx"
	"math/rand/v2"
	"sync"
)

// fades are the rates, in nepers a second, at which the layers of a spectrum die away.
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
	return &spectrum{pitch: pitch, rate: pitch * float64(size) / cycles, size: size, random: rand.New(rand.NewPCG(seed, 0))}
}

func (s *spectrum) top() float64     { return max(topShare*min(s.rate, fullRate), 1.01*s.pitch) }
func (s *spectrum) spacing() float64 { return s.rate / float64(s.size) }

// partial adds a sine of random phase.
func (s *spectrum) partial(hertz, level, fade float64) { s.add(hertz, s.phased(level), fade) }

// swell adds a steady sine that takes a while to speak: rise is a rate, like a fade.
func (s *spectrum) swell(hertz, level, rise float64) {
	value := s.phased(level)
	s.add(hertz, value, 0)
	s.add(hertz, -value, rise)
}

// band adds noise around a frequency. Its level is that of a sine of the same power, and its
// width is in octaves. Its upper part fades faster.
func (s *spectrum) band(centre, width, level, fade float64) {
	const most = 2000 // partials; more sound no denser
	low, high := centre*math.Exp2(-3*width), min(centre*math.Exp2(3*width), s.top())
	step := max(s.spacing(), (high-low)/most)
	for hertz := low; hertz < high; hertz += step {
		away := math.Log2(hertz/centre) / width
		density := math.Exp(-away*away) / (math.SqrtPi * math.Ln2 * width * hertz)
		s.partial(hertz+step*s.random.Float64(), level*math.Sqrt(density*step), fade*math.Sqrt(hertz/centre))
	}
}

func (s *spectrum) phased(level float64) complex128 {
	return cmplx.Rect(level, 2*math.Pi*s.random.Float64())
}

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
	pair, part := s.pairs[layer/2], [2]complex128{0.5, 0.5i}[layer%2]
	pair[bin] += part * value
	pair[s.size-bin] += part * cmplx.Conj(value)
	s.used[layer] = true
}

// lasts returns for how many points a fading layer is heard.
func (s *spectrum) lasts(layer int, longest float64) int {
	const nepers = 6
	return int(min(longest, nepers/fades[layer]) * s.rate)
}

// onset returns how many points pass before only the steady layer is left.
func (s *spectrum) onset(longest float64) int {
	for layer := 1; layer < len(fades); layer++ {
		if s.used[layer] {
			return s.lasts(layer, longest)
		}
	}
	return 0
}

// render adds the sound to out. It can be called once.
func (s *spectrum) render(out []float32, longest float64) {
	for _, pair := range s.pairs {
		inverseFFT(pair)
	}
	for layer, used := range s.used {
		if !used {
			continue
		}
		heard, closing := out, 0.0
		if layer > 0 {
			heard = out[:min(len(out), s.lasts(layer, longest))]
			closing = 1 / float64(len(heard))
		}
		pair, level, fall := s.pairs[layer/2], 1.0, math.Exp(-fades[layer]/s.rate)
		for i := range heard {
			point, gone := real(pair[i&(s.size-1)]), float64(i)*closing
			if layer%2 == 1 {
				point = imag(pair[i&(s.size-1)])
			}
			window := 1 - gone*gone*gone // brings the layer smoothly to nothing
			heard[i] += float32(point * level * window * window)
			level *= fall
		}
	}
}

const largestPeriod = 1 << 16

// turns holds, from index n, the n factors that join two transforms of size n.
var turns = sync.OnceValue(func() []complex128 {
	table := make([]complex128, largestPeriod)
	for i := range largestPeriod / 2 {
		table[largestPeriod/2+i] = cmplx.Rect(1, 2*math.Pi*float64(i)/largestPeriod)
	}
	for i := largestPeriod/2 - 1; i > 0; i-- {
		table[i] = table[2*i]
	}
	return table
})

// inverseFFT transforms a power of two of bins, in place and unscaled.
func inverseFFT(x []complex128) {
	shift := 65 - bits.Len(uint(len(x)))
	for i := range x {
		if j := int(bits.Reverse64(uint64(i)) >> shift); i < j {
			x[i], x[j] = x[j], x[i]
		}
	}
	for half := 1; half < len(x); half *= 2 {
		factors := turns()[half : 2*half]
		for at := 0; at < len(x); at += 2 * half {
			even, odd := x[at:][:len(factors)], x[at+half:][:len(factors)]
			for i, factor := range factors {
				turned := odd[i] * factor
				even[i], odd[i] = even[i]+turned, even[i]-turned
			}
		}
	}
}
