//go:build !cgo

package ports

import (
	"errors"

	"gitlab.com/gomidi/midi/v2/drivers"
)

func systemPorts() ([]drivers.In, error) {
	return nil, errors.New("this program was built without cgo")
}
