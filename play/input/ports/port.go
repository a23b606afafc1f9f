package ports

import (
	"slices"
	"strings"
	"sync"

	"gitlab.com/gomidi/midi/v2"
	"gitlab.com/gomidi/midi/v2/drivers"

	"github.com/stavefall/stavefall/play/input"
)

const (
	percussion = 9  // the channel of drums, counted from 0
	pedalDown  = 64 // the least value of the sustain controller that holds
)

// loopback is a port that Linux always has. It counts as a device only once a program plays into it.
const loopback = "Midi Through"

// port is one device.
type port struct {
	in   drivers.In
	name string
	push func(input.Event)

	mutex     sync.Mutex
	held      []heldKey
	announced bool
}

// heldKey remembers its channel, since a keyboard with layered sounds sends each key on several.
type heldKey struct {
	key            input.Key
	channel, pitch uint8
}

// open announces the port, even if it cannot be heard.
func (p *port) open() {
	p.mutex.Lock() // its first key waits for the announcement
	defer p.mutex.Unlock()
	err := p.in.Open()
	if err == nil {
		// The driver's own timestamps drift, so a message is stamped as it is pushed.
		_, err = p.in.Listen(func(message []byte, _ int32) { p.receive(message) }, drivers.ListenConfig{})
	}
	if !strings.HasPrefix(p.name, loopback) {
		p.announce(err != nil)
	}
}

func (p *port) announce(busy bool) {
	p.announced = true
	p.push(input.Event{Kind: input.Plug, Device: p.name, Port: true, Busy: busy})
}

func (p *port) close() {
	_ = p.in.Close() // it has gone already
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.push(input.Event{Kind: input.Unplug, Device: p.name})
	p.release(func(heldKey) bool { return true })
}

func (p *port) receive(message midi.Message) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	var channel, pitch, velocity, controller, value uint8
	switch {
	case message.GetNoteStart(&channel, &pitch, &velocity):
		p.press(noteOn(channel, pitch), velocity)
	case message.GetNoteEnd(&channel, &pitch):
		p.release(noteOn(channel, pitch).is)
	case !message.GetControlChange(&channel, &controller, &value):
	case controller == midi.AllNotesOff || controller == midi.AllSoundOff:
		p.release(func(h heldKey) bool { return h.channel == channel && h.key != input.Pedal })
	case controller == midi.HoldPedalSwitch:
		if pedal := (heldKey{key: input.Pedal, channel: channel}); value < pedalDown {
			p.release(pedal.is)
		} else if !slices.Contains(p.held, pedal) { // a half pedal sends every step of its way
			p.press(pedal, 0)
		}
	}
}

func (p *port) press(h heldKey, velocity uint8) {
	if !p.announced {
		p.announce(false)
	}
	p.release(h.is) // some kits never end a note
	if !slices.ContainsFunc(p.held, func(other heldKey) bool { return other.key == h.key }) {
		p.held = append(p.held, h)
		p.push(input.Event{Kind: input.Press, Key: h.key, Device: p.name, Pitch: h.pitch, Velocity: velocity})
	}
}

func (p *port) release(ends func(heldKey) bool) {
	for _, h := range p.held {
		if ends(h) {
			p.push(input.Event{Kind: input.Release, Key: h.key, Device: p.name, Pitch: h.pitch})
		}
	}
	p.held = slices.DeleteFunc(p.held, ends)
}

func noteOn(channel, pitch uint8) heldKey {
	if channel == percussion {
		return heldKey{input.DrumKey(pitch), channel, pitch}
	}
	return heldKey{input.NoteKey(pitch), channel, pitch}
}

func (h heldKey) is(other heldKey) bool { return h == other }
