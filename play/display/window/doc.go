// Package window shows frames in a desktop window through Pixel, and stamps its events as they
// arrive. It knows nothing of the game.
//
// Pixel normally draws, swaps and polls on one thread, which stamps a key up to a frame late.
// Here the main thread does nothing but wait for events, and Pixel's GL work has a thread of its own.
package window

import (
	"errors"
	"image"

	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/skin/draw"
)

// ErrUnavailable is wrapped by the error of a window that cannot be opened.
var ErrUnavailable = errors.New("no window can be opened")

// Options says how the window opens.
type Options struct {
	Title         string
	Width, Height int
	Icon          image.Image // may be nil
}

// Window is an open window, as play.Window describes.
type Window interface {
	Size() (width, height int)
	Show(*draw.Frame) error
	SetMode(fullscreen, vsync bool)
	KeyName(input.Key) string
}
