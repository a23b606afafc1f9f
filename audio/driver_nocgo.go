//go:build !cgo

package audio

import "errors"

func systemDrivers() []connector {
	return []connector{func() (driver, error) { return nil, errors.New("this program was built without cgo") }}
}
