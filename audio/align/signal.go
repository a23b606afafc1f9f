package align

import (
	"math"

	"github.com/stavefall/stavefall/internal/audio/decode"
	"github.com/stavefall/stavefall/internal/fft"
	"github.com/stavefall/stavefall/internal/numeric"
)

// analysisRate is about how many samples a second are analysed. It keeps the pitches up to the top of a piano.
const analysisRate = 11025

// signal is a recording in mono, at a low rate.
type signal struct {
	samples []float32
	rate    float64
}

// downsample reads a whole file. It keeps one sample in a whole number, through a symmetric filter that delays nothing.
func downsample(file *decode.Scanner) signal {
	factor := max(1, int(math.Round(float64(file.Rate())/analysisRate)))
	s := signal{rate: float64(file.Rate()) / float64(factor)}
	s.samples = make([]float32, 0, int(file.Length().Seconds()*s.rate)+1)
	filter := lowPass(factor)
	pending := make([]float32, len(filter)/2)
	for batch := file.Next(); len(batch) > 0; batch = file.Next() {
		pending = append(pending, batch...)
		used := 0
		for ; used+len(filter) <= len(pending); used += factor {
			sample := numeric.Dot(filter, pending[used:])
			if !(numeric.Abs(sample) < 1e6) { // a file of floats can hold anything
				sample = 0
			}
			s.samples = append(s.samples, sample)
		}
		pending = pending[:copy(pending, pending[used:])]
	}
	return s
}

// lowPass returns a windowed sinc that keeps what one sample in factor can hold.
func lowPass(factor int) []float32 {
	reach := 3 * factor
	filter := make([]float32, 2*reach+1)
	for i := range filter {
		x := math.Pi * float64(i-reach) / float64(factor)
		sinc := 1.0
		if i != reach {
			sinc = math.Sin(x) / x
		}
		filter[i] = float32(sinc * hann(i, 2*reach) / float64(factor))
	}
	return filter
}

func hann(i, size int) float64 { return 0.5 - 0.5*math.Cos(2*math.Pi*float64(i)/float64(size)) }

func (s signal) seconds() float64 { return float64(len(s.samples)) / s.rate }

// frames returns how many frames, a step of seconds apart, cover the signal.
func (s signal) frames(step float64) int { return int(s.seconds()/step) + 1 }

// window is the samples of one frame. Their weight rises slowly to a peak at the frame's time, and falls over the last few.
type window struct{ size, ahead int }

func (w window) weights() []float64 {
	weights := make([]float64, w.size)
	peak := w.size - w.ahead
	for i := range weights {
		if i < peak {
			weights[i] = hann(i, 2*peak)
		} else {
			weights[i] = hann(w.size-i, 2*w.ahead)
		}
		weights[i] *= 2 / float64(w.size)
	}
	return weights
}

// spectra calls use with the magnitudes of each frame, whose time is frame*step seconds.
// A sine wave's magnitude is about its amplitude. The magnitudes are valid only during the call.
func (s signal) spectra(w window, step float64, use func(frame int, magnitudes []float32)) {
	size, weights := w.size, w.weights()
	first, second := make([]float32, size), make([]float32, size)
	bins := make([]complex128, size)
	count := s.frames(step)
	// One complex transform does two real frames: the first is its real part, and the second its imaginary part.
	for frame := 0; frame < count; frame += 2 {
		s.excerpt(first, float64(frame)*step, w.ahead)
		s.excerpt(second, float64(frame+1)*step, w.ahead)
		for i, weight := range weights {
			bins[i] = complex(weight*float64(first[i]), weight*float64(second[i]))
		}
		fft.Inverse(bins)
		for k := 1; k < size/2; k++ {
			up, down := bins[k], bins[size-k]
			first[k] = magnitude(real(up)+real(down), imag(up)-imag(down))
			second[k] = magnitude(imag(up)+imag(down), real(up)-real(down))
		}
		first[0], second[0] = 0, 0
		use(frame, first[:size/2])
		if frame+1 < count {
			use(frame+1, second[:size/2])
		}
	}
}

// excerpt fills out with the samples up to some after a time, and with silence where the signal has none.
func (s signal) excerpt(out []float32, time float64, ahead int) {
	clear(out)
	from := round(time*s.rate) + ahead - len(out)
	if from < len(s.samples) {
		copy(out[max(0, -from):], s.samples[max(0, from):])
	}
}

func magnitude(x, y float64) float32 { return float32(math.Sqrt(x*x + y*y)) }
