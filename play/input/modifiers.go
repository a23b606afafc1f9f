package input

// Modifiers is a set of the modifier keys that are held.
type Modifiers uint8

// The modifiers. The Command key of a Mac counts as Control, because it has the same shortcuts.
const (
	WithControl Modifiers = 1 << iota
	WithAlt
	WithShift
)

// Has reports whether any of some modifiers is held.
func (m Modifiers) Has(some Modifiers) bool { return m&some != 0 }

// Modifier returns the modifier that k is, or none.
func (k Key) Modifier() Modifiers {
	switch {
	case k.Is(Control, Super):
		return WithControl
	case k.Is(Alt):
		return WithAlt
	case k.Is(Shift):
		return WithShift
	}
	return 0
}

// Shortcut returns the name of a key that is pressed with these modifiers, such as "control+shift+z".
// A skin's button can press a key of that name.
func (m Modifiers) Shortcut(key Key) Key {
	if m.Has(WithShift) {
		key = Shift + "+" + key
	}
	if m.Has(WithAlt) {
		key = Alt + "+" + key
	}
	if m.Has(WithControl) {
		key = Control + "+" + key
	}
	return key
}
