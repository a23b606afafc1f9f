// Package ports listens to every MIDI keyboard and drum kit, whenever it is plugged in, and turns
// what is played into input events. It knows nothing of lanes or songs.
package ports

import (
	"fmt"
	"regexp"
	"runtime"
	"time"

	"gitlab.com/gomidi/midi/v2/drivers"

	"github.com/stavefall/stavefall/play/input"
)

// No system tells of a new or lost port through the driver, so the ports are listed again and again.
const (
	scanEvery  = 250 * time.Millisecond
	retryEvery = 3 * time.Second // while the system has no MIDI at all
)

// Names returns the stable name of each port, or why there can be none.
func Names() ([]string, error) {
	ins, err := systemPorts()
	var names []string
	for _, in := range ins {
		names = append(names, input.StableName(address(in.String(), runtime.GOOS)))
	}
	return names, err
}

// Watch sends the events of every port to queue, and looks for new ports until stop is called.
// It returns at once. Ports stay open until the program ends, because the driver crashes if
// a message arrives while one is being closed.
func Watch(queue *input.Queue) (stop func()) {
	w, stopped := &Watcher{List: systemPorts, Push: queue.Push}, make(chan struct{})
	go func() {
		for {
			wait := scanEvery
			if w.Scan() != nil {
				wait = retryEvery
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

	known map[portID]*port
}

// portID tells apart even two devices of one make, on a system that gives them one name.
type portID struct {
	address string
	twin    int
}

// Scan opens the ports that are new and lets go of those that have gone. If the list cannot be had, nothing changes.
func (w *Watcher) Scan() error {
	ins, err := w.List()
	if err != nil {
		return fmt.Errorf("listing MIDI ports: %w", err)
	}
	listed, twins := map[portID]*port{}, map[string]int{}
	var found []*port
	for _, in := range ins {
		at := address(in.String(), runtime.GOOS)
		id := portID{at, twins[at]}
		if twins[at]++; w.known[id] == nil {
			listed[id] = &port{in: in, name: input.StableName(at), push: w.Push}
			found = append(found, listed[id])
		} else {
			listed[id] = w.known[id]
		}
	}
	for id, p := range w.known {
		if listed[id] == nil {
			p.close()
		}
	}
	for _, p := range found {
		p.open()
	}
	w.known = listed
	return nil
}

var placeInList = regexp.MustCompile(` \d+$`)

// address returns what a port is called for as long as it stays plugged in.
// On Windows the driver appends its place in the list, which shifts when another port goes.
func address(name, system string) string {
	if system == "windows" {
		return placeInList.ReplaceAllString(name, "")
	}
	return name
}
