package cli

import (
	"errors"
	"fmt"

	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/display/window"
	"github.com/stavefall/stavefall/play/input"
)

const noDisplay = "none"

// errNoDisplay is wrapped when the game was free to choose a display and found none.
var errNoDisplay = errors.New("there is nowhere to show the game")

type displayFlag struct {
	Display string `default:"auto" enum:"auto,window,none" help:"Where to show the game: window or none."`
}

// show opens the chosen display, with its events going to queue, and returns what body does.
func (f displayFlag) show(size size, queue *input.Queue, body func(play.Display) error) error {
	if f.Display == noDisplay {
		return errNoDisplay
	}
	options := window.Options{Title: "Stavefall", Width: size.width, Height: size.height}
	err := window.Run(options, queue, func(w window.Window) error { return body(w) })
	if errors.Is(err, window.ErrUnavailable) && f.Display != "window" {
		return fmt.Errorf("%w (%w)", errNoDisplay, err)
	}
	return err
}
