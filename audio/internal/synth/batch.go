package synth

import "github.com/stavefall/stavefall/audio/internal/sampler"

const (
	batchSize    = 8 // voices
	fractionBits = 24
	maxStep      = 64 // points of a wave to a frame
)

// sends holds a sample, or a gain, for each place that a voice's sound goes to.
type sends [4]float32

// The places.
const (
	toLeft = iota
	toRight
	toReverb
	toChorus
)

func (s *sends) times(gain float64) sends {
	g := float32(gain)
	return sends{s[0] * g, s[1] * g, s[2] * g, s[3] * g}
}

// voiceBatch is all that eight voices do for each frame: read a wave by cubic interpolation, filter it
// and scale it. A filter cannot work on eight frames at once, so each field is laid out to be one
// vector across the voices instead.
type voiceBatch struct {
	points          [batchSize][]float32
	index           [batchSize]int32 // into points; always below wrapAt
	fraction, step  [batchSize]int32 // fixed-point; step is at most wrapBy, and 0 for a voice that stands still
	wrapAt, wrapBy  [batchSize]int32
	band, low       [batchSize]float32 // the state of a state-variable filter, which stays stable as it is swept
	a1, a2, a3      [batchSize]float32 // its coefficients
	gains, gainRamp [len(sends{})][batchSize]float32
}

// renderGo adds the voices to bus. It is the definition that the assembly is tested against.
func (b *voiceBatch) renderGo(bus []sends) {
	for n := range batchSize {
		if b.step[n] == 0 {
			continue
		}
		// The voice's state is copied to local variables, which can stay in registers.
		points := b.points[n]
		index, fraction, step := b.index[n], b.fraction[n], b.step[n]
		band, low := b.band[n], b.low[n]
		a1, a2, a3 := b.a1[n], b.a2[n], b.a3[n]
		g0, g1, g2, g3 := b.gains[0][n], b.gains[1][n], b.gains[2][n], b.gains[3][n]
		for i := range bus {
			// Interpolate on a Catmull-Rom curve.
			p := (*[4]float32)(points[index:])
			t := float32(fraction) * (1.0 / (1 << fractionBits))
			cubic := p[3] - p[0] + 3*(p[1]-p[2])
			square := p[0] - p[1] - (p[1] - p[2]) - cubic
			sample := p[1] + 0.5*t*(p[2]-p[0]+t*(square+t*cubic))

			// Filter.
			high := sample - low
			mid := a1*band + a2*high
			out := low + a2*band + a3*high
			band = 2*mid - band
			low = 2*out - low

			// Scale and mix.
			g0 += b.gainRamp[0][n]
			g1 += b.gainRamp[1][n]
			g2 += b.gainRamp[2][n]
			g3 += b.gainRamp[3][n]
			frame := &bus[i]
			frame[0] += out * g0
			frame[1] += out * g1
			frame[2] += out * g2
			frame[3] += out * g3

			// Move along the wave.
			fraction += step
			index += fraction >> fractionBits
			fraction &= 1<<fractionBits - 1
			if index >= b.wrapAt[n] {
				index -= b.wrapBy[n]
			}
		}
		b.index[n], b.fraction[n] = index, fraction
		b.band[n], b.low[n] = band, low
		b.gains[0][n], b.gains[1][n], b.gains[2][n], b.gains[3][n] = g0, g1, g2, g3
	}
}

// slot is one voice's place in a batch. Its methods keep the bounds that the assembly relies on.
type slot struct {
	*voiceBatch
	n uint
}

var silentWave = sampler.NewWave(0, 1, 0, 0, func([]float32) {})

func (s slot) silence() { s.load(silentWave, 0) }

// load puts the slot at a position in a wave, where it stands still and silent.
func (s slot) load(w *sampler.Wave, position float64) {
	index := int64(clamp(position, 0, 1<<60))
	if start, end := int64(w.LoopStart), int64(w.LoopEnd); index >= end {
		index = start + (index-start)%(end-start)
	}
	n := s.n
	s.points[n] = w.Points
	s.index[n] = int32(index)
	s.fraction[n] = 0
	s.step[n] = 0
	s.wrapAt[n] = int32(w.LoopEnd)
	s.wrapBy[n] = int32(w.LoopEnd - w.LoopStart)
	s.band[n], s.low[n] = 0, 0
	s.rampGains(&sends{}, &sends{}, 1)
}

// leaveLoop lets the slot play on to the silence at its wave's end. The step must be set again afterwards.
func (s slot) leaveLoop(w *sampler.Wave) {
	s.wrapAt[s.n] = int32(w.End)
	s.wrapBy[s.n] = int32(w.End - w.Length)
	s.step[s.n] = 0
}

func (s slot) reached(index int) bool { return int(s.index[s.n]) >= index }

// setStep sets how many points of the wave pass in a frame.
func (s slot) setStep(points float64) {
	longest := float64(min(s.wrapBy[s.n], maxStep))
	s.step[s.n] = int32(clamp(points, 0, longest)*(1<<fractionBits) + 0.5)
}

// setFilter makes a two-pole low-pass. The tangent is that of pi times the cutoff in cycles a frame.
func (s slot) setFilter(tangent, damping float64) {
	a1 := 1 / (1 + tangent*(tangent+damping))
	s.a1[s.n] = float32(a1)
	s.a2[s.n] = float32(a1 * tangent)
	s.a3[s.n] = float32(a1 * tangent * tangent)
}

// rampGains has the gains move evenly over some frames.
func (s slot) rampGains(from, to *sends, frames int) {
	n := s.n % batchSize // which spares the checks of bounds
	perFrame := 1 / float32(frames)
	for i := range from {
		s.gains[i][n] = from[i]
		s.gainRamp[i][n] = (to[i] - from[i]) * perFrame
	}
	const faint = 1e-15 // a filter left to die away would reach denormal numbers, which are slow
	if band, low := s.band[n], s.low[n]; band*band+low*low < faint*faint {
		s.band[n], s.low[n] = 0, 0
	}
}

func (s slot) copyFrom(from slot) {
	n, m := s.n, from.n
	s.points[n] = from.points[m]
	s.index[n], s.fraction[n], s.step[n] = from.index[m], from.fraction[m], from.step[m]
	s.wrapAt[n], s.wrapBy[n] = from.wrapAt[m], from.wrapBy[m]
	s.band[n], s.low[n] = from.band[m], from.low[m]
	s.a1[n], s.a2[n], s.a3[n] = from.a1[m], from.a2[m], from.a3[m]
	for i := range s.gains {
		s.gains[i][n] = from.gains[i][m]
		s.gainRamp[i][n] = from.gainRamp[i][m]
	}
}
