package cli

import (
	"bytes"
	"image/png"

	"github.com/stavefall/stavefall/assets"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/display"
	"github.com/stavefall/stavefall/play/input"
)

const noDisplay = "none"

// errNoDisplay is wrapped when the game was free to choose a display and found none.
var errNoDisplay = display.ErrNone

type displayFlag struct {
	Display string `default:"" enum:",window,terminal,ascii,none" placeholder:"KIND" help:"window, terminal, ascii or none (default: the window if there can be one, else the terminal)."`
}

// show opens the chosen display, with its events going to queue, and returns what body does.
func (f displayFlag) show(size size, queue *input.Queue, body func(play.Display) error) error {
	if f.Display == noDisplay {
		return errNoDisplay
	}
	leaveInterruptsToTheGame()
	defer releaseWarnings()
	options := display.Options{Kind: display.Kind(f.Display), Title: "Stavefall", Width: size.width, Height: size.height}
	options.Icon, _ = png.Decode(bytes.NewReader(assets.Icon)) // a window can do without
	return display.Run(options, queue, func(d display.Display) error {
		if _, ok := d.(play.Terminal); ok {
			holdWarnings()
		}
		return body(d)
	})
}
