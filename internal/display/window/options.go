// Package window shows frames in a desktop window through Pixel, and stamps its events as they
// arrive. It knows nothing of the game.
//
// Pixel normally draws, swaps and polls on one thread, which stamps a key up to a frame late.
// Here the main thread does nothing but wait for events, and Pixel's GL work has a thread of its own.
package window

import (
	"errors"
	"image"
)

// ErrUnavailable is wrapped by the error of a window that cannot be opened.
var ErrUnavailable = errors.New("no window can be opened")

// Options says how the window opens.
type Options struct {
	Title         string
	Width, Height int         // 1280 by 720 if either is 0
	Icon          image.Image // may be nil
}
