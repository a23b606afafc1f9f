package menu

import (
	"slices"

	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/skin/scene"
)

// Shortcut is all the keys and buttons that do one thing. It starts with the keyboard's key that hints show.
type Shortcut []input.Key

// Hint returns the shortcut's hint. Word is the key of a message.
func (s Shortcut) Hint(word string) scene.Hint { return Hint(string(s[0]), word) }

// Button returns what hints show for the shortcut while the player uses a gamepad: its first button,
// or else the one that stands for its key in every menu, or else that key.
func (s Shortcut) Button() input.Key {
	if i := slices.IndexFunc(s, func(key input.Key) bool { return key.Family() == input.Gamepad }); i >= 0 {
		return s[i]
	}
	return s[0].Button()
}

// Shown returns the key or the button to name, by the device that the player used last.
func (s Shortcut) Shown(g *play.Game) input.Key {
	if g.UsesGamepad() {
		return s.Button()
	}
	return s[0]
}

// ButtonAmong is the play.ButtonNamer of a screen with these shortcuts.
func ButtonAmong(shortcuts []Shortcut, key input.Key) input.Key {
	for _, s := range shortcuts {
		if s[0] == key {
			return s.Button()
		}
	}
	return key.Button()
}
