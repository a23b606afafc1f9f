package display_test

import (
	"fmt"

	"github.com/stavefall/stavefall/play/display"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/skin/draw"
)

// With Kind Window, Terminal, ASCII or none, this shows one white frame. Any other is refused.
func Example() {
	err := display.Run(display.Options{Kind: "hologram"}, input.NewQueue(), func(d display.Display) error {
		var frame draw.Frame
		frame.Reset(d.Size())
		frame.Add(draw.Quad{Region: frame.Solid(), Dst: frame.Bounds(), Color: draw.White}, frame.Bounds())
		return d.Show(&frame)
	})
	fmt.Println(err)
	// Output: unknown display "hologram"
}
