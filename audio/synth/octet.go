package synth

import "github.com/stavefall/stavefall/audio/bank"

const (
	lanes        = 8
	fractionBits = 24
	maxStep      = 64 // points a frame
)

// sends is one frame, or one gain, for each place that a voice is heard.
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

// octet is all that eight voices do for each frame: read a wave by cubic interpolation, filter it
// and scale it. A filter cannot work on eight frames at once, so each field is laid out to be one
// vector across the voices instead.
type octet struct {
	points          [lanes][]float32
	index           [lanes]int32 // always below wrapAt
	fraction, step  [lanes]int32 // fixed-point; step is at most wrapBy
	wrapAt, wrapBy  [lanes]int32
	band, low       [lanes]float32 // the state of a state-variable filter, which stays stable as it is swept
	a1, a2, a3      [lanes]float32
	gains, gainRamp [len(sends{})][lanes]float32
}

// renderGo adds the voices to bus. It is the definition that the assembly is tested against.
func (o *octet) renderGo(bus []sends) {
	for l := range lanes {
		if o.step[l] == 0 {
			continue
		}
		points, index, fraction, step := o.points[l], o.index[l], o.fraction[l], o.step[l]
		band, low, a1, a2, a3 := o.band[l], o.low[l], o.a1[l], o.a2[l], o.a3[l]
		g0, g1, g2, g3 := o.gains[0][l], o.gains[1][l], o.gains[2][l], o.gains[3][l]
		for i := range bus {
			p, t := (*[4]float32)(points[index:]), float32(fraction)*(1.0/(1<<fractionBits))
			cubic := p[3] - p[0] + 3*(p[1]-p[2]) // Catmull-Rom
			square := p[0] - p[1] - (p[1] - p[2]) - cubic
			high := p[1] + 0.5*t*(p[2]-p[0]+t*(square+t*cubic)) - low
			mid, out := a1*band+a2*high, low+a2*band+a3*high
			band, low = 2*mid-band, 2*out-low

			g0, g1, g2, g3 = g0+o.gainRamp[0][l], g1+o.gainRamp[1][l], g2+o.gainRamp[2][l], g3+o.gainRamp[3][l]
			frame := &bus[i]
			frame[0] += out * g0
			frame[1] += out * g1
			frame[2] += out * g2
			frame[3] += out * g3

			fraction += step
			index, fraction = index+fraction>>fractionBits, fraction&(1<<fractionBits-1)
			if index >= o.wrapAt[l] {
				index -= o.wrapBy[l]
			}
		}
		o.index[l], o.fraction[l], o.band[l], o.low[l] = index, fraction, band, low
		o.gains[0][l], o.gains[1][l], o.gains[2][l], o.gains[3][l] = g0, g1, g2, g3
	}
}

// lane is one voice's share of an octet. Its methods keep the bounds that the assembly relies on.
type lane struct {
	*octet
	n uint
}

var silentWave = bank.NewWave(0, 1, 0, 0, func([]float32) {})

func (l lane) silence() { l.load(silentWave, 0) }

// load stands the lane, silent and still, at a position in a wave.
func (l lane) load(w *bank.Wave, position float64) {
	index := int64(clamp(position, 0, 1<<60))
	if start, end := int64(w.LoopStart), int64(w.LoopEnd); index >= end {
		index = start + (index-start)%(end-start)
	}
	n := l.n
	l.points[n], l.index[n], l.fraction[n], l.step[n] = w.Points, int32(index), 0, 0
	l.wrapAt[n], l.wrapBy[n], l.band[n], l.low[n] = int32(w.LoopEnd), int32(w.LoopEnd-w.LoopStart), 0, 0
	l.ramp(&sends{}, &sends{}, 1)
}

func (l lane) leaveLoop(w *bank.Wave) {
	l.wrapAt[l.n], l.wrapBy[l.n], l.step[l.n] = int32(w.End), int32(w.End-w.Length), 0
}

func (l lane) past(index int) bool { return int(l.index[l.n]) >= index }

func (l lane) setStep(points float64) {
	l.step[l.n] = int32(clamp(points, 0, float64(min(l.wrapBy[l.n], maxStep)))*(1<<fractionBits) + 0.5)
}

// setFilter makes a two-pole low-pass from the tangent of its angle a frame.
func (l lane) setFilter(tangent, damping float64) {
	a1 := 1 / (1 + tangent*(tangent+damping))
	l.a1[l.n], l.a2[l.n], l.a3[l.n] = float32(a1), float32(a1*tangent), float32(a1*tangent*tangent)
}

// ramp has the gains move evenly over some frames.
func (l lane) ramp(from, to *sends, frames int) {
	n, share := l.n%lanes, 1/float32(frames)
	for i := range from {
		l.gains[i][n], l.gainRamp[i][n] = from[i], (to[i]-from[i])*share
	}
	const faint = 1e-15 // a filter left to die away would reach numbers that are slow to work with
	if band, low := l.band[n], l.low[n]; band*band+low*low < faint*faint {
		l.band[n], l.low[n] = 0, 0
	}
}

func (l lane) copyFrom(from lane) {
	n, m := l.n, from.n
	l.points[n], l.index[n], l.fraction[n], l.step[n] = from.points[m], from.index[m], from.fraction[m], from.step[m]
	l.wrapAt[n], l.wrapBy[n], l.band[n], l.low[n] = from.wrapAt[m], from.wrapBy[m], from.band[m], from.low[m]
	l.a1[n], l.a2[n], l.a3[n] = from.a1[m], from.a2[m], from.a3[m]
	for i := range l.gains {
		l.gains[i][n], l.gainRamp[i][n] = from.gains[i][m], from.gainRamp[i][m]
	}
}
