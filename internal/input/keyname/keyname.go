// Package keyname spells the names that device drivers give to keys and devices, and that bindings store.
// It knows nothing of events.
package keyname

import "strconv"

// The keys of a computer keyboard that have no character, other than those that package input names.
const (
	CapsLock    = "capslock"
	ScrollLock  = "scrolllock"
	NumLock     = "numlock"
	PrintScreen = "printscreen"
	Pause       = "pause"
	Menu        = "menu"
	KeypadEnter = "numenter"

	LeftShift    = "left-shift"
	RightShift   = "right-shift"
	LeftControl  = "left-control"
	RightControl = "right-control"
	LeftAlt      = "left-alt"
	RightAlt     = "right-alt"
	LeftSuper    = "left-super" // the Windows or Command key
	RightSuper   = "right-super"
)

// FunctionKeys is the number of the last function key.
const FunctionKeys = 25

// CodePrefix starts the name of a key that is known only by its number.
const CodePrefix = "code"

// FunctionKey returns a function key by its number: F1 is "f1".
func FunctionKey(number int) string { return "f" + strconv.Itoa(number) }

// KeypadKey returns the key of the numeric keypad that bears one of the characters 0123456789./*-+=.
func KeypadKey(character rune) string { return "num" + string(character) }

// CodeKey returns a key that a US keyboard lacks, by the number that the system gives it: "code94".
// The same key may have another number on another system.
func CodeKey(code int) string { return CodePrefix + strconv.Itoa(code) }

// GamepadKeys are the buttons of a gamepad in the Xbox layout, and then its two triggers.
var GamepadKeys = [...]string{
	"gamepad-a", "gamepad-b", "gamepad-x", "gamepad-y", "gamepad-lb", "gamepad-rb",
	"gamepad-back", "gamepad-start", "gamepad-guide", "gamepad-ls", "gamepad-rs",
	"gamepad-up", "gamepad-right", "gamepad-down", "gamepad-left", "gamepad-lt", "gamepad-rt",
}

// MaxButtons is the most buttons that a controller can have.
const MaxButtons = 64

// GamepadPrefix starts the name of every button of a gamepad or joystick.
const GamepadPrefix = "gamepad-"

// ButtonKey returns the key of a button, counted from 0, on a controller with no known layout.
func ButtonKey(button int) string { return GamepadPrefix + strconv.Itoa(button+1) }
