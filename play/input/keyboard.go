package input

import "github.com/stavefall/stavefall/internal/input/keyname"

// The keys of a computer keyboard that move about and edit.
const (
	Space     Key = "space"
	Enter     Key = "enter"
	Escape    Key = "escape"
	Tab       Key = "tab"
	Backspace Key = "backspace"
	Insert    Key = "insert"
	Delete    Key = "delete"
	Up        Key = "up"
	Down      Key = "down"
	Left      Key = "left"
	Right     Key = "right"
	PageUp    Key = "pageup"
	PageDown  Key = "pagedown"
	Home      Key = "home"
	End       Key = "end"
)

// Each of these names a pair of modifier keys, in a binding or for Is. No event carries one.
const (
	Shift   Key = "shift"
	Control Key = "control"
	Alt     Key = "alt"
	Super   Key = "super"
)

var modifierPairs = map[Key][]Key{
	Shift:   {keyname.LeftShift, keyname.RightShift},
	Control: {keyname.LeftControl, keyname.RightControl},
	Alt:     {keyname.LeftAlt, keyname.RightAlt},
	Super:   {keyname.LeftSuper, keyname.RightSuper},
}

// IsModifier reports whether k is a Shift, Control, Alt or Super key.
func (k Key) IsModifier() bool { return k.Is(Shift, Control, Alt, Super) }

// namedKeyboardKeys returns the keyboard's keys that are neither a single character nor known only by a number.
func namedKeyboardKeys() []Key {
	keys := []Key{
		Space, Enter, Escape, Tab, Backspace, Insert, Delete, Up, Down, Left, Right, PageUp, PageDown, Home, End,
		keyname.CapsLock, keyname.ScrollLock, keyname.NumLock, keyname.PrintScreen, keyname.Pause, keyname.Menu, keyname.KeypadEnter,
		keyname.LeftShift, keyname.RightShift, keyname.LeftControl, keyname.RightControl,
		keyname.LeftAlt, keyname.RightAlt, keyname.LeftSuper, keyname.RightSuper,
		Shift, Control, Alt, Super,
	}
	for number := 1; number <= keyname.FunctionKeys; number++ {
		keys = append(keys, Key(keyname.FunctionKey(number)))
	}
	for _, character := range "0123456789./*-+=" {
		keys = append(keys, Key(keyname.KeypadKey(character)))
	}
	return keys
}
