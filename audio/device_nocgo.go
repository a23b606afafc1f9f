//go:build !cgo

package audio

import "errors"

var errNoCgo = errors.New("no sound device: this program was built without cgo")

type device struct{}

func openDevice(int, func() int, func([]byte, int) int) (*device, error) { return nil, errNoCgo }

func (*device) err() error { return errNoCgo }
func (*device) stop()      {}
