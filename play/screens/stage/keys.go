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
