//go:build !cgo

package window

import (
	"fmt"

	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/skin/draw"
)

var errNoCgo = fmt.Errorf("%w: this program was built without cgo", ErrUnavailable)

// Window cannot be opened without cgo.
type Window struct{}

// Size returns zeros.
func (*Window) Size() (width, height int) { return 0, 0 }

// Show always fails.
func (*Window) Show(*draw.Frame) error { return errNoCgo }

// Probe always fails.
func Probe() (string, error) { return "", errNoCgo }

// Gamepads always fails.
func Gamepads() ([]string, error) { return nil, errNoCgo }

// Run always fails.
func Run(Options, *input.Queue, func(*Window) error) error { return errNoCgo }
