// Package input turns all that the player does into one kind of stamped event in one queue, and says
// which keys play which lanes. It knows nothing of what the events mean to the game.
package input

import "time"

// Event is one thing that the player did.
type Event struct {
	At   time.Duration // when it arrived, on the monotonic clock
	Kind Kind
	Key  Key    // for Press, Repeat and Release; for Drag, the key of the spot that is dragged on
	Text string // for Type, the characters; for Drop, the path
	// X and Y are the pointer's place in pixels. For Drag they run from 0 to 1 across the spot.
	// For Scroll, Y is how many notches the wheel turned upward.
	X, Y float32
	Held Modifiers // the modifier keys that are down

	Device          string // the stable name of a gamepad or MIDI port; empty for the computer's own keys
	Pitch, Velocity uint8  // of a MIDI key or drum pad; a Release has no velocity
	Fault           Fault  // for Filtered, the reason
	Action          bool   // the game made this Press of a shortcut's key from a MIDI key that is bound to it; it never plays a lane
	Port            bool   // for Plug, the device is a MIDI port
	Busy            bool   // for Plug, the port cannot be opened
}

// Kind tells events apart.
type Kind uint8

// The kinds of event.
const (
	Press      Kind = iota + 1 // a key went down
	Repeat                     // a key that is held repeats
	Release                    // a key came up
	Type                       // text was typed, in the keyboard's own layout
	Point                      // the pointer moved
	Click                      // the pointer's button went down
	Unclick                    // the pointer's button came up
	Drag                       // made by the game from a Click on a spot, and from each Point until the Unclick
	Scroll                     // the wheel turned
	Drop                       // a file was dropped on the window
	Blur                       // the window lost the keyboard; releases of the held keys follow
	Close                      // the player asks to quit; a screen with unsaved work may refuse once
	Plug                       // a device was found
	Unplug                     // a device was lost; releases of its held keys follow
	Filtered                   // made by the game from a Press of a drum pad that the player did not mean
	Terminate                  // quit now, without asking: the system is ending the program, or the player insists
	Reroute                    // made by the game when the sound has moved to another device, whose offsets now apply
	Expose                     // the display has come into view or changed its size, and needs a frame; states do not get it
	RightClick                 // the pointer's other button went down; Game.Pointed says on what
)

// Is reports whether e is a press of any of keys, or of a key that stands for one as Key.Is describes.
func (e Event) Is(keys ...Key) bool { return e.Kind == Press && e.Key.Is(keys...) }

// Steps is like Is, but is also true for each repeat of a key that is held.
func (e Event) Steps(keys ...Key) bool {
	return (e.Kind == Press || e.Kind == Repeat) && e.Key.Is(keys...)
}

// Fault is why a hit on a drum pad does not count.
type Fault uint8

// The faults.
const (
	TooSoft   Fault = iota + 1 // its velocity is below the threshold
	Bounce                     // the stick or beater came back on the pad
	Crosstalk                  // a hard hit on another pad shook this one
)
