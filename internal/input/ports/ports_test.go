package ports

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"gitlab.com/gomidi/midi/v2"
	"gitlab.com/gomidi/midi/v2/drivers"
	"gitlab.com/gomidi/midi/v2/drivers/testdrv"

	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play/input"
)

// desk is a watcher of loopback ports, and what it has pushed.
type desk struct {
	Watcher
	t      *testing.T
	ins    []drivers.In
	events []input.Event
}

func newDesk(t *testing.T) *desk {
	d := &desk{t: t}
	d.List = func() ([]drivers.In, error) { return d.ins, nil }
	d.Push = func(e input.Event) { d.events = append(d.events, e) }
	return d
}

// named is a loopback port with a system's name for it.
type named struct {
	drivers.In
	name string
}

func (n named) String() string { return n.name }

// plug returns what plays messages on a new port.
func (d *desk) plug(name string) func(...midi.Message) {
	driver := testdrv.New(name)
	d.ins = append(d.ins, named{must.Get(driver.Ins())(d.t)[0], name})
	out := must.Get(driver.Outs())(d.t)[0]
	must.Do(d.t, errors.Join(out.Open(), d.Scan()))
	return func(messages ...midi.Message) {
		for _, message := range messages {
			must.Do(d.t, out.Send(message))
		}
	}
}

func (d *desk) unplugAll() {
	d.ins = nil
	must.Do(d.t, d.Scan())
}

func (d *desk) want(want ...string) {
	d.t.Helper()
	var got []string
	for _, e := range d.events {
		got = append(got, map[input.Kind]string{
			input.Plug: "plug " + e.Device, input.Unplug: "unplug " + e.Device,
			input.Press: fmt.Sprint("+", e.Key, " ", e.Pitch, e.Velocity), input.Release: fmt.Sprint("-", e.Key),
		}[e.Kind])
	}
	d.events = nil
	if !slices.Equal(got, want) {
		d.t.Errorf("it pushed %q, not %q", got, want)
	}
}

func Example() {
	driver := testdrv.New("Piano") // a loopback, in place of the system's ports that Watch would use
	queue := input.NewQueue()
	watcher := Watcher{List: driver.Ins, Push: queue.Push}
	outs, _ := driver.Outs()
	if err := errors.Join(watcher.Scan(), outs[0].Open(), outs[0].Send(midi.NoteOn(0, 60, 90))); err != nil {
		fmt.Println(err)
	}
	events, _ := queue.Drain(nil)
	fmt.Println(events[1].Key, events[1].Velocity)
	// Output: note60 90
}

func TestAKeyboardSendsKeysWithVelocityAndItsPedal(t *testing.T) {
	d := newDesk(t)
	play := d.plug("Piano:Piano MIDI 1 20:0")
	play(midi.NoteOn(0, 60, 100), midi.NoteOn(0, 64, 1), midi.Activesense(), midi.NoteOn(0, 60, 0), midi.NoteOffVelocity(0, 64, 40))
	d.want("plug Piano MIDI 1", "+note60 60 100", "+note64 64 1", "-note60", "-note64")
	for _, depth := range []uint8{20, 64, 100, 127, 63, 0} {
		play(midi.ControlChange(0, midi.HoldPedalSwitch, depth))
	}
	d.want("+pedal 0 0", "-pedal")
	play(midi.NoteOn(0, 60, 90), midi.NoteOn(1, 60, 90), midi.ControlChange(0, midi.AllNotesOff, 0), midi.NoteOff(1, 60))
	d.want("+note60 60 90", "-note60")
}

func TestAKitThatEndsNoNoteStillPlays(t *testing.T) {
	d := newDesk(t)
	d.plug("Kit")(midi.NoteOn(9, 38, 90), midi.NoteOn(9, 38, 80))
	d.want("plug Kit", "+drum38 38 90", "-drum38", "+drum38 38 80")
}

func TestUnpluggingIsToldBeforeTheReleases(t *testing.T) {
	d := newDesk(t)
	d.plug("Piano 20:0")(midi.NoteOn(0, 60, 90), midi.ControlChange(0, midi.HoldPedalSwitch, 127))
	d.plug("Piano 24:0")(midi.NoteOn(0, 62, 90))
	d.want("plug Piano", "+note60 60 90", "+pedal 0 0", "plug Piano", "+note62 62 90")
	d.ins = d.ins[:1]
	must.Do(t, d.Scan())
	d.want("unplug Piano", "-note62")
	d.unplugAll()
	d.want("unplug Piano", "-note60", "-pedal")
}

func TestAKitKeepsItsBindingsInAnotherSocket(t *testing.T) {
	d := newDesk(t)
	d.plug("Kit 20:0")(midi.NoteOn(9, 99, 90))
	learnt := must.Get(must.Get(input.ParseBindings(4, nil))(t).Bind(2, d.events[1], false))(t)
	d.unplugAll()
	d.plug("Kit 24:0")(midi.NoteOn(9, 99, 90))
	hit := d.events[len(d.events)-1]
	if lane, _ := must.Get(input.ParseBindings(4, learnt.Texts()))(t).Lane(hit.Key, hit.Device); lane != 2 {
		t.Errorf("with %q, %+v plays lane %d", learnt.Texts(), hit, lane)
	}
}

func TestTheSystemsLoopbackIsNoDeviceUntilItPlays(t *testing.T) {
	d := newDesk(t)
	play := d.plug("Midi Through:Midi Through Port-0 14:0")
	d.want()
	play(midi.NoteOn(0, 60, 90))
	d.want("plug Midi Through Port-0", "+note60 60 90")
}

type busy struct{ named }

func (busy) Open() error { return errors.New("in use") }

func TestABusyPortIsToldOfOnce(t *testing.T) {
	d := newDesk(t)
	d.ins = []drivers.In{busy{named{name: "Kit"}}}
	must.Do(t, errors.Join(d.Scan(), d.Scan()))
	if len(d.events) != 1 || !d.events[0].Busy {
		t.Errorf("it pushed %+v", d.events)
	}
}

func TestOnlyWindowsNumbersItsPorts(t *testing.T) {
	windows := address("Keystation 49 1", "windows")
	mac := address("Keystation 49", "darwin")
	if windows != "Keystation 49" || mac != windows {
		t.Errorf("the port is %q on Windows and %q on macOS", windows, mac)
	}
}
