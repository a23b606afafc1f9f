package synth

import (
	"math"

	"github.com/stavefall/stavefall/chart"
)

// Kinds of channel message.
const (
	controlChange = 0xB0
	programChange = 0xC0
	pitchBend     = 0xE0
)

// Controller numbers.
const (
	ccDataEntry  = 6
	ccVolume     = 7
	ccPan        = 10
	ccExpression = 11
	ccPedal      = 64
	ccNRPNLow    = 98
	ccNRPNHigh   = 99
	ccRPNLow     = 100
	ccRPNHigh    = 101
	ccReset      = 121
)

var noParameter = [2]uint8{127, 127}

// channel is the state of one MIDI channel's controllers.
type channel struct {
	program                 uint8
	volume, expression, pan float64 // from 0 to 1
	bend, bendRange         float64 // from -1 to 1, and semitones
	pedal                   bool
	parameter               [2]uint8 // the registered parameter that data entry sets
}

func (c *channel) reset() {
	*c = channel{volume: 100.0 / 127, expression: 1, pan: 0.5, bendRange: 2, parameter: noParameter}
}

func (s *Synth) control(message chart.Control) {
	status, first, second := message.Message[0], message.Message[1], message.Message[2]
	switch c := &s.channels[16*int(message.Port)+int(status&15)]; status & 0xF0 {
	case programChange:
		c.program = first
	case pitchBend:
		c.bend = float64(int(second)<<7|int(first))/8192 - 1
	case controlChange:
		c.set(first, second)
	}
}

func (c *channel) set(controller, value uint8) {
	switch controller {
	case ccVolume:
		c.volume = float64(value) / 127
	case ccExpression:
		c.expression = float64(value) / 127
	case ccPan:
		c.pan = float64(max(value, 1)-1) / 126
	case ccPedal:
		c.pedal = value >= 64
	case ccRPNHigh, ccRPNLow:
		c.parameter[ccRPNHigh-controller] = value
	case ccNRPNHigh, ccNRPNLow:
		c.parameter = noParameter
	case ccDataEntry:
		if c.parameter == [2]uint8{} {
			c.bendRange = float64(value)
		}
	case ccReset:
		c.expression, c.bend, c.pedal, c.parameter = 1, 0, false, noParameter
	}
}

// gains returns the channel's left and right levels, on General MIDI's squared and equal-power curves.
func (c *channel) gains() [2]float64 {
	level := c.volume * c.expression
	right, left := math.Sincos(c.pan * math.Pi / 2)
	return [2]float64{level * level * left, level * level * right}
}
