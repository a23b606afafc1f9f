// Package display opens whichever display there is: a window if there can be one, else the terminal.
// The packages below it each show a draw.Frame in one way. None of them knows the game.
package display

import (
	"errors"
	"fmt"
	"image"

	"github.com/stavefall/stavefall/play/display/terminal"
	"github.com/stavefall/stavefall/play/display/window"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/skin/draw"
)

// Display is an open display, as play.Display describes.
type Display interface {
	Size() (width, height int)
	Show(*draw.Frame) error
}

// Kind is a way to show the game.
type Kind string

// The kinds of display. The zero Kind is the first of Window and Terminal that can be had.
const (
	Window   Kind = "window"
	Terminal Kind = "terminal"
	ASCII    Kind = "ascii"
)

// Options says what to open. All but Kind is for a window.
type Options struct {
	Kind          Kind
	Title         string
	Width, Height int
	Icon          image.Image // may be nil
}

// ErrNone is wrapped when any display would have done, and there is none.
var ErrNone = errors.New("there is no display and no terminal")

// Run opens a display, sends its events to queue, and returns what body does. Call it from the main
// goroutine, at most once.
//
// Meanwhile the first interrupt arrives as a Close event. A second one, or any other signal that ends
// a program, arrives as a Terminate event. A signal after that kills the process.
func Run(options Options, queue *input.Queue, body func(Display) error) error {
	stopForwarding := forwardSignals(queue)
	defer stopForwarding()
	switch options.Kind {
	case "", Window:
		err := window.Run(window.Options{Title: options.Title, Width: options.Width, Height: options.Height, Icon: options.Icon}, queue,
			func(w window.Window) error { return body(w) })
		if options.Kind == Window || !errors.Is(err, window.ErrUnavailable) {
			return err
		}
		if !terminal.Present() {
			return fmt.Errorf("%w (%w)", ErrNone, err)
		}
	case Terminal, ASCII:
	default:
		return fmt.Errorf("unknown display %q", options.Kind)
	}
	return terminal.Run(terminal.Options{ASCII: options.Kind == ASCII}, queue, func(t *terminal.Terminal) error { return body(t) })
}
