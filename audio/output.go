package audio

import (
	"errors"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gopxl/beep/v2"

	"github.com/stavefall/stavefall/internal/mono"
)

// The times and limits by which the output keeps in step with its device.
const (
	answerLimit = 3 * time.Second        // for a device to open, to start playing or to close
	stallLimit  = 200 * time.Millisecond // a device that asks for nothing this long has stalled: the pump stands in
	deathLimit  = time.Second            // after a stall this long, the device is opened again
	retryPeriod = 2 * time.Second        // between attempts on a driver or a device that has failed
	checkPeriod = 50 * time.Millisecond  // between the supervisor's steps
	idlePeriod  = 2 * time.Second        // the same, while the Choice is Idle
	pumpPeriod  = 10 * time.Millisecond  // between the pump's pulls, which is how late it may apply a command

	fillTime   = 30 * time.Millisecond  // after its first callback, a stream is still filling its buffer
	warmUpTime = 50 * time.Millisecond  // after that, it plays silence while its clock is found
	settleTime = 250 * time.Millisecond // for a stream's clock to be right again after a start, a gap or a change of latency

	maxDrift         = 0.002                  // how far a working device's speed may be from the monotonic clock's
	maxSlip          = 5 * time.Millisecond   // a device that slips further is brought back to the song's clock, with a click
	maxSlipWhenUpset = 300 * time.Microsecond // likewise just after a gap in the sound, where one more click does no harm
	maxCatchUp       = time.Second            // a longer gap means that the program was frozen, and is not made up for
	automaticLoss    = 3 * time.Millisecond   // a device that falls this far behind gets a larger buffer
	chosenLoss       = 20 * time.Millisecond  // likewise, where the player has chosen the buffer
	maxGain          = 500 * time.Millisecond // a device that gets this far ahead does not play in real time
	slowSpeed        = 0.9                    // a device that is slower than this needs a much larger buffer
	timeToShrink     = 30 * time.Second       // this long with no dropout earns a smaller buffer
	silenceToShrink  = time.Second            // which is tried once nothing has sounded for this long

	// calibratedLatency is the part of PulseAudio's and PipeWire's latency that the clock leaves to the
	// player's sound offset. Offsets that players have stored include it, so it cannot be counted twice.
	calibratedLatency = 3 * time.Millisecond
)

var (
	errNoAnswer = errors.New("the sound device does not answer")
	errStalled  = errors.New("the sound device stopped asking for sound")
	errLost     = errors.New("the sound device is gone")
	errUnpaced  = errors.New("the sound device does not play in real time")
)

// Choice is where and how the player wants the sound played. The zero Choice leaves both to the game.
type Choice struct {
	// Device is a name from Status.Devices. While it is empty or not plugged in, the system's default plays.
	Device string
	// Buffer is the size to start with, in frames, or 0 for the smallest that works.
	// Any buffer grows if the device falls behind with it.
	Buffer int
	// Idle says that nobody is listening. The device is then closed, because even a large buffer's callbacks
	// cost a few percent of a core. Time passes as ever, and Status stays as it was.
	Idle bool
}

// Status says what an Output is playing on.
type Status struct {
	Device  string   // its name; empty while there is none
	Driver  string   // such as PulseAudio or WASAPI
	Buffer  int      // frames
	Devices []string // all that are plugged in. The list is never changed in place

	err     error // why there is no device
	settled bool  // the device is playing, or has failed
}

// Output plays a streamer on a sound device, and is the Clock of that sound. It follows devices as they
// come and go, and keeps the buffer as small as the machine allows. Through all of that, and with no device
// at all, the streamer is pulled in step with the monotonic clock, so a song neither freezes nor changes speed.
//
// Its methods may be called from any goroutine.
type Output struct {
	timeline
	choice  atomic.Pointer[Choice]
	status  atomic.Pointer[Status]
	playing atomic.Pointer[stream] // the one that is given the sound; any other is given silence

	chosen          chan struct{} // wakes the supervisor
	closing, closed chan struct{}
	closeOnce       sync.Once
}

// OpenOutput starts to play streamer, which must never end, on the system's default device. Err tells whether
// it can be heard. The size of buffer that suits the machine is saved in the folder cache, unless that is empty.
func OpenOutput(streamer beep.Streamer, cache string) *Output {
	return OpenChosenOutput(streamer, cache, Choice{})
}

// OpenChosenOutput is like OpenOutput, but starts with a choice of device and buffer.
func OpenChosenOutput(streamer beep.Streamer, cache string, choice Choice) *Output {
	return openOutput(streamer, cache, choice, systemDrivers())
}

func openOutput(streamer beep.Streamer, cache string, choice Choice, drivers []connector) *Output {
	o := newOutput(streamer, choice, mono.Now())
	opened := make(chan struct{})
	go o.pump()
	go o.supervise(newSupervisor(o, drivers, cache), opened)
	awaitAnswer(opened)
	return o
}

func newOutput(streamer beep.Streamer, choice Choice, now time.Duration) *Output {
	o := &Output{chosen: make(chan struct{}, 1), closing: make(chan struct{}), closed: make(chan struct{})}
	o.start(streamer, now)
	o.choice.Store(&choice)
	o.status.Store(&Status{err: errNoAnswer, settled: true})
	return o
}

// Choose moves the sound to another device or buffer. It returns at once, and Status tells when that is done.
func (o *Output) Choose(choice Choice) {
	o.choice.Store(&choice)
	select {
	case o.chosen <- struct{}{}:
	default: // it has yet to hear of an earlier choice
	}
}

// Status returns what the output is playing on now.
func (o *Output) Status() Status { return *o.status.Load() }

// Settle waits until the first device has started to play or has failed, so that Latency and Err are known.
func (o *Output) Settle() {
	deadline := mono.Now() + answerLimit + retryPeriod
	for !o.Status().settled && mono.Now() < deadline {
		time.Sleep(pumpPeriod)
	}
}

// Latency returns the time from rendering a sound to hearing it, as far as the game can know.
// It is 0 while no device is playing.
func (o *Output) Latency() time.Duration {
	if s := o.playing.Load(); s != nil {
		return s.latency()
	}
	return 0
}

// Err returns why nothing can be heard now, or nil.
func (o *Output) Err() error { return o.errAt(mono.Now()) }

func (o *Output) errAt(now time.Duration) error {
	// The supervisor cannot tell of a server that is frozen, because it is then waiting for that server.
	if s := o.playing.Load(); s != nil && s.idleFor(now) > 2*deathLimit {
		return errStalled
	}
	return o.Status().err
}

// Close stops the sound, and saves the size of buffer for the next run. It may be called again.
func (o *Output) Close() {
	o.closeOnce.Do(func() { close(o.closing) })
	awaitAnswer(o.closed)
}

// awaitAnswer waits for a channel to be closed, but not for ever: any call of a frozen sound server blocks.
func awaitAnswer(done <-chan struct{}) {
	select {
	case <-done:
	case <-time.After(answerLimit):
	}
}

// supervise makes every call of the driver. It closes opened after its first attempt to open a device.
func (o *Output) supervise(s *supervisor, opened chan<- struct{}) {
	runtime.LockOSThread() // Windows ties the driver's COM objects to the thread that made them
	defer runtime.UnlockOSThread()
	defer close(o.closed)
	defer s.close()
	s.step(mono.Now())
	close(opened)
	for o.sleep(s.period(), o.chosen) {
		s.step(mono.Now())
	}
}

// pump stands in for a device that is missing or has stalled.
func (o *Output) pump() {
	for period := pumpPeriod; o.sleep(period, nil); {
		period = o.pumpAt(mono.Now())
	}
}

// pumpAt throws away the sound that a device would have taken by now, unless one is taking it.
// It returns how soon it should be called again.
func (o *Output) pumpAt(now time.Duration) time.Duration {
	if s := o.playing.Load(); s != nil && s.idleFor(now) < stallLimit {
		return stallLimit / 2
	}
	o.discardUntil(now + pumpPeriod)
	if o.choice.Load().Idle {
		return stallLimit / 2
	}
	return pumpPeriod
}

// sleep waits for a while or until it is woken, and reports whether the output is still open.
func (o *Output) sleep(d time.Duration, wake <-chan struct{}) bool {
	select {
	case <-o.closing:
		return false
	case <-wake:
		return true
	case <-time.After(d):
		return true
	}
}

// fill is the sound callback of every stream. Its buffer holds left and right samples in turn, and starts silent.
func (o *Output) fill(s *stream, now time.Duration, out []float32) {
	audibleAt := s.observe(now, len(out)/2)
	if o.playing.Load() != s {
		s.upsetAt = now // it will have to be brought in step
		return
	}
	tolerated := maxSlip
	if now-s.upsetAt < settleTime {
		tolerated = maxSlipWhenUpset
	}
	o.timeline.fill(now, audibleAt, tolerated, out)
}
