package synth

import (
	"math"

	"github.com/stavefall/stavefall/audio"
)

// idler lets an effect rest once its tail has died away.
type idler struct{ awake int } // frames until it may

func (d *idler) rests(bus []sends, send, tailFrames int) bool {
	for i := range bus {
		if bus[i][send] != 0 {
			d.awake = tailFrames
			return false
		}
	}
	d.awake = max(0, d.awake-len(bus))
	return d.awake == 0
}

// reverb is a hall: four allpass filters smear the sound, and eight delay lines feed each other
// through a Hadamard matrix. All of the delays lie end to end in one ring.
type reverb struct {
	idler
	ring   [1 << 16]float32 // so that a uint16 wraps around it
	at     uint16
	rumble float32
	dulled [4]float32
}

const (
	reverbSeconds = 1.7 // to fall by 60 dB
	reverbLevel   = 0.5
	brightness    = 0.42 // of each new frame, in the low-pass that dulls every other line
	rumbleShare   = 0.02 // likewise, in the one whose output is taken away: 150 Hz
	diffusion     = 0.62
	preDelay      = 600   // frames
	keepNormal    = 1e-18 // stops a tail from reaching numbers that are slow to work with
)

// Where each delay starts in the ring. It ends just before the next, and its length is a prime.
const (
	smear0  = preDelay + 1
	smear1  = smear0 + 157 + 1
	smear2  = smear1 + 223 + 1
	smear3  = smear2 + 419 + 1
	line0   = smear3 + 587 + 1
	line1   = line0 + 1303 + 1
	line2   = line1 + 1567 + 1
	line3   = line2 + 1801 + 1
	line4   = line3 + 2111 + 1
	line5   = line4 + 2381 + 1
	line6   = line5 + 2719 + 1
	line7   = line6 + 3089 + 1
	lineEnd = line7 + 3457 + 1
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
	if r.rests(bus, toReverb, 2*reverbSeconds*audio.Rate) {
		return
	}
	ring, at, g := &r.ring, r.at, &feedback
	smear := func(x float32, start, next uint16) float32 {
		delayed := ring[at+next-1]
		x -= diffusion * delayed
		ring[at+start] = x
		return delayed + diffusion*x
	}
	dull := func(i int, x float32) float32 {
		r.dulled[i] += brightness * (x - r.dulled[i])
		return r.dulled[i]
	}
	for i := range bus {
		frame := &bus[i]
		at--
		r.rumble += rumbleShare * (frame[toReverb] + keepNormal - r.rumble)
		ring[at] = frame[toReverb] - r.rumble + keepNormal
		x := smear(ring[at+preDelay], smear0, smear1)
		x = smear(x, smear1, smear2)
		x = smear(x, smear2, smear3)
		x = smear(x, smear3, line0)

		a, b := dull(0, g[0]*ring[at+line1-1]), g[1]*ring[at+line2-1]
		c, d := dull(1, g[2]*ring[at+line3-1]), g[3]*ring[at+line4-1]
		e, f := dull(2, g[4]*ring[at+line5-1]), g[5]*ring[at+line6-1]
		h, k := dull(3, g[6]*ring[at+line7-1]), g[7]*ring[at+lineEnd-1]
		a, b, c, d, e, f, h, k = a+b, a-b, c+d, c-d, e+f, e-f, h+k, h-k
		a, b, c, d, e, f, h, k = a+c, b+d, a-c, b-d, e+h, f+k, e-h, f-k
		frame[toLeft] += reverbLevel * (c + f)
		frame[toRight] += reverbLevel * (d - e)
		ring[at+line0], ring[at+line1], ring[at+line2], ring[at+line3] = a+e+x, b+f+x, c+h-x, d+k+x
		ring[at+line4], ring[at+line5], ring[at+line6], ring[at+line7] = a-e+x, b-f-x, c-h-x, d-k-x
	}
	r.at = at
}

// chorus is two delays, one for each side, whose lengths swing slowly.
type chorus struct {
	idler
	ring         [chorusFrames]float32
	at           uint
	sine, cosine float32 // an oscillator, which starts from a cosine of 1
}

const (
	chorusFrames = 2048
	chorusDelay  = 0.014 * audio.Rate
	chorusDepth  = 0.002 * audio.Rate
	chorusTurn   = 2 * math.Pi * 0.45 / audio.Rate
	chorusLevel  = 0.8
)

func (c *chorus) process(bus []sends) {
	if c.rests(bus, toChorus, math.MaxInt) { // once woken, it keeps its swing going
		return
	}
	at, sine, cosine := c.at, c.sine, c.cosine
	tap := func(delay float32) float32 {
		whole := int32(delay)
		near, far := c.ring[(at+uint(whole))%chorusFrames], c.ring[(at+uint(whole)+1)%chorusFrames]
		return near + (far-near)*(delay-float32(whole))
	}
	for i := range bus {
		at--
		c.ring[at%chorusFrames] = chorusLevel * bus[i][toChorus]
		sine += chorusTurn * cosine
		cosine -= chorusTurn * sine
		bus[i][toLeft] += tap(chorusDelay + chorusDepth*sine)
		bus[i][toRight] += tap(1.3*chorusDelay + chorusDepth*cosine)
	}
	c.at, c.sine, c.cosine = at, sine, cosine
}
