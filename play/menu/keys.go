package menu

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/skin/scene"
)

const (
	pageRows    = 8    // how far Page Up and Page Down move in a list
	longestText = 1024 // bytes that can be typed, which is enough for a path
)

// Navigate reports whether an event moves a list's selection, and moves it if so.
func Navigate(g *play.Game, list *scene.List, e input.Event) bool {
	row := list.Selected
	switch {
	case list.Count == 0:
		return false
	case e.Steps(input.Up):
		row = Wrap(row-1, list.Count)
	case e.Steps(input.Down):
		row = Wrap(row+1, list.Count)
	case e.Steps(input.PageUp):
		row -= pageRows
	case e.Steps(input.PageDown):
		row += pageRows
	case e.Is(input.Home):
		row = 0
	case e.Is(input.End):
		row = list.Count - 1
	case e.Kind == input.Scroll:
		row -= int(e.Y)
	default:
		return false
	}
	g.Select(list, min(max(row, 0), list.Count-1))
	return true
}

// Back reports whether an event is Escape, and closes the state if so.
// While a notice is on screen, Escape only puts the notice away.
func Back(g *play.Game, state play.State, e input.Event) bool {
	if !e.Is(input.Escape) {
		return false
	}
	if !DismissesNotice(g, e) {
		g.Sound("back")
		g.Close(state)
	}
	return true
}

// StartForEscape is the play.ButtonNamer of a screen on which a gamepad's B may be a lane or an answer.
// There, only Start is sure to go back.
func StartForEscape(key input.Key) input.Key {
	if key == input.Escape {
		return input.GamepadStart
	}
	return key.Button()
}

// DismissesNotice reports whether an event is an Escape that puts a notice away, and so should do nothing else.
func DismissesNotice(g *play.Game, e input.Event) bool {
	_, showing := g.Notice()
	return showing && e.Is(input.Escape)
}

// Steps returns -1 if an event presses or repeats the key less, 1 if it does the key more, and otherwise 0.
func Steps(e input.Event, less, more input.Key) int {
	switch {
	case e.Steps(less):
		return -1
	case e.Steps(more):
		return 1
	}
	return 0
}

// Edit returns typed text as an event leaves it: characters add to it, Backspace shortens it, and Escape empties it.
func Edit(typed string, e input.Event) string {
	switch {
	case e.Kind == input.Type && len(typed)+len(e.Text) <= longestText && !strings.ContainsFunc(e.Text, unicode.IsControl):
		return strings.TrimLeft(typed+e.Text, " ")
	case e.Steps(input.Backspace):
		_, size := utf8.DecodeLastRuneInString(typed)
		return typed[:len(typed)-size]
	case e.Is(input.Escape):
		return ""
	}
	return typed
}

// Wrap returns an index among count choices that go round, so that the one before the first is the last.
func Wrap(index, count int) int { return (index%count + count) % count }
