//go:build !cgo

package window

import (
	"fmt"

	"github.com/stavefall/stavefall/play/input"
)

var errNoCgo = fmt.Errorf("%w: this program was built without cgo", ErrUnavailable)

// Probe always fails.
func Probe() (string, error) { return "", errNoCgo }

// Run always fails.
func Run(Options, *input.Queue, func(Window) error) error { return errNoCgo }
