//go:build cgo

package ports

import "golang.org/x/sys/windows"

var countInputs = windows.NewLazySystemDLL("winmm.dll").NewProc("midiInGetNumDevs")

// mayHaveInputs asks the system first, because with no input the driver prints a warning each time it is asked.
func mayHaveInputs() bool {
	count, _, _ := countInputs.Call()
	return uint32(count) > 0
}
