package input

import "strconv"

// The keys of a computer keyboard that have no character.
const (
	Space       Key = "space"
	Enter       Key = "enter"
	Escape      Key = "escape"
	Tab         Key = "tab"
	Backspace   Key = "backspace"
	Insert      Key = "insert"
	Delete      Key = "delete"
	Up          Key = "up"
	Down        Key = "down"
	Left        Key = "left"
	Right       Key = "right"
	PageUp      Key = "pageup"
	PageDown    Key = "pagedown"
	Home        Key = "home"
	End         Key = "end"
	CapsLock    Key = "capslock"
	ScrollLock  Key = "scrolllock"
	NumLock     Key = "numlock"
	PrintScreen Key = "printscreen"
	Pause       Key = "pause"
	Menu        Key = "menu"
	KeypadEnter Key = "numenter"

	LeftShift    Key = "left-shift"
	RightShift   Key = "right-shift"
	LeftControl  Key = "left-control"
	RightControl Key = "right-control"
	LeftAlt      Key = "left-alt"
	RightAlt     Key = "right-alt"
	LeftSuper    Key = "left-super" // the Windows or Command key
	RightSuper   Key = "right-super"
)

// Each of these names a pair of modifier keys, in a binding or for Is. No event carries one.
const (
	Shift   Key = "shift"
	Control Key = "control"
	Alt     Key = "alt"
	Super   Key = "super"
)

var modifierPairs = map[Key][]Key{
	Shift:   {LeftShift, RightShift},
	Control: {LeftControl, RightControl},
	Alt:     {LeftAlt, RightAlt},
	Super:   {LeftSuper, RightSuper},
}

// FunctionKeys is the number of the last function key.
const FunctionKeys = 25

const codePrefix = "code"

// FunctionKey returns a function key by its number: F1 is "f1".
func FunctionKey(number int) Key { return Key("f" + strconv.Itoa(number)) }

// KeypadKey returns the key of the numeric keypad that bears one of the characters 0123456789./*-+=.
func KeypadKey(character rune) Key { return Key("num" + string(character)) }

// CodeKey returns a key that a US keyboard lacks, by the number that the system gives it: "code94".
// The same key may have another number on another system.
func CodeKey(code int) Key { return Key(codePrefix + strconv.Itoa(code)) }

// IsModifier reports whether k is a Shift, Control, Alt or Super key.
func (k Key) IsModifier() bool { return k.Is(Shift, Control, Alt, Super) }

// namedKeyboardKeys returns the keyboard's keys that are neither a single character nor a CodeKey.
func namedKeyboardKeys() []Key {
	keys := []Key{
		Space, Enter, Escape, Tab, Backspace, Insert, Delete, Up, Down, Left, Right, PageUp, PageDown, Home, End,
		CapsLock, ScrollLock, NumLock, PrintScreen, Pause, Menu, KeypadEnter,
		LeftShift, RightShift, LeftControl, RightControl, LeftAlt, RightAlt, LeftSuper, RightSuper,
		Shift, Control, Alt, Super,
	}
	for number := 1; number <= FunctionKeys; number++ {
		keys = append(keys, FunctionKey(number))
	}
	for _, character := range "0123456789./*-+=" {
		keys = append(keys, KeypadKey(character))
	}
	return keys
}
