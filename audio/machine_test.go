package audio

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/gopxl/beep/v2"
)

const ms = time.Millisecond

// counter is a streamer whose left sample is its frame's number, counted from 1. Its right one is the negative of that.
type counter struct {
	frames int
	muted  bool
}

func (c *counter) Stream(out [][2]float64) (int, bool) {
	for i := range out {
		c.frames++
		out[i] = [2]float64{float64(c.frames), -float64(c.frames)}
	}
	if c.muted {
		clear(out)
	}
	return len(out), true
}

func (*counter) Err() error { return nil }

// machine is a driver, its devices and an Output on them, all in simulated time.
type machine struct {
	*Output
	t          *testing.T
	supervisor *supervisor
	sound      counter
	random     *rand.Rand

	now, pumpDue, stepDue time.Duration
	ports                 []*pretendPort // those that are open

	plugged   []string // the first is the default
	down      bool     // the server has died
	exclusive bool     // a device takes only one stream
	quantum   int      // the fewest frames that a device plays in a cycle
	speed     float64  // of the devices' own clocks
	jitter    time.Duration
	overflows bool // a device takes a whole cycle, even if that is more than its buffer
	starved   bool // no callback gets to run

	heard   int           // the number of the latest frame that a device has played
	heardAt time.Duration // and when
	heardOn string
	played  int // how many frames of the streamer have been heard
}

func newMachine(t *testing.T, cache string, choice Choice) *machine {
	m := &machine{t: t, now: time.Second, plugged: []string{"Speakers"}, speed: 1, random: rand.New(rand.NewPCG(3, 3))}
	m.Output = newOutput(&m.sound, choice, m.now)
	m.supervisor = newSupervisor(m.Output, []connector{m.connect}, cache)
	m.supervisor.clock = func() time.Duration { return m.now }
	return m
}

func (m *machine) run(length time.Duration) {
	for end := m.now + length; m.now < end; m.now += 100 * time.Microsecond {
		for _, p := range m.ports {
			p.tick()
		}
		if m.now >= m.stepDue {
			m.supervisor.step(m.now)
			m.stepDue = m.now + checkPeriod
		}
		if m.now >= m.pumpDue {
			m.pumpDue = m.now + m.pumpAt(m.now)
		}
	}
}

// starve keeps the callbacks from running for a while, and then runs on for a second.
func (m *machine) starve(length time.Duration) {
	m.starved = true
	m.run(length)
	m.starved = false
	m.run(time.Second)
}

// lead returns how far the song is ahead of the monotonic clock, which is constant at the right speed.
func (m *machine) lead() time.Duration { return m.Heard(0) }

// expect checks where the sound is playing, and that the clock tells what is heard there.
func (m *machine) expect(device string, buffer int) {
	m.t.Helper()
	status := m.Status()
	if status.Device != device || m.heardOn != device || status.Buffer != buffer || m.errAt(m.now) != nil || len(m.ports) != 1 {
		m.t.Fatalf("the status is %+v, with %d streams and sound on %q; want %s with %d frames", status, len(m.ports), m.heardOn, device, buffer)
	}
	if off := m.Heard(m.heardAt) - Duration(int64(m.heard-1)); off.Abs() > 300*time.Microsecond || m.now-m.heardAt > 100*ms {
		m.t.Errorf("the clock is off by %v, and the last sound was %v ago", off, m.now-m.heardAt)
	}
}

var errRefused = errors.New("refused")

func (m *machine) connect() (driver, error) {
	if m.down {
		return nil, errRefused
	}
	return pretendDriver{m}, nil
}

type pretendDriver struct{ m *machine }

func (pretendDriver) name() string              { return "Pretend" }
func (pretendDriver) listPeriod() time.Duration { return 250 * ms }
func (pretendDriver) close()                    {}

func (d pretendDriver) devices() ([]device, error) {
	if d.m.down {
		return nil, errRefused
	}
	var devices []device
	for i, name := range d.m.plugged {
		devices = append(devices, device{name: name, id: name, isDefault: i == 0})
	}
	return devices, nil
}

func (d pretendDriver) open(chosen device, buffer int, fill func([]float32)) (port, error) {
	if !slices.Contains(d.m.plugged, chosen.id) || chosen.id == "Busy" || d.m.exclusive && len(d.m.ports) > 0 {
		return nil, errRefused
	}
	return &pretendPort{m: d.m, name: chosen.id, buffer: buffer, fill: fill}, nil
}

// pretendPort plays a cycle of frames at even times, with silence for any that it lacks, and then asks to be topped up.
type pretendPort struct {
	m        *machine
	name     string
	buffer   int
	fill     func([]float32)
	waiting  []float32
	cycleDue time.Duration
	callDue  time.Duration
}

func (p *pretendPort) cycle() int { return max(p.buffer/4, p.m.quantum) }

func (p *pretendPort) start() error {
	p.m.ports = append(p.m.ports, p)
	p.cycleDue = p.m.now + ms
	p.topUp()
	return nil
}

func (p *pretendPort) tick() {
	m := p.m
	if m.down || !slices.Contains(m.plugged, p.name) {
		return
	}
	for m.now >= p.cycleDue {
		playing := p.waiting[:min(2*p.cycle(), len(p.waiting))]
		p.waiting = p.waiting[len(playing):]
		for i := 0; i < len(playing); i += 2 {
			p.hear(playing[i], playing[i+1], p.cycleDue+Duration(int64(i/2)))
		}
		if excess := p.cycle() - p.buffer; m.overflows && excess > 0 {
			p.fill(make([]float32, 2*excess))
		}
		p.callDue = p.cycleDue + time.Duration(m.random.Float64()*float64(m.jitter))
		p.cycleDue += time.Duration(float64(Duration(int64(p.cycle()))) / m.speed)
	}
	if !m.starved && m.now >= p.callDue {
		p.topUp()
	}
}

func (p *pretendPort) hear(left, right float32, at time.Duration) {
	if left != -right {
		p.m.t.Fatalf("a frame has %v on the left and %v on the right", left, right)
	}
	if left > 0 {
		p.m.heard = int(left)
		p.m.heardAt = at
		p.m.heardOn = p.name
		p.m.played++
	}
}

func (p *pretendPort) topUp() {
	if room := 2*p.buffer - len(p.waiting); room > 0 {
		out := make([]float32, room)
		p.fill(out)
		p.waiting = append(p.waiting, out...)
	}
}

func (p *pretendPort) queue(int) queue {
	return queue{reserve: Duration(int64(p.buffer)), beyond: Duration(int64(p.cycle()))}
}

func (*pretendPort) measure() {}

func (p *pretendPort) close() {
	p.m.ports = slices.DeleteFunc(p.m.ports, func(open *pretendPort) bool { return open == p })
}

// evenCallback returns the sound callback of a device that takes so many frames at a time, each time on the dot.
func evenCallback(streamer beep.Streamer, frames int) func() {
	output := newOutput(streamer, Choice{}, 0)
	s := &stream{port: &pretendPort{m: &machine{}, buffer: frames}}
	out := make([]float32, 2*frames)
	callback := func() { output.fill(s, Duration(s.taken), out) }
	for !s.warm() {
		callback()
	}
	output.playing.Store(s)
	return callback
}
