package ports

import (
	"runtime"
	"sync"
	"time"

	"gitlab.com/gomidi/midi/v2/drivers"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/internal/input/keyname"
)

const (
	// tooLate is how long after its time a note is dropped. That lets a slow port catch up, and one
	// that was stuck does not play all that it missed.
	tooLate = 100 * time.Millisecond
	// stuckLimit is how long a port may take over one call before the speakers take over from it.
	stuckLimit = 500 * time.Millisecond
	// closeLimit is how long the program waits, at its end, for the port to end its notes.
	closeLimit = time.Second
	// timerSlack is how early a message may go. Timers fire up to a millisecond late, so this centres the error.
	timerSlack = 500 * time.Microsecond
	// longestSleep keeps a message on time although the sound's clock drifts from the system's.
	longestSleep = 50 * time.Millisecond
)

// Choice is what the player wants of a MIDI output. The zero Choice sends nothing.
type Choice struct {
	Port                     string // a name from Status.Ports
	Accompaniment, Metronome bool
	Lights                   bool
	LightsChannel            uint8         // counted from 0
	SoundOffset              time.Duration // how much later the sound is heard than its clock knows
}

// wanted reports whether there is anything to send. A port is opened only then, since some systems let one program have it.
func (c Choice) wanted() bool { return c.Port != "" && (c.Accompaniment || c.Metronome || c.Lights) }

// Status says what an Output is sending to.
type Status struct {
	Ports []string // the names of all that are plugged in. The list is never changed in place
	State State    // of the chosen port
}

// State is how the chosen port is doing. Unless it is Sending, the speakers play everything.
type State uint8

// The states of a port.
const (
	Unused State = iota // none is chosen, or nothing is to be sent to it
	Sending
	Unplugged
	Failed // it cannot be opened, refuses messages or does not answer
)

// Lights says which keys of an instrument are lit, by pitch.
type Lights [128]bool

// Output plays a transport's MIDI messages on the chosen port, each when the sound beside it is heard.
// It follows the port as it comes and goes, and leaves no note sounding on it.
//
// One goroutine calls Step, and only that one ever waits for a port. Any goroutine may call the other methods.
type Output struct {
	midi   *audio.MIDIOut
	now    func() time.Duration
	echoes *echoLog
	wake   chan struct{}

	mutex        sync.Mutex // guards the fields of this group, and is never held during a call of the driver
	choice       Choice
	lights       Lights
	listed       []drivers.Out
	names        []string // for each of listed
	scans        int      // how many times the ports have been listed
	state        State
	generation   int           // as in audio.Route
	stepping     bool          // Step may be waiting for the driver
	lastProgress time.Duration // when it began, or the driver last answered

	// These belong to Step.
	clock      audio.Clock
	instrument *instrument // nil while no port is open
	lost       *instrument // the latest that could not be silenced
	pending    []audio.MIDIMessage
	failedScan int    // the scan after which a port last refused a message; it is tried again after the next
	refused    Choice // under which the port would not open
}

// NewOutput returns an output for a transport's messages. Now tells the time on the monotonic clock.
func NewOutput(midi *audio.MIDIOut, now func() time.Duration) *Output {
	return &Output{midi: midi, now: now, echoes: &echoLog{now: now}, wake: make(chan struct{}, 1)}
}

// Start steps the output in real time until stop is called, which silences the instrument.
func (o *Output) Start(clock audio.Clock) (stop func()) {
	stopping := make(chan struct{})
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		o.run(clock, stopping)
	}()
	return func() {
		close(stopping)
		select {
		case <-stopped:
		case <-time.After(closeLimit):
		}
	}
}

func (o *Output) run(clock audio.Clock, stopping <-chan struct{}) {
	defer o.Close()
	timer := time.NewTimer(0)
	for {
		select {
		case <-stopping:
			return
		case <-o.midi.Ready():
		case <-o.wake:
		case <-timer.C:
		}
		timer.Reset(o.Step(clock))
	}
}

// Choose changes the port, or what is sent to it. It returns at once.
func (o *Output) Choose(choice Choice) {
	o.change(func() { o.choice = choice })
}

// Light lights some keys, and puts out the rest.
func (o *Output) Light(lights Lights) {
	o.change(func() { o.lights = lights })
}

// Status returns the ports that there are, and how the chosen one is doing.
func (o *Output) Status() Status {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	return Status{Ports: o.names, State: o.state}
}

func (o *Output) wanted() bool {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	return o.choice.wanted()
}

// setPorts takes in the system's list. It is called again and again, so it is also what notices a port that is stuck.
func (o *Output) setPorts(listed []drivers.Out) {
	names := outputNames(listed)
	o.change(func() {
		o.listed = listed
		o.names = names
		o.scans++
		if o.stepping && o.now()-o.lastProgress > stuckLimit {
			o.setState(Failed)
		}
	})
}

// outputNames returns the stable name of each port.
func outputNames(listed []drivers.Out) []string {
	var names []string
	for _, port := range listed {
		names = append(names, keyname.StableName(address(port.String(), runtime.GOOS)))
	}
	return names
}

func (o *Output) change(edit func()) {
	o.mutex.Lock()
	edit()
	o.mutex.Unlock()
	select {
	case o.wake <- struct{}{}:
	default: // it has yet to hear of an earlier change
	}
}

// setState tells the sources what is theirs to send. The caller holds the mutex.
func (o *Output) setState(state State) {
	o.state = state
	route := audio.Route{}
	if state == Sending {
		route = audio.Route{Song: o.choice.Accompaniment, Clicks: o.choice.Metronome, Generation: o.generation}
	}
	if state == Sending && o.choice.Lights {
		route.Reserved = 1 << o.choice.LightsChannel
	}
	if route != o.midi.Route() {
		o.midi.SetRoute(route)
	}
}
