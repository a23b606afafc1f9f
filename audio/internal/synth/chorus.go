package synth

import (
	"math"

	"github.com/stavefall/stavefall/audio"
)

// chorus is two delays, one for each side, whose lengths swing slowly.
type chorus struct {
	idleTimer
	ring         [chorusFrames]float32
	at           uint
	sine, cosine float32 // an oscillator, which starts from a cosine of 1
}

const (
	chorusFrames = 2048
	chorusDelay  = 0.014 * audio.Rate
	chorusDepth  = 0.002 * audio.Rate
	chorusTurn   = 2 * math.Pi * 0.45 / audio.Rate // radians a frame: 0.45 Hz
	chorusLevel  = 0.8
)

func (c *chorus) process(bus []sends) {
	if c.idle(bus, toChorus, math.MaxInt) { // once it has had any input it runs on, so that its oscillator keeps its phase
		return
	}
	at := c.at
	sine, cosine := c.sine, c.cosine
	tap := func(delay float32) float32 {
		whole := int32(delay)
		near := c.ring[(at+uint(whole))%chorusFrames]
		far := c.ring[(at+uint(whole)+1)%chorusFrames]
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
	c.at = at
	c.sine, c.cosine = sine, cosine
}
