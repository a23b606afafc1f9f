package synth

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stavefall/stavefall/audio/bank"
)

// busyOctet has every lane in a different wave, some looped and some not.
func busyOctet(random *rand.Rand) *octet {
	o := &octet{}
	for n := range uint(lanes) {
		length := 2 + random.IntN(300)
		wave := bank.NewWave(length, 1, random.IntN(length), random.IntN(2*length), func(points []float32) {
			for i := range points {
				points[i] = 2*random.Float32() - 1
			}
		})
		l := lane{o, n}
		l.load(wave, 400*random.Float64())
		l.setStep(math.Exp2(10*random.Float64() - 3))
		l.setFilter(3*random.Float64(), 0.2+random.Float64())
		l.ramp(&sends{1, 0.5, 0, random.Float32()}, &sends{random.Float32(), 0.5, 1, 0}, 4*tickFrames)
	}
	return o
}

func TestTheProcessorsKernelMatchesTheGoOne(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 300 {
		fast := busyOctet(random)
		plain := *fast
		for range 4 {
			frames := random.IntN(tickFrames + 1)
			got, want := make([]sends, frames), make([]sends, frames)
			fast.render(got)
			plain.renderGo(want)
			for i := range 4 * frames {
				if a, b := got[i/4][i%4], want[i/4][i%4]; !(math.Abs(float64(a-b)) < 1e-4) {
					t.Fatalf("frame %d, send %d: %v, want %v", i/4, i%4, a, b)
				}
			}
			if fast.index != plain.index || fast.fraction != plain.fraction {
				t.Fatalf("they stand at %v and %v", fast.index, plain.index)
			}
		}
	}
}

func BenchmarkKernel(b *testing.B) {
	for name, render := range map[string]func(*octet, []sends){"native": (*octet).render, "go": (*octet).renderGo} {
		b.Run(name, func(b *testing.B) {
			o, bus := busyOctet(rand.New(rand.NewPCG(1, 1))), make([]sends, tickFrames)
			for n := range uint(lanes) {
				l := lane{o, n}
				l.load(bank.NewWave(9000, 1, 0, 9000, func([]float32) {}), 0)
				l.setStep(0.9)
			}
			for b.Loop() {
				render(o, bus)
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*lanes*tickFrames), "ns/voice-frame")
		})
	}
}
