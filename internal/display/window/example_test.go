package window_test

import (
	"log"

	"github.com/stavefall/stavefall/internal/display/window"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/skin/draw"
)

// This shows a white window until its first event. It needs a desktop, and the main goroutine.
func Example() {
	queue := input.NewQueue()
	err := window.Run(window.Options{Title: "White", Width: 320, Height: 240}, queue, func(w *window.Window) error {
		var frame draw.Frame
		frame.Reset(w.Size())
		frame.Add(draw.Quad{Region: frame.Solid(), Dst: frame.Bounds(), Color: draw.White}, frame.Bounds())
		if err := w.Show(&frame); err != nil {
			return err
		}
		<-queue.Ready()
		return nil
	})
	if err != nil {
		log.Fatal(err)
	}
}
