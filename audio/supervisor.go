package audio

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/stavefall/stavefall/internal/mono"
	"github.com/stavefall/stavefall/internal/text"
)

// supervisor keeps an Output on the right device with the right buffer. It belongs to one goroutine.
//
// To change either, it opens a second stream beside the one that is playing, lets it warm up on
// silence, and only then hands it the sound. So the only gap is the difference between their latencies.
type supervisor struct {
	output    *Output
	clock     func() time.Duration // stamps the callbacks
	drivers   []connector          // the ones to try; once one has played, only that one
	driver    driver               // nil while there is no connection
	tried     int                  // the index in drivers of the latest one
	hasPlayed bool

	choice  Choice
	buffers buffers
	devices []device
	names   []string                 // of devices
	listDue time.Duration            // when to list them next, or to connect again
	barred  map[string]time.Duration // by barKey, until when a device that failed is not tried again

	playing   *stream
	warming   *stream // is to take over from playing
	draining  *stream // has handed over, and plays what it still holds
	drainedAt time.Duration
	err       error // the latest failure, until a stream is seen to play
}

// systemDefault stands for the default device of a driver that lists none as such.
var systemDefault = device{name: "default", isDefault: true}

func newSupervisor(output *Output, drivers []connector, cache string) *supervisor {
	s := &supervisor{output: output, clock: mono.Now, drivers: drivers, barred: map[string]time.Duration{}}
	s.buffers.load(cache)
	return s
}

// step looks at the player's choice, the devices and the streams, and acts on whatever has changed.
func (s *supervisor) step(now time.Duration) {
	choice := *s.output.choice.Load()
	if choice.Idle {
		s.choice = choice
		s.disconnect()
		return
	}
	defer s.publish()
	if choice != s.choice {
		s.choice = choice
		s.buffers.choose(choice.Buffer)
		clear(s.barred)
		s.listDue = now
	}
	if s.draining != nil && now >= s.drainedAt {
		s.drop(s.draining)
		s.listDue = now // the sink's latency may change with it
	}
	if now >= s.listDue || s.playing != nil && s.playing.idleFor(now) > stallLimit {
		s.list(now)
	}
	if s.driver == nil {
		return
	}
	s.checkWarming(now)
	s.checkPlaying(now)
	s.openWanted(now)
}

// period returns how long to wait before the next step.
func (s *supervisor) period() time.Duration {
	if s.choice.Idle {
		return idlePeriod
	}
	return checkPeriod
}

// list finds what is plugged in, and connects afresh if nothing is open.
func (s *supervisor) list(now time.Duration) {
	s.listDue = now + retryPeriod
	if s.playing == nil && s.warming == nil { // a connection to a server that has died may list nothing, with no error
		s.disconnect()
		s.connect(now)
		return
	}
	if err := s.readDevices(now); err != nil {
		s.disconnect()
		s.err = fmt.Errorf("%w (%w)", errLost, err)
		return
	}
	for _, stream := range []*stream{s.playing, s.warming} {
		switch {
		case stream == nil:
		case s.isPluggedIn(stream.device):
			stream.port.measure()
		default:
			s.drop(stream)
		}
	}
}

// connect takes the first driver that opens a device.
func (s *supervisor) connect(now time.Duration) {
	earlier := s.err
	cause := errors.New("this system has no driver")
	for i, connect := range s.drivers {
		s.tried = i
		s.driver, cause = connect()
		if cause == nil {
			cause = s.readDevices(now)
		}
		if cause == nil {
			s.openWanted(now)
			cause = errors.Unwrap(s.err)
		}
		if s.warming != nil {
			s.err = earlier
			return
		}
		s.disconnect()
	}
	s.listDue = now + retryPeriod
	s.err = earlier
	switch {
	case earlier != nil:
	case s.hasPlayed:
		s.err = fmt.Errorf("%w (%w)", errLost, cause)
	default:
		s.err = fmt.Errorf("no sound device (%w)", cause)
	}
}

func (s *supervisor) readDevices(now time.Duration) error {
	devices, err := s.driver.devices()
	if err != nil {
		return err
	}
	s.listDue = now + s.driver.listPeriod()
	s.devices = devices
	s.names = nil
	for i := range devices {
		name := text.Line(devices[i].name)
		devices[i].name = name
		for n := 2; slices.Contains(s.names, devices[i].name); n++ { // two of one model
			devices[i].name = fmt.Sprintf("%s (%d)", name, n)
		}
		s.names = append(s.names, devices[i].name)
	}
	return nil
}

func (s *supervisor) isPluggedIn(d device) bool {
	return d == systemDefault || slices.ContainsFunc(s.devices, func(listed device) bool { return listed.id == d.id })
}

// checkWarming hands the sound to the new stream once it is ready.
func (s *supervisor) checkWarming(now time.Duration) {
	switch w := s.warming; {
	case w == nil:
	case w.unpaced(now):
		s.fail(w, errUnpaced, Never)
	case w.warm():
		w.port.measure()
		s.drop(s.draining)
		if s.playing != nil {
			s.draining = s.playing
			s.drainedAt = now + s.playing.latency()
		}
		s.playing = w
		s.warming = nil
		s.output.playing.Store(w)
		s.buffers.restart(now)
		s.err = nil
		// If this driver's server is restarted, falling back on another could take the sound card away from it.
		s.drivers = s.drivers[s.tried:][:1]
		s.tried = 0
		s.hasPlayed = true
	case now-w.openedAt > answerLimit:
		s.fail(w, errStalled, now+retryPeriod)
	}
}

// checkPlaying drops a stream that has died, and sizes the buffer by how well it keeps up.
func (s *supervisor) checkPlaying(now time.Duration) {
	switch p := s.playing; {
	case p == nil:
	case p.idleFor(now) > deathLimit:
		s.drop(p)
	case p.unpaced(now):
		s.fail(p, errUnpaced, Never)
	case s.warming == nil:
		s.err = nil
		lost, speed := p.loss(now)
		s.buffers.adapt(now, lost, speed, s.output.silentFor(now))
	}
}

// openWanted starts a stream on the best device that will open, unless there is such a stream already.
func (s *supervisor) openWanted(now time.Duration) {
	for _, d := range s.candidates() {
		if now < s.barred[s.barKey(d)] {
			continue
		}
		suits := func(stream *stream) bool {
			return stream != nil && stream.device.name == d.name && stream.device.isDefault == d.isDefault && stream.buffer == s.buffers.size()
		}
		if suits(s.warming) {
			return
		}
		s.drop(s.warming)
		if suits(s.playing) {
			return
		}
		err := s.open(d, now)
		if err != nil && s.playing != nil && s.playing.device.name == d.name { // a card may allow only one stream
			s.drop(s.draining)
			s.drop(s.playing)
			err = s.open(d, now)
		}
		if err == nil {
			return
		}
		s.err = fmt.Errorf("the sound device %s cannot be opened (%w)", d.name, err)
		s.barred[s.barKey(d)] = now + retryPeriod
	}
}

// candidates returns the chosen device, if it is plugged in, and then the default.
func (s *supervisor) candidates() []device {
	var chosen []device
	usual := systemDefault
	for _, d := range s.devices {
		if d.isDefault {
			usual = d
		}
		if d.name == s.choice.Device {
			d.isDefault = false // the sound stays here even if the system's default moves
			chosen = append(chosen, d)
		}
	}
	return append(chosen, usual)
}

func (s *supervisor) open(d device, now time.Duration) error {
	opened := &stream{device: d, buffer: s.buffers.size(), openedAt: now}
	port, err := s.driver.open(d, opened.buffer, func(out []float32) { s.output.fill(opened, s.clock(), out) })
	if err != nil {
		return err
	}
	opened.port = port
	if err := port.start(); err != nil {
		port.close()
		return err
	}
	s.warming = opened
	return nil
}

// fail drops a stream, and leaves its device alone until a time.
func (s *supervisor) fail(stream *stream, err error, until time.Duration) {
	s.drop(stream)
	s.err = err
	s.barred[s.barKey(stream.device)] = until
}

// barKey tells a device from those of other drivers, which may have the same name.
func (s *supervisor) barKey(d device) string { return s.driver.name() + ": " + d.name }

// drop closes one of the three streams. It does nothing with nil.
func (s *supervisor) drop(stream *stream) {
	switch stream {
	case nil:
		return
	case s.playing:
		s.playing = nil
		s.output.playing.Store(nil)
	case s.warming:
		s.warming = nil
	case s.draining:
		s.draining = nil
	}
	stream.port.close()
}

func (s *supervisor) disconnect() {
	s.drop(s.warming)
	s.drop(s.playing)
	s.drop(s.draining)
	if s.driver != nil {
		s.driver.close()
	}
	s.driver = nil
	s.devices = nil
	s.names = nil
}

// publish tells the output's users how things stand. A stream that is warming up counts as playing,
// unless it follows a failure: a device that fails again and again must not seem to come and go.
func (s *supervisor) publish() {
	status := Status{Devices: s.names, settled: true}
	current := s.playing
	if current == nil && s.err == nil {
		current = s.warming
		status.settled = false
	}
	if current != nil {
		status.Device = current.device.name
		status.Buffer = current.buffer
		status.Driver = s.driver.name()
	} else {
		status.err = cmp.Or(s.err, errLost)
	}
	s.output.status.Store(&status)
}

func (s *supervisor) close() {
	_ = s.buffers.save() // failing that, the next run finds its size again
	s.disconnect()
}
