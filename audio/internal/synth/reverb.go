package synth

import (
	"math"

	"github.com/stavefall/stavefall/audio"
)

// reverb is a hall: four allpass filters diffuse the sound, and eight delay lines feed each other
// through a Hadamard matrix. All of the delays lie end to end in one ring.
type reverb struct {
	idleTimer
	ring   [1 << 16]float32 // so that a uint16 wraps around it
	at     uint16           // where the newest frame is; older ones lie after it
	bass   float32          // the state of a low-pass on the input, whose output is taken away
	damped [4]float32       // the states of low-passes on every other line
}

const (
	reverbSeconds      = 1.7 // to fall by 60 dB
	reverbLevel        = 0.5
	dampingCoefficient = 0.42 // of the lines' one-pole low-passes
	bassCutCoefficient = 0.02 // of the input's: 150 Hz
	diffusion          = 0.62
	preDelay           = 600   // frames
	antiDenormal       = 1e-18 // is added to keep a tail from reaching denormal numbers, which are slow
)

// Where each delay starts in the ring. It ends just before the next, and its length is a prime.
const (
	allpass0 = preDelay + 1
	allpass1 = allpass0 + 157 + 1
	allpass2 = allpass1 + 223 + 1
	allpass3 = allpass2 + 419 + 1
	line0    = allpass3 + 587 + 1
	line1    = line0 + 1303 + 1
	line2    = line1 + 1567 + 1
	line3    = line2 + 1801 + 1
	line4    = line3 + 2111 + 1
	line5    = line4 + 2381 + 1
	line6    = line5 + 2719 + 1
	line7    = line6 + 3089 + 1
	lineEnd  = line7 + 3457 + 1
)

// feedback is each line's loss for its length, and the scale that makes the matrix lossless.
var feedback = func() (gains [8]float32) {
	starts := [...]float64{line0, line1, line2, line3, line4, line5, line6, line7, lineEnd}
	for i := range gains {
		gains[i] = float32(math.Pow(0.001, (starts[i+1]-starts[i])/audio.Rate/reverbSeconds) / math.Sqrt(8))
	}
	return gains
}()

func (r *reverb) process(bus []sends) {
	if r.idle(bus, toReverb, 2*reverbSeconds*audio.Rate) {
		return
	}
	ring := &r.ring
	at := r.at
	allpass := func(x float32, start, next uint16) float32 {
		delayed := ring[at+next-1]
		x -= diffusion * delayed
		ring[at+start] = x
		return delayed + diffusion*x
	}
	damp := func(i int, x float32) float32 {
		r.damped[i] += dampingCoefficient * (x - r.damped[i])
		return r.damped[i]
	}
	for i := range bus {
		frame := &bus[i]
		at--
		r.bass += bassCutCoefficient * (frame[toReverb] + antiDenormal - r.bass)
		ring[at] = frame[toReverb] - r.bass + antiDenormal
		x := allpass(ring[at+preDelay], allpass0, allpass1)
		x = allpass(x, allpass1, allpass2)
		x = allpass(x, allpass2, allpass3)
		x = allpass(x, allpass3, line0)

		a := damp(0, feedback[0]*ring[at+line1-1])
		b := feedback[1] * ring[at+line2-1]
		c := damp(1, feedback[2]*ring[at+line3-1])
		d := feedback[3] * ring[at+line4-1]
		e := damp(2, feedback[4]*ring[at+line5-1])
		f := feedback[5] * ring[at+line6-1]
		g := damp(3, feedback[6]*ring[at+line7-1])
		h := feedback[7] * ring[at+lineEnd-1]
		// The Hadamard matrix, as three rounds of sums and differences. The third is written back to the lines.
		a, b, c, d, e, f, g, h = a+b, a-b, c+d, c-d, e+f, e-f, g+h, g-h
		a, b, c, d, e, f, g, h = a+c, b+d, a-c, b-d, e+g, f+h, e-g, f-h
		frame[toLeft] += reverbLevel * (c + f)
		frame[toRight] += reverbLevel * (d - e)
		ring[at+line0], ring[at+line1], ring[at+line2], ring[at+line3] = a+e+x, b+f+x, c+g-x, d+h+x
		ring[at+line4], ring[at+line5], ring[at+line6], ring[at+line7] = a-e+x, b-f-x, c-g-x, d-h-x
	}
	r.at = at
}

// idleTimer lets an effect skip its work once it has had no input for long enough to fall silent.
type idleTimer struct{ framesLeft int }

func (t *idleTimer) idle(bus []sends, send, tailFrames int) bool {
	for i := range bus {
		if bus[i][send] != 0 {
			t.framesLeft = tailFrames
			return false
		}
	}
	t.framesLeft = max(0, t.framesLeft-len(bus))
	return t.framesLeft == 0
}
