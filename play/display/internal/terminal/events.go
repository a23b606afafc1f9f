package terminal

import (
	"os"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"github.com/gdamore/tcell/v3"

	"github.com/stavefall/stavefall/internal/input/keyname"
	"github.com/stavefall/stavefall/play/input"
)

var namedKeys = map[tcell.Key]input.Key{
	tcell.KeyEnter:     input.Enter,
	tcell.KeyEscape:    input.Escape,
	tcell.KeyTab:       input.Tab,
	tcell.KeyBackspace: input.Backspace,
	tcell.KeyInsert:    input.Insert,
	tcell.KeyDelete:    input.Delete,
	tcell.KeyUp:        input.Up,
	tcell.KeyDown:      input.Down,
	tcell.KeyLeft:      input.Left,
	tcell.KeyRight:     input.Right,
	tcell.KeyPgUp:      input.PageUp,
	tcell.KeyPgDn:      input.PageDown,
	tcell.KeyHome:      input.Home,
	tcell.KeyEnd:       input.End,
	tcell.KeyPrint:     keyname.PrintScreen,
	tcell.KeyPause:     keyname.Pause,
	tcell.KeyClear:     "num5",
}

// listener turns tcell's events into the game's.
type listener struct {
	push        func(input.Event)
	protocol    tcell.KeyProtocol
	down        map[input.Key]bool
	button      bool // the mouse's is down
	rightButton bool
	paste       *strings.Builder // what is being pasted; nil outside a paste
	interrupted bool             // Ctrl-C has been pressed before
}

func (t *Terminal) listen(queue *input.Queue) {
	l := listener{push: queue.Push, protocol: t.screen.KeyboardProtocol(), down: map[input.Key]bool{}}
	for event := range t.screen.EventQ() {
		if _, resized := event.(*tcell.EventResize); resized {
			t.stale.Store(true)
			queue.Push(input.Event{Kind: input.Expose})
		}
		l.handle(event)
	}
}

func (l *listener) handle(event tcell.Event) {
	switch e := event.(type) {
	case *tcell.EventKey:
		l.key(e)
	case *tcell.EventMouse:
		l.mouse(e)
	case *tcell.EventPaste:
		l.pasted(e.Start())
	case *tcell.EventError: // the terminal has gone, so nobody could answer a question
		l.push(input.Event{Kind: input.Terminate})
	case *tcell.EventFocus:
		if !e.Focused {
			l.loseFocus()
		}
	}
}

// loseFocus sends a Blur, and then releases every key.
func (l *listener) loseFocus() {
	l.push(input.Event{Kind: input.Blur})
	for key := range l.down {
		l.push(input.Event{Kind: input.Release, Key: key})
	}
	clear(l.down)
}

func (l *listener) key(e *tcell.EventKey) {
	if l.paste != nil {
		l.paste.WriteString(e.Str())
		return
	}
	key, text := l.identify(e)
	withControl := e.Modifiers()&tcell.ModCtrl != 0
	switch {
	case key == "":
		return
	case !e.Pressed():
		delete(l.down, key)
		l.push(input.Event{Kind: input.Release, Key: key})
		return
	case key == "c" && withControl:
		l.interrupt()
		return
	case l.down[key]:
		l.push(input.Event{Kind: input.Repeat, Key: key, Held: modifiersOf(e.Modifiers())})
	default:
		if l.expectsRelease(key) {
			l.down[key] = true
		}
		l.push(input.Event{Kind: input.Press, Key: key, Held: modifiersOf(e.Modifiers())})
	}
	if text != "" && !withControl {
		l.push(input.Event{Kind: input.Type, Text: text})
	}
}

// modifiersOf is needed because most terminals do not report the modifier keys themselves.
func modifiersOf(mask tcell.ModMask) (held input.Modifiers) {
	if mask&tcell.ModCtrl != 0 {
		held |= input.WithControl
	}
	if mask&tcell.ModAlt != 0 {
		held |= input.WithAlt
	}
	if mask&tcell.ModShift != 0 {
		held |= input.WithShift
	}
	return held
}

// interrupt treats Ctrl-C as the signal that it would be outside the game: the first asks, and the second insists.
func (l *listener) interrupt() {
	kind := input.Close
	if l.interrupted {
		kind = input.Terminate
	}
	l.interrupted = true
	l.push(input.Event{Kind: kind})
}

// expectsRelease is false for the control keys that some terminals never report coming up.
func (l *listener) expectsRelease(key input.Key) bool {
	return reportsReleases(l.protocol) && !key.Is(input.Enter, input.Tab, input.Backspace, input.Escape)
}

func reportsReleases(protocol tcell.KeyProtocol) bool {
	return protocol == tcell.KittyKeyboard || protocol == tcell.Win32Keyboard
}

// identify returns the key of an event, and the text that it types.
func (l *listener) identify(e *tcell.EventKey) (key input.Key, text string) {
	code := e.Key()
	if code >= tcell.KeyF1 && code < tcell.KeyF1+keyname.FunctionKeys {
		return input.Key(keyname.FunctionKey(1 + int(code-tcell.KeyF1))), ""
	}
	if code != tcell.KeyRune {
		return namedKeys[code], ""
	}
	text = e.Str()
	character, _ := utf8.DecodeRuneInString(text)
	if physical, ok := undisguise(character); ok {
		return physical.key, physical.text
	}
	name := text
	other := rune(e.Physical())
	switch {
	case text == " ":
		return input.Space, text
	case l.protocol == tcell.KittyKeyboard:
		// Here tcell gives the unshifted character as the text, and the shifted one as the physical key.
		if e.Modifiers()&tcell.ModShift != 0 && other > ' ' {
			text = string(other)
		}
	case other > ' ' && other <= '~':
		name = string(other)
	}
	return input.Key(strings.ToLower(name)), text
}

func (l *listener) mouse(e *tcell.EventMouse) {
	column, row := e.Position()
	event := input.Event{Kind: input.Point, X: float32(column) + 0.5, Y: float32(2*row + 1)}
	pressed := e.Buttons()&tcell.ButtonPrimary != 0
	switch {
	case e.Buttons()&tcell.WheelUp != 0:
		event = input.Event{Kind: input.Scroll, Y: 1}
	case e.Buttons()&tcell.WheelDown != 0:
		event = input.Event{Kind: input.Scroll, Y: -1}
	case pressed && !l.button:
		event.Kind = input.Click
		l.button = true
	case !pressed && l.button:
		event.Kind = input.Unclick
		l.button = false
	}
	event.Held = modifiersOf(e.Modifiers())
	l.push(event)

	rightPressed := e.Buttons()&tcell.ButtonSecondary != 0
	if rightPressed && !l.rightButton {
		event.Kind = input.RightClick
		l.push(event)
	}
	l.rightButton = rightPressed
}

// pasted handles the start or the end of a paste. A paste counts as typing, unless it is a file's path:
// that is how a terminal passes on a dropped file.
func (l *listener) pasted(starting bool) {
	if starting || l.paste == nil {
		l.paste = &strings.Builder{}
		return
	}
	pasted := l.paste.String()
	l.paste = nil
	path := strings.ReplaceAll(strings.Trim(pasted, `'" `), `\ `, " ")
	if _, err := os.Stat(path); err == nil && filepath.IsAbs(path) {
		l.push(input.Event{Kind: input.Drop, Text: path})
	} else {
		l.push(input.Event{Kind: input.Type, Text: pasted})
	}
}
