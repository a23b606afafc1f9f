package menu_test

import (
	"testing"

	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/menu"
)

func TestAHintNamesItsShortcutsOwnButtonBeforeTheUsualOne(t *testing.T) {
	shortcuts := []menu.Shortcut{{"r", "`", "gamepad-y", "gamepad-x"}, {input.Tab, "gamepad-lt"}, {input.Enter}, {"f9"}}
	for key, want := range map[input.Key]input.Key{
		"r":          "gamepad-y",
		input.Tab:    "gamepad-lt",
		input.Enter:  "gamepad-a",
		input.Escape: "gamepad-b",
		"f9":         "f9",
	} {
		if got := menu.ButtonAmong(shortcuts, key); got != want {
			t.Errorf("%s is shown as %s, want %s", key, got, want)
		}
	}
}
