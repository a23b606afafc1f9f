package synth

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stavefall/stavefall/audio/internal/sampler"
)

// busyBatch has every slot in a different wave, some looped and some not.
func busyBatch(random *rand.Rand) *voiceBatch {
	batch := &voiceBatch{}
	for n := range uint(batchSize) {
		length := 2 + random.IntN(300)
		wave := sampler.NewWave(length, 1, random.IntN(length), random.IntN(2*length), func(points []float32) {
			for i := range points {
				points[i] = 2*random.Float32() - 1
			}
		})
		s := slot{batch, n}
		s.load(wave, 400*random.Float64())
		s.setStep(math.Exp2(10*random.Float64() - 3))
		s.setFilter(3*random.Float64(), 0.2+random.Float64())
		s.rampGains(&sends{1, 0.5, 0, random.Float32()}, &sends{random.Float32(), 0.5, 1, 0}, 4*tickFrames)
	}
	return batch
}

func TestTheProcessorsKernelMatchesTheGoOne(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 300 {
		fast := busyBatch(random)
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
	kernels := map[string]func(*voiceBatch, []sends){"native": (*voiceBatch).render, "go": (*voiceBatch).renderGo}
	for name, render := range kernels {
		b.Run(name, func(b *testing.B) {
			batch := busyBatch(rand.New(rand.NewPCG(1, 1)))
			bus := make([]sends, tickFrames)
			for n := range uint(batchSize) {
				s := slot{batch, n}
				s.load(sampler.NewWave(9000, 1, 0, 9000, func([]float32) {}), 0)
				s.setStep(0.9)
			}
			for b.Loop() {
				render(batch, bus)
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*batchSize*tickFrames), "ns/voice-frame")
		})
	}
}
