package stage

import (
	"slices"

	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/menu"
	"github.com/stavefall/stavefall/play/screens/results"
)

// Keys that do something during a song. No default lane has any of them.
const (
	drillKey               = results.DrillKey
	retryKey               = results.RetryKey
	retryButton  input.Key = "gamepad-back"
	waitKey      input.Key = "w"
	metronomeKey input.Key = "m"
	handsKey     input.Key = "h"
	otherHandKey input.Key = "o"
	listenKey    input.Key = "p"
	keptLoopKey  input.Key = "b"
)

// scrollKeyMS is how far Up and Down change the scroll time during a song. It is coarser than the settings' step,
// because the player has little time between notes.
const scrollKeyMS = 50

var shortcuts = []input.Key{
	input.Up, input.Down, input.Left, input.Right, input.PageUp, input.PageDown, input.Home, input.Backspace,
	"[", "]", "-", "=", waitKey, metronomeKey, handsKey, otherHandKey, listenKey, keptLoopKey, drillKey, retryKey, retryButton,
}

// IsShortcut reports whether a key does something during a song when no lane is bound to it.
func IsShortcut(key input.Key) bool { return slices.Contains(shortcuts, key) }

// barSteps returns how many bars an event asks to move by.
func barSteps(e input.Event) int { return menu.Steps(e, input.Left, input.Right) }

// speedSteps returns how many steps faster an event asks for.
func speedSteps(e input.Event) int { return menu.Steps(e, "-", "=") }

// handleControls reports whether an event is for the lanes, and plays it if so.
// They are asked first, so a key that is bound to a lane never does anything else.
func (s *stage) handleControls(e input.Event) bool {
	if s.session.Auto || e.Action {
		return false
	}
	if s.layout.Handle(s.performer, e) {
		s.updateView()
		return true
	}
	// A thumb that slips on a gamepad must not pause, seek or change the scroll speed.
	return e.Key.Family() == input.Gamepad && e.Key != input.GamepadStart && !e.Is(input.Enter, drillKey)
}

// ButtonFor implements play.ButtonNamer, for the few buttons that handleControls lets through.
func (*stage) ButtonFor(key input.Key) input.Key {
	switch key {
	case input.Escape, input.Enter, drillKey:
		return menu.StartForEscape(key)
	case retryKey:
		return retryButton
	default:
		return key
	}
}

// handleScroll reports whether an event changes how fast the notes fall, and changes that if so.
func (s *stage) handleScroll(e input.Event) bool {
	steps := menu.Steps(e, input.Up, input.Down)
	if steps == 0 {
		return false
	}
	scroll := s.game.Settings.Scroll()
	scroll.Nudge(steps * scrollKeyMS / scroll.Step)
	s.performance.Motion = s.layout.motion(&s.game.Settings)
	s.scrolled.Fire(s.game.Now())
	return true
}

// pauses reports whether an event opens the pause menu. Autoplay carries on in a window that has lost the focus,
// and with no sound at all, but not out of a device that the player did not expect.
func (s *stage) pauses(e input.Event) bool {
	return e.Is(input.Escape) || e.Kind == input.Drop || e.Kind == input.Reroute || e.Kind == input.Blur && !s.session.Auto
}
