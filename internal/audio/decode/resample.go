package decode

import (
	"math"
	"slices"
	"sync"

	"github.com/stavefall/stavefall/audio"
)

const (
	sincReach = 16   // frames on each side, at the lower of the two rates
	sincBand  = 0.94 // the share of that rate's frequencies that is kept
	// sincPhases is how many places between two frames the filter is worked out for.
	// It is a multiple of 640, so that the rates from 11,025 to 176,400 fall on its steps exactly.
	sincPhases = 1280
)

// resampler gives a file's frames at audio.Rate. Its filter is symmetric and each frame's place
// is worked out afresh in integers, so it neither delays nor drifts.
type resampler struct {
	*reader
	filter []float32 // for each phase, the weights of the file's frames on both sides of one of the output
	out    []Frame
}

func newResampler(source *reader) resampler {
	r := resampler{reader: source}
	switch {
	case r.rate < audio.Rate:
		r.filter = upsamplingFilter()
	case r.rate > audio.Rate:
		r.filter = newFilter(audio.Rate / float64(r.rate))
	}
	return r
}

// upsamplingFilter serves every rate below audio.Rate. Making it takes longer than decoding a short sample does.
var upsamplingFilter = sync.OnceValue(func() []float32 { return newFilter(1) })

// newFilter works out a windowed sinc. Narrow is the share of the file's frequencies that the output can hold.
func newFilter(narrow float64) []float32 {
	reach := int(math.Ceil(sincReach / narrow))
	filter := make([]float32, sincPhases*2*reach)
	for i := range filter {
		phase := i / (2 * reach)
		tap := i % (2 * reach)
		x := float64(tap-reach+1) - float64(phase)/sincPhases // in frames from the centre
		turn := math.Pi * x / float64(reach)
		weight := narrow * sincBand
		if x != 0 {
			weight = math.Sin(math.Pi*x*weight) / (math.Pi * x)
		}
		filter[i] = float32(weight * (0.42 + 0.5*math.Cos(turn) + 0.08*math.Cos(2*turn))) // Blackman's window
	}
	return filter
}

// resampled returns n frames from from on, valid until the next call.
func (r *resampler) resampled(from int64, n int) []Frame {
	if r.filter == nil {
		return r.read(from, from+int64(n))
	}
	rate := int64(r.rate)
	taps := len(r.filter) / sincPhases
	// position is where an output frame falls in what is read, in 1/audio.Rate of one of the file's frames.
	position := (from*rate%audio.Rate + audio.Rate) % audio.Rate
	first := (from*rate-position)/audio.Rate - int64(taps/2) + 1
	in := r.read(first, first+int64(n)*rate/audio.Rate+int64(taps)+1)
	r.out = slices.Grow(r.out[:0], n)[:n]
	for i := range r.out {
		weights := r.filter[int(position%audio.Rate*sincPhases/audio.Rate)*taps:][:taps]
		near := in[position/audio.Rate:][:taps]
		var left, right, left2, right2 float32 // two sums a side, which the processor runs at once
		for j := 1; j < len(weights); j += 2 {
			left += weights[j-1] * near[j-1][0]
			right += weights[j-1] * near[j-1][1]
			left2 += weights[j] * near[j][0]
			right2 += weights[j] * near[j][1]
		}
		r.out[i] = Frame{left + left2, right + right2}
		position += rate
	}
	return r.out
}
