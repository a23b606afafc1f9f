//go:build !cgo

package ports

import (
	"errors"

	"gitlab.com/gomidi/midi/v2/drivers"
)

var errNoCgo = errors.New("this program was built without cgo")

func systemInputs() ([]drivers.In, error) { return nil, errNoCgo }

func systemOutputs() ([]drivers.Out, error) { return nil, errNoCgo }
