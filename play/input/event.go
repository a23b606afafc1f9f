// Package input turns all that the player does into one kind of stamped event in one queue.
// It knows nothing of what the events mean to the game.
package input

import (
	"sync"
	"time"

	"github.com/stavefall/stavefall/internal/mono"
)

// Event is one thing that the player did.
type Event struct {
	At   time.Duration // when it arrived, on the monotonic clock
	Kind Kind
	Key  Key     // for Press, Repeat and Release; for Drag, the key of the spot being dragged on
	Text string  // for Type, the characters; for Drop, the path
	X, Y float32 // the pointer in pixels; for Scroll, Y is notches upward; for Drag, shares of the spot

	Device          string // the stable name of a gamepad or MIDI port; empty for the computer's own keys
	Pitch, Velocity uint8  // of a MIDI key or drum pad; a Release has no velocity
	Fault           Fault  // for Filtered
	Port, Busy      bool   // for Plug, that it is a MIDI port, and that it cannot be opened
}

// Kind tells events apart.
type Kind uint8

// The kinds of event.
const (
	Press  Kind = iota + 1
	Repeat      // of a key that is held
	Release
	Type    // text, in the keyboard's own layout
	Point   // the pointer moved
	Click   // its button went down
	Unclick // and up
	Drag    // made by the game from a Click on a spot, and each Point until the Unclick
	Scroll
	Drop      // a file was dropped on the window
	Blur      // the window lost the keyboard; releases of the held keys follow
	Close     // the player asks to quit; a screen with unsaved work may refuse once
	Plug      // a device was found
	Unplug    // and lost; releases of its held keys follow
	Filtered  // made by a PadFilter from a Press that the player did not mean
	Terminate // quit now, without asking: the system is ending the program, or the player insists
)

// Is reports whether e is a press of any of keys, or of a key that stands for one as Key.Is describes.
func (e Event) Is(keys ...Key) bool { return e.Kind == Press && e.Key.Is(keys...) }

// Steps is Is for keys that repeat while they are held.
func (e Event) Steps(keys ...Key) bool {
	return (e.Kind == Press || e.Kind == Repeat) && e.Key.Is(keys...)
}

// Queue carries events from any goroutine to the game. It grows rather than drop one,
// since a lost release is a stuck key.
type Queue struct {
	mutex  sync.Mutex
	events []Event
	ready  chan struct{}
}

// NewQueue returns an empty queue.
func NewQueue() *Queue { return &Queue{ready: make(chan struct{}, 1)} }

// Push stamps e with the time and adds it.
func (q *Queue) Push(e Event) {
	q.mutex.Lock()
	e.At = mono.Now()
	q.events = append(q.events, e)
	q.mutex.Unlock()
	select {
	case q.ready <- struct{}{}:
	default:
	}
}

// Ready receives when there may be events to drain.
func (q *Queue) Ready() <-chan struct{} { return q.ready }

// Drain appends the waiting events to list. No event that comes later is stamped before now.
func (q *Queue) Drain(list []Event) (events []Event, now time.Duration) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	list = append(list, q.events...)
	q.events = q.events[:0]
	return list, mono.Now()
}
