package ports

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"gitlab.com/gomidi/midi/v2"
	"gitlab.com/gomidi/midi/v2/drivers"
	"pgregory.net/rapid"

	"github.com/stavefall/stavefall/internal/gm"
	"github.com/stavefall/stavefall/play/input"
)

// pretendSystem names and opens ports as an operating system and the driver do.
type pretendSystem struct {
	goos          string
	portName      func(place int, kit *pretendKit) string
	exclusive     bool // a port can be opened only once
	keepsOldClaim bool // and stays claimed, even through unplugging, until that connection is closed
}

var pretendSystems = map[string]pretendSystem{
	"ALSA": {goos: "linux", portName: func(_ int, kit *pretendKit) string {
		return fmt.Sprintf("Kit:Kit %d:0", 20+4*kit.socket)
	}},
	"macOS":                         {goos: "darwin", portName: func(int, *pretendKit) string { return "Kit" }},
	"Windows":                       {goos: "windows", portName: windowsName, exclusive: true},
	"Windows, with a strict driver": {goos: "windows", portName: windowsName, exclusive: true, keepsOldClaim: true},
	"Windows, with shared ports":    {goos: "windows", portName: windowsName},
}

func windowsName(place int, _ *pretendKit) string {
	if place == 0 {
		return "Kit 0"
	}
	return fmt.Sprintf("%d- Kit %d", place+1, place)
}

// pretendKit is a drum kit that is always plugged into the same socket.
type pretendKit struct {
	socket    int
	claims    []*pretendPort
	listeners map[*pretendPort]func([]byte, int32)
}

func (k *pretendKit) send(message midi.Message) {
	for _, listener := range k.listeners {
		listener(message, 0)
	}
}

// pretendPort is one entry of one listing. As with the real driver, each listing gives new ones.
type pretendPort struct {
	drivers.In
	name      string
	kit       *pretendKit
	exclusive bool
}

func (p *pretendPort) String() string { return p.name }

func (p *pretendPort) Open() error {
	if p.exclusive && len(p.kit.claims) > 0 {
		return errors.New("in use")
	}
	p.kit.claims = append(p.kit.claims, p)
	return nil
}

func (p *pretendPort) Close() error {
	p.kit.claims = slices.DeleteFunc(p.kit.claims, func(claim *pretendPort) bool { return claim == p })
	delete(p.kit.listeners, p)
	return nil
}

func (p *pretendPort) Listen(listener func([]byte, int32), _ drivers.ListenConfig) (func(), error) {
	p.kit.listeners[p] = listener
	return func() {}, nil
}

// studio is a watcher, the kits that are plugged in, and what the game has been told.
type studio struct {
	system  pretendSystem
	watcher Watcher
	plugged []*pretendKit // in the order of the system's list

	announced, presses, held int
}

func newStudio(system pretendSystem) *studio {
	s := &studio{system: system}
	s.watcher = Watcher{List: s.list, Push: s.receive, system: system.goos}
	return s
}

func (s *studio) list() ([]drivers.In, error) {
	var ports []drivers.In
	for place, kit := range s.plugged {
		ports = append(ports, &pretendPort{name: s.system.portName(place, kit), kit: kit, exclusive: s.system.exclusive})
	}
	return ports, nil
}

func (s *studio) receive(e input.Event) {
	switch {
	case e.Device != "Kit" || e.Busy:
	case e.Kind == input.Plug:
		s.announced++
	case e.Kind == input.Unplug:
		s.announced--
	case e.Kind == input.Press:
		s.presses++
		s.held++
	case e.Kind == input.Release:
		s.held--
	}
}

// toggle unplugs a kit with a pad held down, or plugs it in anywhere in the list.
func (s *studio) toggle(t *rapid.T, kit *pretendKit) {
	place := slices.Index(s.plugged, kit)
	if place < 0 {
		kit.listeners = map[*pretendPort]func([]byte, int32){}
		s.plugged = slices.Insert(s.plugged, rapid.IntRange(0, len(s.plugged)).Draw(t, "place"), kit)
		return
	}
	kit.send(midi.NoteOn(gm.DrumChannel, 36, 90))
	s.plugged = slices.Delete(s.plugged, place, place+1)
	if !s.system.keepsOldClaim {
		kit.claims = nil
	}
}

func TestDevicesOfOneNameAllPlayWhicheverComesAndGoes(t *testing.T) {
	for name, system := range pretendSystems {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			s := newStudio(system)
			kits := []*pretendKit{{socket: 0}, {socket: 1}, {socket: 2}}
			for _, socket := range rapid.SliceOfN(rapid.IntRange(0, len(kits)-1), 1, 20).Draw(t, "sockets") {
				s.toggle(t, kits[socket])
				if err := s.watcher.Scan(); err != nil || s.announced != len(s.plugged) || s.held != 0 {
					t.Fatalf("%d kits are plugged in, %d are announced and %d pads are stuck: %v",
						len(s.plugged), s.announced, s.held, err)
				}
				for _, kit := range s.plugged {
					s.presses = 0
					kit.send(midi.NoteOn(gm.DrumChannel, 38, 90))
					kit.send(midi.NoteOff(gm.DrumChannel, 38))
					if s.presses != 1 {
						t.Fatalf("a hit on the kit in socket %d is heard %d times", kit.socket, s.presses)
					}
				}
			}
		}))
	}
}
