// Package loopback is a MIDI instrument for tests, on gomidi's loopback ports. It keeps what it is sent and
// knows which notes that leaves sounding. It can echo, be unplugged, and be played on.
package loopback

import (
	"slices"
	"sync"
	"time"

	"gitlab.com/gomidi/midi/v2"
	"gitlab.com/gomidi/midi/v2/drivers"
	"gitlab.com/gomidi/midi/v2/drivers/testdrv"
)

// Name is what both of the instrument's ports are called.
const Name = "Digital Piano"

// Instrument is the far end of a MIDI cable. Its methods may be called from any goroutine.
type Instrument struct {
	// Set these before it is used.
	Echoes     bool   // it sends back all that it receives
	BeforeSend func() // if set, is called in each Send of its port, which it may hold up

	now func() time.Duration

	mutex    sync.Mutex
	cable    *cable // nil while it is unplugged
	received []Message
	sounding map[Note]bool
	pedals   map[[2]uint8]bool // by channel and controller
}

// Message is something that the instrument has received.
type Message struct {
	At time.Duration
	midi.Message
}

// Note is a key on a channel, counted from 0.
type Note struct{ Channel, Pitch uint8 }

// Strike is the start of a note.
type Strike struct {
	At time.Duration
	Note
	Velocity uint8
}

// cable is one plugging in. Its ports do nothing once it has been pulled out.
type cable struct {
	gameIn  drivers.In
	gameOut drivers.Out
	keys    drivers.Out // what is sent to it arrives at gameIn
	heard   bool        // the game listens to gameIn
}

// New returns an instrument that is plugged in. It stamps what it receives by now.
func New(now func() time.Duration) *Instrument {
	in := &Instrument{now: now, sounding: map[Note]bool{}, pedals: map[[2]uint8]bool{}}
	in.Plug()
	return in
}

// Plug plugs the instrument in, unless it is already.
func (in *Instrument) Plug() {
	in.mutex.Lock()
	defer in.mutex.Unlock()
	if in.cable != nil {
		return
	}
	c := &cable{}
	sounds, gameOut := loop()
	gameIn, keys := loop()
	c.gameOut = outPort{Out: gameOut, instrument: in}
	c.gameIn = inPort{In: gameIn, instrument: in, cable: c}
	c.keys = keys
	// A loopback port cannot fail.
	_, _ = sounds.Listen(func(message []byte, _ int32) { in.receive(c, message) }, drivers.ListenConfig{})
	_ = keys.Open()
	in.cable = c
}

func loop() (drivers.In, drivers.Out) {
	driver := testdrv.New(Name)
	ins, _ := driver.Ins()
	outs, _ := driver.Outs()
	return ins[0], outs[0]
}

// Unplug pulls the cable out. The instrument stays on, and its notes sound on.
func (in *Instrument) Unplug() {
	in.mutex.Lock()
	defer in.mutex.Unlock()
	in.cable = nil
}

// Ins lists the port that the game listens to, as a driver does.
func (in *Instrument) Ins() ([]drivers.In, error) {
	in.mutex.Lock()
	defer in.mutex.Unlock()
	if in.cable == nil {
		return nil, nil
	}
	return []drivers.In{in.cable.gameIn}, nil
}

// Outs lists the port that the game sends to.
func (in *Instrument) Outs() ([]drivers.Out, error) {
	in.mutex.Lock()
	defer in.mutex.Unlock()
	if in.cable == nil {
		return nil, nil
	}
	return []drivers.Out{in.cable.gameOut}, nil
}

// Play sends messages to the game, as the instrument's keys and pedals do.
func (in *Instrument) Play(messages ...midi.Message) {
	in.mutex.Lock()
	defer in.mutex.Unlock()
	for _, message := range messages {
		in.cable.play(message)
	}
}

func (c *cable) play(message midi.Message) {
	if c != nil && c.heard {
		_ = c.keys.Send(message)
	}
}

func (in *Instrument) receive(by *cable, message midi.Message) {
	in.mutex.Lock()
	defer in.mutex.Unlock()
	if by != in.cable {
		return
	}
	in.received = append(in.received, Message{At: in.now(), Message: slices.Clone(message)})
	var channel, pitch, velocity, controller, value uint8
	switch {
	case message.GetNoteStart(&channel, &pitch, &velocity):
		in.sounding[Note{channel, pitch}] = true
	case message.GetNoteEnd(&channel, &pitch):
		delete(in.sounding, Note{channel, pitch})
	case message.GetControlChange(&channel, &controller, &value):
		in.control(channel, controller, value)
	}
	if in.Echoes {
		by.play(message)
	}
}

func (in *Instrument) control(channel, controller, value uint8) {
	switch {
	case controller == midi.AllNotesOff:
		for pitch := range uint8(128) {
			delete(in.sounding, Note{channel, pitch})
		}
	case controller < midi.HoldPedalSwitch || controller > midi.SoftPedalSwitch || controller == midi.PortamentoSwitch:
	case value >= 64:
		in.pedals[[2]uint8{channel, controller}] = true
	default:
		delete(in.pedals, [2]uint8{channel, controller})
	}
}

// Sounding returns the notes that have started and not ended, by channel and pitch.
func (in *Instrument) Sounding() []Note {
	in.mutex.Lock()
	defer in.mutex.Unlock()
	var notes []Note
	for channel := range uint8(16) {
		for pitch := range uint8(128) {
			if in.sounding[Note{channel, pitch}] {
				notes = append(notes, Note{channel, pitch})
			}
		}
	}
	return notes
}

// Silent reports whether no note sounds and no pedal is down.
func (in *Instrument) Silent() bool {
	in.mutex.Lock()
	defer in.mutex.Unlock()
	return len(in.sounding) == 0 && len(in.pedals) == 0
}

// Received returns every message so far.
func (in *Instrument) Received() []Message {
	in.mutex.Lock()
	defer in.mutex.Unlock()
	return slices.Clone(in.received)
}

// Strikes returns the start of every note so far.
func (in *Instrument) Strikes() []Strike {
	var strikes []Strike
	for _, m := range in.Received() {
		if s := (Strike{At: m.At}); m.GetNoteStart(&s.Channel, &s.Pitch, &s.Velocity) {
			strikes = append(strikes, s)
		}
	}
	return strikes
}

type outPort struct {
	drivers.Out
	instrument *Instrument
}

func (outPort) String() string { return Name }

func (p outPort) Send(message []byte) error {
	if p.instrument.BeforeSend != nil {
		p.instrument.BeforeSend()
	}
	return p.Out.Send(message)
}

type inPort struct {
	drivers.In
	instrument *Instrument
	cable      *cable
}

func (inPort) String() string { return Name }

func (p inPort) Listen(receive func([]byte, int32), config drivers.ListenConfig) (stop func(), err error) {
	p.instrument.mutex.Lock()
	defer p.instrument.mutex.Unlock()
	p.cable.heard = true
	return p.In.Listen(receive, config)
}
