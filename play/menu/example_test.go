package menu_test

import (
	"fmt"

	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/menu"
)

// A state passes its events to its menu, which reports whether it used them.
func Example() {
	game := play.New(play.Config{})
	m := menu.New(
		menu.Item{Label: "setup.start", Act: func() { fmt.Println("start at", game.Settings.ScrollMS) }},
		menu.Setting(&game.Settings, "scroll_ms"),
	)
	for _, key := range []input.Key{input.Down, input.Right, input.Down, input.Enter, "x"} {
		if !m.Handle(game, input.Event{Kind: input.Press, Key: key}) {
			fmt.Println(key, "is not for the menu")
		}
	}
	// Output:
	// start at 1010
	// x is not for the menu
}
