//go:build cgo

package ports

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"

	"gitlab.com/gomidi/midi/v2/drivers"
	"gitlab.com/gomidi/midi/v2/drivers/rtmididrv"
)

const sequencer = "/dev/snd/seq"

// A driver keeps a list of its open ports with no lock, and inputs and outputs are opened on different goroutines.
var inputDriver, outputDriver rtmididrv.Driver

func systemInputs() ([]drivers.In, error) { return listPorts(inputDriver.Ins, mayHaveInputs) }

func systemOutputs() ([]drivers.Out, error) { return listPorts(outputDriver.Outs, mayHaveOutputs) }

// listPorts tries ALSA's sequencer first, because without it the driver prints to the terminal.
// The driver's own error is no use either: its text has been freed.
func listPorts[Port drivers.Port](list func() ([]Port, error), mayHaveAny func() bool) ([]Port, error) {
	if runtime.GOOS == "linux" {
		file, err := os.OpenFile(sequencer, os.O_RDWR, 0)
		if err != nil {
			return nil, fmt.Errorf("there is no ALSA sequencer (%s: %w)", sequencer, errors.Unwrap(err))
		}
		file.Close()
	}
	if !mayHaveAny() {
		return nil, nil
	}
	listed, err := list()
	if err != nil {
		return nil, errors.New("the system's MIDI service does not answer")
	}
	return slices.DeleteFunc(listed, func(port Port) bool { return isOurOwn(port.String()) }), nil
}

// isOurOwn reports whether a port is this program's end of a connection. ALSA lists the end of
// an open output among the inputs, and that of an open input among the outputs. Both are unnamed.
func isOurOwn(name string) bool {
	return strings.HasPrefix(name, "RtMidi Output Client:port-") || strings.HasPrefix(name, "RtMidi Input Client:port-")
}
