package cli

import (
	"bytes"
	"image/png"

	"github.com/stavefall/stavefall/assets"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/display"
)

const noDisplay = "none"

// errNoDisplay is wrapped when the game was free to choose a display and found none.
var errNoDisplay = display.ErrNone

type displayFlag struct {
	Display string `default:"" enum:",window,terminal,ascii,none" placeholder:"KIND" help:"window, terminal, ascii or none (default: the window if there can be one, else the terminal)."`
}

// onDisplay calls run with the options for the chosen display. Warnings are held back, because a
// terminal would draw over them, until run returns or gives opened a game that is not in a terminal.
func (f displayFlag) onDisplay(size size, run func(options display.Options, opened func(*play.Game)) error) error {
	if f.Display == noDisplay {
		return errNoDisplay
	}
	leaveInterruptsToTheGame()
	holdWarnings()
	defer releaseWarnings()
	options := display.Options{Kind: display.Kind(f.Display), Title: "Stavefall", Width: size.width, Height: size.height}
	options.Icon, _ = png.Decode(bytes.NewReader(assets.Icon)) // a window can do without
	return run(options, func(g *play.Game) {
		if !g.InTerminal() {
			releaseWarnings()
		}
	})
}
