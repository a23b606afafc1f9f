package terminal

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/gdamore/tcell/v3"

	"github.com/stavefall/stavefall/play/input"
)

var namedKeys = map[tcell.Key]input.Key{
	tcell.KeyEnter: input.Enter, tcell.KeyEscape: input.Escape, tcell.KeyTab: input.Tab,
	tcell.KeyBackspace: input.Backspace, tcell.KeyDelete: input.Delete,
	tcell.KeyUp: input.Up, tcell.KeyDown: input.Down, tcell.KeyLeft: input.Left, tcell.KeyRight: input.Right,
	tcell.KeyPgUp: input.PageUp, tcell.KeyPgDn: input.PageDown, tcell.KeyHome: input.Home, tcell.KeyEnd: input.End,
}

// listener turns tcell's events into the game's.
type listener struct {
	push     func(input.Event)
	releases bool
	down     map[input.Key]bool
	button   bool
	paste    *strings.Builder // what is being pasted
}

func (t *Terminal) listen(queue *input.Queue) {
	l := listener{push: queue.Push, releases: t.releases, down: map[input.Key]bool{}}
	for event := range t.screen.EventQ() {
		if _, resized := event.(*tcell.EventResize); resized {
			t.stale.Store(true)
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
	case *tcell.EventError:
		l.push(input.Event{Kind: input.Close})
	case *tcell.EventFocus:
		if !e.Focused {
			l.push(input.Event{Kind: input.Blur})
			for key := range l.down {
				l.push(input.Event{Kind: input.Release, Key: key})
			}
			clear(l.down)
		}
	}
}

func (l *listener) key(e *tcell.EventKey) {
	key, character := keyOf(e), e.Key() == tcell.KeyRune
	switch {
	case l.paste != nil:
		l.paste.WriteString(e.Str())
		return
	case key == "":
		return
	case !e.Pressed():
		delete(l.down, key)
		l.push(input.Event{Kind: input.Release, Key: key})
		return
	case e.Modifiers()&tcell.ModCtrl != 0 && character:
		if key == "c" {
			l.push(input.Event{Kind: input.Close})
		}
		return
	case l.down[key]:
		l.push(input.Event{Kind: input.Repeat, Key: key})
	default:
		if l.releases && character { // Enter, Tab and Backspace may have no release even then
			l.down[key] = true
		}
		l.push(input.Event{Kind: input.Press, Key: key})
	}
	if character {
		l.push(input.Event{Kind: input.Type, Text: e.Str()})
	}
}

// keyOf names a key by its position where the terminal tells that, and by its character elsewhere.
func keyOf(e *tcell.EventKey) input.Key {
	switch code := e.Key(); {
	case code >= tcell.KeyF1 && code <= tcell.KeyF12:
		return input.Key(fmt.Sprint("f", int(code-tcell.KeyF1)+1))
	case code != tcell.KeyRune:
		return namedKeys[code]
	case e.Str() == " ":
		return input.Space
	case e.Physical() > ' ' && e.Physical() <= '~':
		return input.Key(strings.ToLower(string(rune(e.Physical()))))
	}
	return input.Key(strings.ToLower(e.Str()))
}

func (l *listener) mouse(e *tcell.EventMouse) {
	column, row := e.Position()
	event := input.Event{Kind: input.Point, X: float32(column) + 0.5, Y: float32(2*row + 1)}
	switch pressed := e.Buttons()&tcell.ButtonPrimary != 0; {
	case e.Buttons()&tcell.WheelUp != 0:
		event = input.Event{Kind: input.Scroll, Y: 1}
	case e.Buttons()&tcell.WheelDown != 0:
		event = input.Event{Kind: input.Scroll, Y: -1}
	case pressed && !l.button:
		event.Kind, l.button = input.Click, true
	case !pressed && l.button:
		event.Kind, l.button = input.Unclick, false
	}
	l.push(event)
}

// pasted takes a paste for typing, unless it is a file's path: that is how a terminal passes on a drop.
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
