// Package ports listens to every MIDI keyboard and drum kit, whenever it is plugged in, and turns
// what is played into input events. It also plays on the output port that the player has chosen.
// It knows nothing of lanes or songs.
package ports

import (
	"cmp"
	"fmt"
	"regexp"
	"runtime"
	"time"

	"gitlab.com/gomidi/midi/v2/drivers"

	"github.com/stavefall/stavefall/internal/input/keyname"
	"github.com/stavefall/stavefall/play/input"
)

// The driver does not report a new or lost port, so the ports are listed again and again.
const (
	scanInterval    = 250 * time.Millisecond
	retryInterval   = 3 * time.Second // while the system has no MIDI at all
	idleOutputScans = 4               // while nothing is sent, the outputs are listed once in so many scans
)

// Names returns the stable name of each input port, or the reason why the system cannot list any.
func Names() ([]string, error) {
	ins, err := systemInputs()
	var names []string
	for _, in := range ins {
		names = append(names, keyname.StableName(address(in.String(), runtime.GOOS)))
	}
	return names, err
}

// OutputNames is Names for the output ports.
func OutputNames() ([]string, error) {
	outs, err := systemOutputs()
	return outputNames(outs), err
}

// Watch sends the events of every input to queue, tells output of the outputs, and looks for new ports until stop is called.
// It returns at once. Inputs stay open until the program ends, because the driver crashes if
// a message arrives while one is being closed.
func Watch(queue *input.Queue, output *Output) (stop func()) {
	watcher := &Watcher{List: systemInputs, Push: queue.Push, Output: output, ListOutputs: systemOutputs}
	stopped := make(chan struct{})
	go func() {
		runtime.LockOSThread() // macOS tells of a new device only on the thread that first listed the ports
		for {
			wait := scanInterval
			if err := watcher.Scan(); err != nil {
				wait = retryInterval
			}
			select {
			case <-stopped:
				return
			case <-time.After(wait):
			}
		}
	}()
	return func() { close(stopped) }
}

// Watcher keeps listening to the ports that a driver lists.
type Watcher struct {
	List func() ([]drivers.In, error)
	Push func(input.Event) // is called from the driver's threads too

	// Output may be nil. It is told what ListOutputs finds, and echoes of what it sends are not pushed.
	Output      *Output
	ListOutputs func() ([]drivers.Out, error)

	scans   int
	system  string             // whose way of naming ports to expect; runtime.GOOS if empty
	devices map[string]*device // by address
}

// Scan opens the ports that are new and lets go of those that have gone. If listing fails, nothing changes.
func (w *Watcher) Scan() error {
	w.scanOutputs()
	ins, err := w.List()
	if err != nil {
		return fmt.Errorf("listing MIDI ports: %w", err)
	}
	var addresses []string // in the system's order
	listed := map[string][]drivers.In{}
	for _, in := range ins {
		at := address(in.String(), cmp.Or(w.system, runtime.GOOS))
		if listed[at] == nil {
			addresses = append(addresses, at)
		}
		listed[at] = append(listed[at], in)
	}
	for at, known := range w.devices {
		if listed[at] == nil {
			known.update(nil)
		}
	}
	devices := map[string]*device{}
	for _, at := range addresses {
		d := w.devices[at]
		if d == nil {
			d = &device{name: keyname.StableName(at), push: w.Push}
			if w.Output != nil {
				d.echoes = w.Output.echoes
			}
		}
		d.update(listed[at])
		devices[at] = d
	}
	w.devices = devices
	return nil
}

func (w *Watcher) scanOutputs() {
	due := w.scans%idleOutputScans == 0
	w.scans++
	if w.Output != nil && (due || w.Output.wanted()) {
		outs, _ := w.ListOutputs() // a system that cannot list its outputs has none to play on
		w.Output.setPorts(outs)
	}
}

var placeInList = regexp.MustCompile(` \d+$`)

// address returns the part of a port's name that lasts for as long as the port stays plugged in.
// On Linux it is unique. On macOS and Windows, two devices of one make share it: Windows numbers
// them ("2- Kit") and the driver appends their place in the list, but both shift when another port goes.
func address(name, system string) string {
	if system == "windows" {
		return keyname.StableName(placeInList.ReplaceAllString(name, ""))
	}
	return name
}
