//go:build cgo

package window

import (
	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/stavefall/stavefall/internal/input/keyname"
	"github.com/stavefall/stavefall/play/input"
)

var namedKeys = map[glfw.Key]input.Key{
	glfw.KeySpace:        input.Space,
	glfw.KeyEnter:        input.Enter,
	glfw.KeyEscape:       input.Escape,
	glfw.KeyTab:          input.Tab,
	glfw.KeyBackspace:    input.Backspace,
	glfw.KeyInsert:       input.Insert,
	glfw.KeyDelete:       input.Delete,
	glfw.KeyUp:           input.Up,
	glfw.KeyDown:         input.Down,
	glfw.KeyLeft:         input.Left,
	glfw.KeyRight:        input.Right,
	glfw.KeyPageUp:       input.PageUp,
	glfw.KeyPageDown:     input.PageDown,
	glfw.KeyHome:         input.Home,
	glfw.KeyEnd:          input.End,
	glfw.KeyCapsLock:     keyname.CapsLock,
	glfw.KeyScrollLock:   keyname.ScrollLock,
	glfw.KeyNumLock:      keyname.NumLock,
	glfw.KeyPrintScreen:  keyname.PrintScreen,
	glfw.KeyPause:        keyname.Pause,
	glfw.KeyMenu:         keyname.Menu,
	glfw.KeyLeftShift:    keyname.LeftShift,
	glfw.KeyRightShift:   keyname.RightShift,
	glfw.KeyLeftControl:  keyname.LeftControl,
	glfw.KeyRightControl: keyname.RightControl,
	glfw.KeyLeftAlt:      keyname.LeftAlt,
	glfw.KeyRightAlt:     keyname.RightAlt,
	glfw.KeyLeftSuper:    keyname.LeftSuper,
	glfw.KeyRightSuper:   keyname.RightSuper,
	glfw.KeyKPEnter:      keyname.KeypadEnter,
	glfw.KeyKPDecimal:    "num.",
	glfw.KeyKPDivide:     "num/",
	glfw.KeyKPMultiply:   "num*",
	glfw.KeyKPSubtract:   "num-",
	glfw.KeyKPAdd:        "num+",
	glfw.KeyKPEqual:      "num=",
}

// characterKeys are the keys, other than letters, that GLFW numbers by their ASCII codes.
const characterKeys = "',-./0123456789;=[\\]`"

// keyAt returns the key at a position on the keyboard.
func keyAt(position glfw.Key, scancode int) input.Key {
	if key, named := namedKeys[position]; named {
		return key
	}
	switch {
	case position >= glfw.KeyA && position <= glfw.KeyZ:
		return input.Key('a' + rune(position-glfw.KeyA))
	case position >= glfw.KeyF1 && position <= glfw.KeyF25:
		return input.Key(keyname.FunctionKey(1 + int(position-glfw.KeyF1)))
	case position >= glfw.KeyKP0 && position <= glfw.KeyKP9:
		return input.Key(keyname.KeypadKey('0' + rune(position-glfw.KeyKP0)))
	case position >= glfw.KeyApostrophe && position <= glfw.KeyGraveAccent:
		return input.Key(rune(position))
	}
	return input.Key(keyname.CodeKey(scancode))
}

// layoutNames returns the character that each key gives on the player's keyboard layout.
func layoutNames() map[input.Key]string {
	names := map[input.Key]string{}
	for _, code := range "ABCDEFGHIJKLMNOPQRSTUVWXYZ" + characterKeys {
		position := glfw.Key(code)
		names[keyAt(position, 0)] = glfw.GetKeyName(position, 0)
	}
	return names
}

// keyboard turns GLFW's key callbacks into events. It belongs to the main thread.
type keyboard struct {
	push func(input.Event)
	// held is needed because GLFW does not follow the keys that it has no name for:
	// it reports their repeats as presses, and does not release them when the focus goes.
	held map[input.Key]bool
}

func (k *keyboard) handle(position glfw.Key, scancode int, action glfw.Action) {
	key := keyAt(position, scancode)
	switch {
	case action != glfw.Release && k.held[key]:
		k.push(input.Event{Kind: input.Repeat, Key: key})
	case action != glfw.Release:
		k.held[key] = true
		k.push(input.Event{Kind: input.Press, Key: key})
	case k.held[key]:
		delete(k.held, key)
		k.push(input.Event{Kind: input.Release, Key: key})
	}
}

// loseFocus sends a Blur, and then releases every key.
func (k *keyboard) loseFocus() {
	k.push(input.Event{Kind: input.Blur})
	for key := range k.held {
		k.push(input.Event{Kind: input.Release, Key: key})
	}
	clear(k.held)
}
