package audio

import (
	"iter"
	"math"
	"sync/atomic"
	"time"

	"github.com/stavefall/stavefall/internal/gm"
	"github.com/stavefall/stavefall/internal/ring"
)

// midiQueueSize is how many messages may wait for the port. A MIDI cable carries that many in eight seconds.
const midiQueueSize = 8192

// MIDIOut carries the sound that a MIDI instrument plays in place of the speakers. Sources write messages to it
// as they render, each stamped with its place in the output, and one other goroutine sends them when that place
// is heard. So the instrument follows every change of speed, loop and hold, to the frame.
//
// Writing never waits and never allocates. If the reader falls far behind, messages are lost, and Overflowed says so.
type MIDIOut struct {
	messages   *ring.Ring[MIDIMessage]
	ready      chan struct{}
	route      atomic.Pointer[Route]
	overflowed atomic.Bool

	// These belong to the sound callback.
	frames                    int64 // the place in the output of the block in hand
	songVolume, effectsVolume float64
	written                   bool // since the reader was last woken
}

// Route says what the instrument plays. With the zero Route the speakers play everything.
type Route struct {
	Song, Clicks bool
	Reserved     uint16 // a bit for each channel that sources must leave alone
	// Generation changes when the instrument's state is no longer known, so that sources set it up again.
	Generation int
}

// Allows reports whether sources may use a channel, counted from 0.
func (r Route) Allows(channel uint8) bool { return r.Reserved&(1<<channel) == 0 }

// MIDIMessage is something for the instrument to do when a place in the output is heard.
type MIDIMessage struct {
	At    time.Duration // as a Clock counts
	Kind  MIDIKind
	Bytes [3]byte // of a ChannelMessage: the status and its data
}

// MIDIKind tells messages apart.
type MIDIKind uint8

// The kinds of message.
const (
	ChannelMessage MIDIKind = iota
	SongRemoved             // no song is left, so the controllers that it moved must be put back
)

// MIDISource is a Source that can play on a MIDI instrument.
type MIDISource interface {
	Source
	// SendTo makes the source write to out whatever out's Route asks for, and leave that out of its own sound.
	// A nil out ends that, and its notes. Like the other methods, it is called from the sound callback.
	SendTo(out *MIDIOut)
}

func sendTo(source Source, out *MIDIOut) {
	if sender, ok := source.(MIDISource); ok {
		sender.SendTo(out)
	}
}

func newMIDIOut() *MIDIOut {
	m := &MIDIOut{messages: ring.New[MIDIMessage](midiQueueSize), ready: make(chan struct{}, 1), songVolume: 1, effectsVolume: 1}
	m.route.Store(&Route{})
	return m
}

// SetRoute changes what sources write, from their next block on. Any goroutine may call it.
func (m *MIDIOut) SetRoute(route Route) { m.route.Store(&route) }

// Route returns what was last given to SetRoute. A nil MIDIOut has the zero Route.
func (m *MIDIOut) Route() Route {
	if m == nil {
		return Route{}
	}
	return *m.route.Load()
}

// Ready receives when there may be messages to drain.
func (m *MIDIOut) Ready() <-chan struct{} { return m.ready }

// Drain yields the messages that have been written. Each source's are in order of time, but two sources' may not be.
func (m *MIDIOut) Drain() iter.Seq[MIDIMessage] { return m.messages.Drain() }

// Overflowed reports whether any message has been lost since it was last called.
func (m *MIDIOut) Overflowed() bool { return m.overflowed.Swap(false) }

// Write writes a channel message at a frame of the block that is being rendered. Between blocks, frame 0 is the next.
func (m *MIDIOut) Write(frame int, message [3]byte) {
	m.push(MIDIMessage{At: Duration(m.frames + int64(frame)), Bytes: message})
}

// NoteOn starts one of the song's notes, with its amplitude scaled by a factor and by the song's volume.
func (m *MIDIOut) NoteOn(frame int, channel, pitch, velocity uint8, amplitude float64) {
	m.strike(frame, channel, pitch, velocity, amplitude*m.songVolume)
}

// NoteOff ends a note.
func (m *MIDIOut) NoteOff(frame int, channel, pitch uint8) {
	m.Write(frame, [3]byte{gm.NoteOff | channel, pitch})
}

// strike follows General MIDI, in which a note's amplitude goes by the square of its velocity.
func (m *MIDIOut) strike(frame int, channel, pitch, velocity uint8, amplitude float64) {
	scaled := min(math.Round(float64(velocity)*math.Sqrt(amplitude)), 127)
	if scaled > 0 {
		m.Write(frame, [3]byte{gm.NoteOn | channel, pitch, uint8(scaled)})
	}
}

func (m *MIDIOut) push(message MIDIMessage) {
	m.written = true
	if !m.messages.Push(message) {
		m.overflowed.Store(true)
	}
}

// wakeReader is called once for each callback. The game never touches the channel, so it cannot hold its lock.
func (m *MIDIOut) wakeReader() {
	if !m.written {
		return
	}
	m.written = false
	select {
	case m.ready <- struct{}{}:
	default: // it has yet to hear of earlier messages
	}
}
