// Package display opens whichever display there is: a window if there can be one, else the terminal.
// Each kind of display shows a draw.Frame in its own way. None of them knows the game.
package display

import (
	"errors"
	"fmt"
	"image"

	"github.com/stavefall/stavefall/internal/display/window"
	"github.com/stavefall/stavefall/play/display/internal/terminal"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/skin/draw"
)

// Display shows frames.
type Display interface {
	// Size returns the size in pixels that the next frame should have.
	Size() (width, height int)
	// Show returns once it has finished with the frame and is ready for another.
	// It is called from a goroutine of its own.
	Show(*draw.Frame) error
}

// Kind is a way to show the game.
type Kind string

// The kinds of display. The zero Kind is a window if one can be opened, and otherwise the terminal.
const (
	Window   Kind = "window"
	Terminal Kind = "terminal"
	ASCII    Kind = "ascii"
)

// Options says what to open. All but Kind apply only to a window.
type Options struct {
	Kind          Kind
	Title         string
	Width, Height int         // 1280 by 720 if either is 0
	Icon          image.Image // may be nil
}

// ErrNone is wrapped by Run's error when the Kind is zero and there is neither a window nor a terminal.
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
	case Window:
		return runWindow(options, queue, body)
	case Terminal, ASCII:
		return runTerminal(options, queue, body)
	case "":
		err := runWindow(options, queue, body)
		if !errors.Is(err, window.ErrUnavailable) {
			return err
		}
		if !terminal.Present() {
			return fmt.Errorf("%w (%w)", ErrNone, err)
		}
		return runTerminal(options, queue, body)
	}
	return fmt.Errorf("unknown display %q", options.Kind)
}

func runWindow(options Options, queue *input.Queue, body func(Display) error) error {
	opening := window.Options{Title: options.Title, Width: options.Width, Height: options.Height, Icon: options.Icon}
	return window.Run(opening, queue, func(w *window.Window) error { return body(w) })
}

func runTerminal(options Options, queue *input.Queue, body func(Display) error) error {
	drawing := terminal.Options{ASCII: options.Kind == ASCII}
	return terminal.Run(drawing, queue, func(t *terminal.Terminal) error { return body(t) })
}
