// Package gm works out which instrument a MIDI channel plays, and above all whether it is a drum kit, by the
// rules of General MIDI, Roland's GS and Yamaha's XG. The MIDI reader and the synthesizer both ask it, so that
// a chart and its sound agree. It also names the kinds of message, the instruments and the families of drums.
// It knows no file and no sound.
package gm

// DrumChannel is the channel that plays drums until a message says otherwise: channel 10, counted from 0.
const DrumChannel = 9

// The controllers that choose an instrument.
const (
	bankSelectHigh = 0
	bankSelectLow  = 32
)

// Values of bank select's high byte.
const (
	gm2DrumBank   = 120
	gm2MelodyBank = 121
	xgEffectsKit  = 126
	xgDrumBank    = 127 // under GS, this bank holds the pitched sounds of the Roland MT-32
)

// standard is the set of rules that a file has asked for with a reset message.
type standard uint8

const (
	unstated standard = iota
	generalMIDI
	rolandGS
	yamahaXG
)

// Channel is the instrument of one MIDI channel. It holds no pointers, so a copy is independent.
type Channel struct {
	Program   uint8
	Variation uint8 // of the program, as bank select chose it; 0 for drums
	Drums     bool
	// Assigned is set once a system exclusive message has said outright whether the channel is drums.
	Assigned bool

	number            uint8
	standard          standard
	bankHigh, bankLow uint8
	bankSelected      bool
}

// NewChannel returns a channel, counted from 0, as it is before any message.
func NewChannel(number uint8) Channel {
	return Channel{number: number, Drums: number == DrumChannel}
}

// ChoosesInstrument reports whether Obey acts on the channel messages that start with these two bytes.
func ChoosesInstrument(status, first byte) bool {
	kind := status & 0xF0
	return kind == ProgramChange || kind == ControlChange && (first == bankSelectHigh || first == bankSelectLow)
}

// Obey applies a message that was sent to the channel: its status byte and two data bytes.
func (c *Channel) Obey(message [3]byte) {
	switch {
	case message[0]&0xF0 == ProgramChange:
		c.selectProgram(message[1] & 127)
	case Sets(message, bankSelectHigh):
		c.selectBank(message[2] & 127)
	case Sets(message, bankSelectLow):
		c.bankLow = message[2] & 127
	}
}

// HasKitBank reports whether the selected bank holds drum kits under any standard. A file often
// names one standard and was written on a synthesizer of another.
func (c *Channel) HasKitBank() bool { return c.bankHigh == gm2DrumBank || c.bankHigh >= xgEffectsKit }

// selectBank notes the bank for the next program change. A drum bank takes effect at once, because
// a file that wants the standard kit often sends no program after it.
func (c *Channel) selectBank(high uint8) {
	c.bankHigh = high
	c.bankSelected = true
	if c.hasDrumBank() {
		c.setDrums(true)
	}
}

func (c *Channel) selectProgram(program uint8) {
	c.Program = program
	if c.hasPitchedBank() {
		c.Drums = false
	}
	switch {
	case c.Drums:
		c.Variation = 0
	case c.bankHigh == gm2MelodyBank: // General MIDI 2 varies a sound by the low byte, and GS by the high
		c.Variation = c.bankLow
	default:
		c.Variation = c.bankHigh
	}
}

func (c *Channel) setDrums(drums bool) {
	c.Drums = drums
	c.Variation = 0
}

// hasDrumBank reports whether the selected bank makes the channel drums. Under GS no bank does.
func (c *Channel) hasDrumBank() bool {
	switch c.bankHigh {
	case gm2DrumBank:
		return c.standard != rolandGS
	case xgDrumBank:
		return c.standard == yamahaXG || c.standard == unstated
	case xgEffectsKit:
		return c.standard == yamahaXG
	}
	return false
}

// hasPitchedBank reports whether the selected bank makes the channel pitched. Many sequencers send bank 0
// to every channel, so only XG takes that as a reason to leave the drums of channel 10.
func (c *Channel) hasPitchedBank() bool {
	if !c.bankSelected || c.standard == rolandGS || c.hasDrumBank() {
		return false
	}
	return c.number != DrumChannel || c.standard == yamahaXG || c.bankHigh == gm2MelodyBank
}
