// Package display opens whichever display there is: a window if there can be one, else the terminal.
// The packages below it each show a draw.Frame in one way. None of them knows the game.
package display

import (
	"errors"
	"fmt"
	"image"
	"os"
	"os/signal"
	"syscall"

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

// Run opens a display, sends its events to queue, and returns what body does. An interrupt or
// a hang-up arrives as a Close event. Call it from the main goroutine, at most once.
func Run(options Options, queue *input.Queue, body func(Display) error) error {
	defer closeOnSignal(queue)()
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

// closeOnSignal makes a signal close the game as the window's button does, so that nothing is lost
// and the terminal is restored. A second one kills it. The result stops listening.
func closeOnSignal(queue *input.Queue) (stop func()) {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	go func() {
		if _, arrived := <-signals; arrived {
			signal.Stop(signals)
			queue.Push(input.Event{Kind: input.Close})
		}
	}()
	return func() {
		signal.Stop(signals)
		close(signals)
	}
}
