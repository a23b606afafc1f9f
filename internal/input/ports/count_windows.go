//go:build cgo

package ports

import "golang.org/x/sys/windows"

var winmm = windows.NewLazySystemDLL("winmm.dll")

// mayHaveInputs asks the system first, because with no input the driver prints a warning each time it is asked.
func mayHaveInputs() bool { return countsAny("midiInGetNumDevs") }

// mayHaveOutputs does likewise.
func mayHaveOutputs() bool { return countsAny("midiOutGetNumDevs") }

func countsAny(function string) bool {
	count, _, _ := winmm.NewProc(function).Call()
	return uint32(count) > 0
}
