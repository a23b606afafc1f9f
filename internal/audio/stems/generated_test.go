package stems_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/internal/wav"
)

const generatedSeconds = 30

// recording is generated sound in mono, at audio.Rate.
type recording []float64

// stereo returns a WAV file of two recordings, each panned by some share of itself into the other side.
func stereo(left, right recording, crossed float64) []byte {
	peak := max(slices.Max(left), -slices.Min(left), slices.Max(right), -slices.Min(right))
	scale := 0.9 * math.MaxInt16 / peak / (1 + crossed)
	var samples []int16
	for i := range left {
		samples = append(samples, int16(scale*(left[i]+crossed*right[i])), int16(scale*(right[i]+crossed*left[i])))
	}
	return wav.Format{Rate: audio.Rate, Channels: 2}.Encode(samples)
}

func (r recording) lowPass(hertz float64) recording {
	share := 1 - math.Exp(-2*math.Pi*hertz/audio.Rate)
	for i := 1; i < len(r); i++ {
		r[i] = r[i-1] + share*(r[i]-r[i-1])
	}
	return r
}

func (r recording) plus(other recording, level float64) recording {
	for i := range r {
		r[i] += level * other[i]
	}
	return r
}

// strum plucks one take of a riff, on strings that ring or are muted. Its chords last whole steps and overlap
// by some seconds. The chord is in semitones above a root, which is at most an octave above the lowest frequency.
func strum(riffSeed, seed uint64, step, overlap, lowest float64, chord ...float64) recording {
	riff := rand.New(rand.NewPCG(riffSeed, 0))
	random := rand.New(rand.NewPCG(seed, seed))
	out := make(recording, generatedSeconds*audio.Rate)
	for at := 0.0; at < generatedSeconds; {
		held := step * []float64{1, 1, 1, 2, 2, 4}[riff.IntN(6)]
		root := []float64{0, 0, 0, 3, 5, 7, 10, 12}[riff.IntN(8)]
		ring := []float64{0.05, 0.12, 1}[riff.IntN(3)] // seconds
		start := at + 0.01*random.Float64()
		for _, interval := range chord {
			period := audio.Rate / (lowest * math.Exp2((root+interval)/12))
			loop := make(recording, int(period))
			for i := range loop {
				loop[i] = 2*random.Float64() - 1
			}
			loop.lowPass(1500)
			first := int(start * audio.Rate)
			frames := int((at+held+overlap)*audio.Rate) - first
			for i := 0; i < frames && first+i < len(out); i++ {
				here, next := i%len(loop), (i+1)%len(loop)
				damped := min(1, float64(frames-i)/480)
				out[first+i] += loop[here] * damped * math.Exp(-float64(i)/audio.Rate/ring)
				loop[here] = (loop[here] + loop[next]) / 2
			}
			start += 0.004 * random.Float64()
		}
		at += held
	}
	return out
}

func (r recording) distort(gain float64) recording {
	slow := slices.Clone(r).lowPass(200)
	for i := range r {
		r[i] = math.Tanh(gain * (r[i] - slow[i]))
	}
	return r.lowPass(4000).lowPass(4000)
}

// drums plays a kick, a snare and a cymbal on steps of so many seconds.
func drums(seed uint64, step float64) recording {
	random := rand.New(rand.NewPCG(seed, seed))
	out := make(recording, generatedSeconds*audio.Rate)
	for beat := 0; float64(beat)*step < generatedSeconds; beat++ {
		first := int((float64(beat)*step + 0.005*random.Float64()) * audio.Rate)
		kick := float64(random.IntN(2))
		snare := float64(beat % 4 / 2 * (1 - beat%2))
		cymbal := 0.05 + 0.1*random.Float64()
		for i := range min(audio.Rate/2, len(out)-first) {
			t := float64(i) / audio.Rate
			noise := 2*random.Float64() - 1
			out[first+i] += kick * (math.Sin(2*math.Pi*(55*t+2*(1-math.Exp(-t/0.02))))*math.Exp(-t/0.06) + 0.2*noise*math.Exp(-t/0.004))
			out[first+i] += snare * (0.6*math.Sin(2*math.Pi*190*t) + 0.5*noise) * math.Exp(-t/0.05)
			out[first+i] += cymbal * (2*random.Float64() - 1) * math.Exp(-t/0.15)
		}
	}
	return out
}

// BenchmarkHalfSpeedGenerated is HalfSpeed on the kind of music that the stretcher was tuned on: two takes of each
// guitar, one on each side. Their heavy distortion leaves little of any attack, so they are harder than most recordings.
func BenchmarkHalfSpeedGenerated(b *testing.B) {
	guitars := func(riff uint64, step, overlap, gain float64, chord ...float64) (left, right recording) {
		return strum(riff, 1, step, overlap, 82.4, chord...).distort(gain), strum(riff, 2, step, overlap, 82.7, chord...).distort(gain)
	}
	for name, file := range map[string]func() []byte{
		"band": func() []byte {
			bed := drums(4, 0.14).plus(strum(4, 1, 0.14, 0, 41.2, 0).lowPass(800), 1)
			left, right := guitars(4, 0.14, 0.03, 60, 0, 7)
			return stereo(left.plus(bed, 1.4), right.plus(bed, 1.4), 0.1)
		},
		"wide": func() []byte {
			left, right := guitars(3, 0.12, 0.03, 130, 0, 7)
			return stereo(left, right, 0.1)
		},
		"narrow": func() []byte {
			left, right := guitars(2, 0.1, 0.05, 350, 0, 7)
			return stereo(left, right, 0.5)
		},
		"held": func() []byte {
			left, right := guitars(5, 0.3, 0.05, 300, 0, 7, 12)
			return stereo(left, right, 0)
		},
	} {
		b.Run(name, func(b *testing.B) {
			original := file()
			var slow []byte
			for b.Loop() {
				slow = halfSpeed(b, original)
			}
			reportAttacks(b, original, slow)
		})
	}
}
