package ports

import (
	"strings"
	"sync"

	"gitlab.com/gomidi/midi/v2/drivers"

	"github.com/stavefall/stavefall/play/input"
)

// midiThrough is a port that Linux always has. It counts as a device only once a program plays into it.
const midiThrough = "Midi Through"

// device is all the ports that have one address. Usually that is one port. Where there are several,
// the system's list says how many there are but not which of them has come or gone. So every connection
// is kept until the last port has gone: one whose port has been unplugged is merely silent.
type device struct {
	name   string
	push   func(input.Event)
	echoes *echoLog // nil if the game sends nothing

	listed      int // how many ports the latest scan found
	connections []*connection

	mutex     sync.Mutex // guards announced, and the state of each connection
	announced int        // how many ports the game takes to be plugged in
}

// update follows a change in the number of ports that the system lists.
func (d *device) update(ports []drivers.In) {
	switch change := len(ports) - d.listed; {
	case change > 0:
		d.plug(ports, change)
	case change < 0:
		d.unplug(-change)
	}
	d.listed = len(ports)
	if d.listed == 0 {
		d.disconnect()
	}
}

// plug connects to the ports that have been added, and announces each, even one that cannot be opened.
func (d *device) plug(ports []drivers.In, added int) {
	hasStaleConnections := len(d.connections) > d.listed
	opened := d.connect(ports)
	if opened < added && hasStaleConnections { // a stale connection may be what keeps a returning port busy
		d.disconnect()
		opened = d.connect(ports) - d.listed
	}
	if strings.HasPrefix(d.name, midiThrough) {
		return
	}
	d.mutex.Lock()
	defer d.mutex.Unlock()
	for i := range added {
		if i >= opened {
			d.push(input.Event{Kind: input.Plug, Device: d.name, Port: true, Busy: true})
		} else if d.announced < len(ports) { // a key that was played at once has announced it already
			d.announce()
		}
	}
}

// connect tries every port, since any of them may be the new one, and returns how many it opened.
// Where a port can be opened only once, those that are connected already refuse. Where all accept,
// the new connections replace the old ones, or each note would be heard twice.
func (d *device) connect(ports []drivers.In) int {
	d.mutex.Lock() // messages wait until it is settled which connections count
	defer d.mutex.Unlock()
	var opened []*connection
	for _, port := range ports {
		if c, err := openConnection(d, port); err == nil {
			opened = append(opened, c)
		}
	}
	if len(opened) == len(ports) {
		for _, old := range d.connections {
			old.retire()
		}
	}
	d.connections = append(d.connections, opened...)
	return len(opened)
}

// announce tells the game of one more port. The caller holds the mutex.
func (d *device) announce() {
	d.announced++
	d.push(input.Event{Kind: input.Plug, Device: d.name, Port: true})
}

// unplug announces lost ports. It then releases the keys of every connection, since any may be a lost one.
func (d *device) unplug(lost int) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	for range min(lost, d.announced) {
		d.announced--
		d.push(input.Event{Kind: input.Unplug, Device: d.name})
	}
	for _, c := range d.connections {
		c.releaseAll()
	}
}

// disconnect closes every connection. It does not hold the mutex meanwhile, because the driver waits
// for a callback that is under way.
func (d *device) disconnect() {
	for _, c := range d.connections {
		_ = c.port.Close() // nothing can be done about a port that will not close
		d.mutex.Lock()
		c.retire()
		d.mutex.Unlock()
	}
	d.connections = nil
}
