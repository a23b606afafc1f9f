package ports

import (
	"gitlab.com/gomidi/midi/v2"
	"gitlab.com/gomidi/midi/v2/drivers"

	"github.com/stavefall/stavefall/internal/gm"
)

// lightVelocity is the softest that there is, so that a lit key is seen and not heard.
const lightVelocity = 1

// restingSettings are what an instrument starts with, on its first channel. A song's fade-out
// or pitch bend must not stay on a channel that the player's own keys may use.
var restingSettings = [][3]byte{
	{gm.ProgramChange, 0},
	{gm.ControlChange, midi.ModulationWheelMSB, 0},
	{gm.ControlChange, midi.VolumeMSB, 100},
	{gm.ControlChange, midi.PanPositionMSB, 64},
	{gm.ControlChange, midi.ExpressionMSB, 127},
	{gm.ControlChange, midi.PortamentoSwitch, 0},
	{gm.ControlChange, midi.EffectsLevel, 40},
	{gm.ControlChange, midi.ChorusLevel, 0},
	{gm.ControlChange, midi.DataEntryMSB, 2}, // the range of the pitch bend, which is the only parameter that is ever selected
	{gm.PitchBend, 0, 64},
	{gm.ChannelPressure, 0},
}

// instrument is an open output port, and what it has been told. It leaves out the messages that would change nothing.
type instrument struct {
	name   string
	port   drivers.Out
	before func(message [3]byte) // is called before each message is sent
	err    error                 // the port's first failure; nothing is sent after it

	sounding [16][128]bool
	used     [16]bool            // the channels that have been sent a note
	settings map[setting][3]byte // the latest message for each

	hasLights     bool
	lightsChannel uint8
}

// setting is a channel's program, pressure or pitch bend, or one of its controllers.
type setting struct{ status, controller uint8 }

func settingOf(message [3]byte) setting {
	if message[0]&0xF0 == gm.ControlChange {
		return setting{status: message[0], controller: message[1]}
	}
	return setting{status: message[0]}
}

func isNoteOn(message [3]byte) bool { return message[0]&0xF0 == gm.NoteOn }

func newInstrument(name string, port drivers.Out, before func([3]byte)) *instrument {
	return &instrument{name: name, port: port, before: before, settings: map[setting][3]byte{}}
}

// play sends one of the song's messages.
func (in *instrument) play(message [3]byte) {
	channel := message[0] & 15
	switch {
	case in.isLights(channel): // it was written before the lights took the channel
	case isNoteOn(message):
		in.lift(channel, message[1])
		in.strike(channel, message[1], message[2])
	case message[0]&0xF0 == gm.NoteOff:
		in.lift(channel, message[1])
	default:
		in.set(message)
	}
}

func (in *instrument) isLights(channel uint8) bool {
	return in.hasLights && channel == in.lightsChannel
}

// setLightsChannel gives the lights a channel, or none. Both the old channel and the new one start silent.
func (in *instrument) setLightsChannel(hasLights bool, channel uint8) {
	if hasLights == in.hasLights && channel == in.lightsChannel {
		return
	}
	in.light(Lights{})
	in.hasLights = hasLights
	in.lightsChannel = channel
	in.light(Lights{})
}

func (in *instrument) light(lights Lights) {
	if !in.hasLights {
		return
	}
	for pitch, lit := range lights {
		if !lit {
			in.lift(in.lightsChannel, uint8(pitch))
		} else if !in.sounding[in.lightsChannel][pitch] {
			in.strike(in.lightsChannel, uint8(pitch), lightVelocity)
		}
	}
}

// restore ends the song's notes, and puts back what it has changed. It leaves the lights alone.
func (in *instrument) restore() {
	for channel := range uint8(16) {
		for pitch := range uint8(128) {
			if !in.isLights(channel) {
				in.lift(channel, pitch)
			}
		}
	}
	for channel := range uint8(16) {
		for _, message := range restingSettings {
			message[0] |= channel
			if _, changed := in.settings[settingOf(message)]; changed {
				in.set(message)
			}
		}
	}
}

// endNotesOf undoes what an earlier connection to the same instrument left behind. Its last messages may have
// gone nowhere, before the loss was noticed, so every channel that it used is told to end all notes too.
func (in *instrument) endNotesOf(lost *instrument) {
	in.sounding = lost.sounding
	in.used = lost.used
	for moved := range lost.settings {
		in.settings[moved] = [3]byte{} // its value is not known
	}
	for channel, used := range lost.used {
		if used {
			in.send([3]byte{gm.ControlChange | uint8(channel), midi.AllNotesOff})
		}
	}
	in.restore()
}

func (in *instrument) strike(channel, pitch, velocity uint8) {
	in.sounding[channel][pitch] = true
	in.used[channel] = true
	in.send([3]byte{gm.NoteOn | channel, pitch, velocity})
}

func (in *instrument) lift(channel, pitch uint8) {
	if in.sounding[channel][pitch] {
		in.send([3]byte{gm.NoteOff | channel, pitch})
		in.sounding[channel][pitch] = in.err != nil
	}
}

func (in *instrument) set(message [3]byte) {
	if in.settings[settingOf(message)] != message {
		in.settings[settingOf(message)] = message
		in.send(message)
	}
}

func (in *instrument) send(message [3]byte) {
	if in.err != nil {
		return
	}
	length := len(message)
	if kind := message[0] & 0xF0; kind == gm.ProgramChange || kind == gm.ChannelPressure {
		length = 2
	}
	in.before(message)
	in.err = in.port.Send(message[:length])
}
