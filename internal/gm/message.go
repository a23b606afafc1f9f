package gm

// The kinds of message, as the status byte has them on the first channel.
const (
	NoteOff         = 0x80
	NoteOn          = 0x90
	KeyPressure     = 0xA0
	ControlChange   = 0xB0
	ProgramChange   = 0xC0
	ChannelPressure = 0xD0
	PitchBend       = 0xE0
	SystemExclusive = 0xF0
)

// Sets reports whether a message, which is a status byte and two data bytes, sets a controller.
func Sets(message [3]byte, controller uint8) bool {
	return message[0]&0xF0 == ControlChange && message[1] == controller
}
