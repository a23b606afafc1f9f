//go:build cgo

package ports

import (
	"errors"
	"fmt"
	"os"
	"runtime"

	"gitlab.com/gomidi/midi/v2/drivers"
	"gitlab.com/gomidi/midi/v2/drivers/rtmididrv"
)

const sequencer = "/dev/snd/seq"

var driver rtmididrv.Driver

// systemPorts tries ALSA's sequencer first, because without it the driver prints to the terminal.
// The driver's own error is no use either: its text has been freed.
func systemPorts() ([]drivers.In, error) {
	if runtime.GOOS == "linux" {
		file, err := os.OpenFile(sequencer, os.O_RDWR, 0)
		if err != nil {
			return nil, fmt.Errorf("there is no ALSA sequencer (%s: %w)", sequencer, errors.Unwrap(err))
		}
		file.Close()
	}
	if !mayHaveInputs() {
		return nil, nil
	}
	ins, err := driver.Ins()
	if err != nil {
		return nil, errors.New("the system's MIDI service does not answer")
	}
	return ins, nil
}
