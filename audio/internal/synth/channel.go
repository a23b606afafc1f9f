package synth

import (
	"github.com/stavefall/stavefall/audio/internal/sampler"
	"github.com/stavefall/stavefall/internal/gm"
)

// Controller numbers.
const (
	ccModulation        = 1
	ccPortamentoTime    = 5
	ccData              = 6
	ccVolume            = 7
	ccBalance           = 8
	ccPan               = 10
	ccExpression        = 11
	ccDataLow           = 38
	ccSustain           = 64
	ccPortamento        = 65
	ccSostenuto         = 66
	ccSoft              = 67
	ccLegato            = 68
	ccFirstSound        = 70 // the sound controllers, from here to ccLastSound, start at their centre
	ccLastSound         = 79
	ccPortamentoControl = 84
	ccReverb            = 91
	ccChorus            = 93
	ccNRPNLow           = 98
	ccNRPN              = 99
	ccRPNLow            = 100
	ccRPN               = 101
	ccSoundOff          = 120
	ccReset             = 121
	ccMono              = 126
	ccPoly              = 127
)

// Registered parameters.
const (
	rpnBendRange = iota
	rpnFineTune
	rpnCoarseTune
	rpnCount
	rpnNone = 127
)

const centre = 64

// channel is the state of one MIDI channel. It holds no pointers, so that a copy is a checkpoint.
type channel struct {
	number      uint8
	instrument  gm.Channel
	controllers [128]uint8
	keyPressure [128]uint8
	pressure    uint8
	bend        float32            // from 0 to 128
	registered  [rpnCount][2]uint8 // high and low bytes
	master      master
	mono        bool
	lead        int64  // the order of the note that mono mode sounds; 0 for none, as in every checkpoint
	changes     uint32 // counts the messages applied, so that a voice can tell when its settings are out of date
}

// master is what system exclusive messages set for a whole port.
type master struct {
	volume           float64 // a factor
	cents, semitones float64
}

func newChannel(number uint8) channel {
	c := channel{
		number:     number,
		instrument: gm.NewChannel(number),
		registered: [rpnCount][2]uint8{rpnBendRange: {2}, rpnFineTune: {centre}, rpnCoarseTune: {centre}},
		master:     master{volume: 1},
	}
	c.controllers = [128]uint8{ccVolume: 100, ccBalance: centre, ccPan: centre, ccReverb: 40}
	for number := ccFirstSound; number <= ccLastSound; number++ {
		c.controllers[number] = centre
	}
	c.resetControllers()
	return c
}

// resetControllers does not touch the volume, pan, effects or tuning, as MIDI's recommended practice RP-015 asks.
func (c *channel) resetControllers() {
	c.controllers[ccModulation] = 0
	c.controllers[ccExpression] = 127
	c.controllers[ccRPN], c.controllers[ccRPNLow] = rpnNone, rpnNone
	clear(c.controllers[ccSustain : ccLegato+1])
	clear(c.keyPressure[:])
	c.pressure = 0
	c.bend = centre
}

func (c *channel) apply(message [3]byte) {
	c.changes++
	if gm.ChoosesInstrument(message[0], message[1]) { // few do, and a seek applies thousands of messages
		c.instrument.Obey(message)
	}
	first, second := message[1]&127, message[2]&127
	switch message[0] & 0xF0 {
	case gm.KeyPressure:
		c.keyPressure[first] = second
	case gm.ControlChange:
		c.setController(first, second)
	case gm.ChannelPressure:
		c.pressure = first
	case gm.PitchBend:
		c.bend = float32(second) + float32(first)/128
	}
}

// patch returns the instrument that the channel is set to.
func (c *channel) patch() sampler.Patch {
	return sampler.Patch{Program: c.instrument.Program, Variation: c.instrument.Variation, Drums: c.instrument.Drums}
}

func (c *channel) setController(controller, value uint8) {
	c.controllers[controller] = value
	switch controller {
	case ccNRPN, ccNRPNLow:
		c.controllers[ccRPN], c.controllers[ccRPNLow] = rpnNone, rpnNone
	case ccData, ccDataLow:
		number := c.controllers[ccRPNLow]
		if c.controllers[ccRPN] != 0 || number >= rpnCount {
			return
		}
		if controller == ccData {
			c.registered[number] = [2]uint8{value, 0}
		} else {
			c.registered[number][1] = value
		}
	case ccMono, ccPoly:
		c.mono = controller == ccMono
	case ccReset:
		c.resetControllers()
	}
}

func (c *channel) pedalDown(pedal uint8) bool { return c.controllers[pedal] >= centre }

// monophonic reports whether the channel sounds one note at a time. Drums never do.
func (c *channel) monophonic() bool { return (c.mono || c.pedalDown(ccLegato)) && !c.instrument.Drums }

// tuning returns the channel's offset in cents. Drums are not transposed.
func (c *channel) tuning() float64 {
	fine := c.registered[rpnFineTune]
	cents := c.master.cents + 100*((float64(fine[0])+float64(fine[1])/128)/centre-1)
	if c.instrument.Drums {
		return cents
	}
	return cents + 100*(c.master.semitones+float64(c.registered[rpnCoarseTune][0])-centre)
}

// read returns what a modulator's source gives for a note.
func (c *channel) read(source sampler.Source, key, velocity uint8) float32 {
	var value float32
	switch input := source.Input(); input {
	case sampler.Constant:
		return 1
	case sampler.Velocity:
		value = float32(velocity)
	case sampler.Key:
		value = float32(key)
	case sampler.KeyPressure:
		value = float32(c.keyPressure[key&127])
	case sampler.ChannelPressure:
		value = float32(c.pressure)
	case sampler.Bend:
		value = c.bend
	case sampler.BendRange:
		value = float32(c.registered[rpnBendRange][0]) + float32(c.registered[rpnBendRange][1])/100
	default:
		if input < sampler.Controller {
			return 0
		}
		value = float32(c.controllers[input-sampler.Controller])
	}
	return source.Curve(value)
}
