package ports

import (
	"slices"

	"gitlab.com/gomidi/midi/v2"
	"gitlab.com/gomidi/midi/v2/drivers"

	"github.com/stavefall/stavefall/internal/gm"
	"github.com/stavefall/stavefall/play/input"
)

// pedalDown is the least value of a pedal's controller at which it counts as down.
const pedalDown = 64

// pedals gives the key of each pedal, by its controller.
var pedals = map[uint8]input.Key{
	midi.HoldPedalSwitch:      input.Pedal,
	midi.SustenutoPedalSwitch: input.MiddlePedal,
	midi.SoftPedalSwitch:      input.SoftPedal,
}

// connection turns the messages of one open port into presses and releases.
// The device's mutex guards its fields.
type connection struct {
	device  *device
	port    drivers.In
	held    []heldKey
	echoing [16][128]bool // the game's own notes that have come back, and have yet to end
	retired bool          // its messages are ignored
}

// heldKey remembers its channel, since a keyboard with layered sounds sends each key on several.
type heldKey struct {
	key            input.Key
	channel, pitch uint8
}

func openConnection(d *device, port drivers.In) (*connection, error) {
	if err := port.Open(); err != nil {
		return nil, err
	}
	c := &connection{device: d, port: port}
	// The driver's own timestamps drift, so a message is stamped as it is pushed.
	_, err := port.Listen(func(message []byte, _ int32) { c.receive(message) }, drivers.ListenConfig{})
	return c, err
}

// receive is called on the driver's thread.
func (c *connection) receive(message midi.Message) {
	c.device.mutex.Lock()
	defer c.device.mutex.Unlock()
	if c.retired || c.isEcho(message) {
		return
	}
	var channel, pitch, velocity, controller, value uint8
	switch {
	case message.GetNoteStart(&channel, &pitch, &velocity):
		c.press(noteKey(channel, pitch), velocity)
	case message.GetNoteEnd(&channel, &pitch):
		c.release(noteKey(channel, pitch))
	case message.GetControlChange(&channel, &controller, &value):
		c.control(channel, controller, value)
	}
}

// isEcho reports whether a message is one of the game's own, which the instrument has sent back. The end of a note
// is one only if its start was, so that the player's own release is never lost.
func (c *connection) isEcho(message midi.Message) bool {
	echoes := c.device.echoes
	var channel, pitch, velocity, controller, value uint8
	switch {
	case message.GetNoteStart(&channel, &pitch, &velocity):
		echo := echoes.isEcho(c, [3]byte{gm.NoteOn | channel, pitch, velocity})
		c.echoing[channel][pitch] = c.echoing[channel][pitch] || echo
		return echo
	case message.GetNoteEnd(&channel, &pitch):
		echo := c.echoing[channel][pitch] && echoes.isEcho(c, [3]byte{gm.NoteOff | channel, pitch})
		c.echoing[channel][pitch] = c.echoing[channel][pitch] && !echo
		return echo
	case message.GetControlChange(&channel, &controller, &value):
		return echoes.isEcho(c, [3]byte{gm.ControlChange | channel, controller, value})
	}
	return false
}

func (c *connection) control(channel, controller, value uint8) {
	key, isPedal := pedals[controller]
	pedal := heldKey{key: key, channel: channel}
	switch {
	case controller == midi.AllNotesOff || controller == midi.AllSoundOff:
		c.releaseIf(func(h heldKey) bool { return h.channel == channel && !h.key.IsPedal() })
	case !isPedal:
	case value < pedalDown:
		c.release(pedal)
	case !slices.Contains(c.held, pedal): // a continuous pedal sends every step of its travel
		c.press(pedal, 0)
	}
}

func (c *connection) press(h heldKey, velocity uint8) {
	if c.device.announced == 0 {
		c.device.announce()
	}
	c.release(h) // some drum kits never end a note
	heldOnAnotherChannel := slices.ContainsFunc(c.held, func(other heldKey) bool { return other.key == h.key })
	if heldOnAnotherChannel {
		return
	}
	c.held = append(c.held, h)
	c.device.push(input.Event{Kind: input.Press, Key: h.key, Device: c.device.name, Pitch: h.pitch, Velocity: velocity})
}

func (c *connection) release(key heldKey) {
	c.releaseIf(func(h heldKey) bool { return h == key })
}

func (c *connection) releaseAll() {
	c.releaseIf(func(heldKey) bool { return true })
}

func (c *connection) releaseIf(matches func(heldKey) bool) {
	for _, h := range c.held {
		if matches(h) {
			c.device.push(input.Event{Kind: input.Release, Key: h.key, Device: c.device.name, Pitch: h.pitch})
		}
	}
	c.held = slices.DeleteFunc(c.held, matches)
}

// retire silences a connection without closing its port, which is not safe while messages may arrive.
func (c *connection) retire() {
	c.releaseAll()
	c.retired = true
}

func noteKey(channel, pitch uint8) heldKey {
	key := input.NoteKey(pitch)
	if channel == gm.DrumChannel {
		key = input.DrumKey(pitch)
	}
	return heldKey{key: key, channel: channel, pitch: pitch}
}
