package cli

import (
	"bytes"
	"image/png"

	"github.com/stavefall/stavefall/assets"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/display"
)

// noDisplay is the value of --display that asks for none.
const noDisplay = "none"

// errNoDisplay means that no display was wanted, or that the game was free to choose one and found none.
var errNoDisplay = display.ErrNone

type displayFlag struct {
	Display displayKind `placeholder:"KIND" help:"window, terminal, ascii or none (default: the window if there can be one, else the terminal)."`
}

// onDisplay calls run with the options for the chosen display. Run must call opened once it has a game.
// A game in the terminal would draw over warnings, so they are held back until it ends.
func (f displayFlag) onDisplay(size size, run func(options display.Options, opened func(*play.Game)) error) error {
	if f.Display == noDisplay {
		return errNoDisplay
	}
	leaveInterruptsToTheGame()
	holdWarnings()
	defer releaseWarnings()
	options := display.Options{Kind: display.Kind(f.Display), Title: "Stavefall", Width: size.X, Height: size.Y}
	options.Icon, _ = png.Decode(bytes.NewReader(assets.Icon)) // a window can do without
	return run(options, func(g *play.Game) {
		if !g.InTerminal() {
			releaseWarnings()
		}
	})
}
