//go:build !cgo

package window

// Gamepads always fails.
func Gamepads() ([]string, error) { return nil, errNoCgo }
