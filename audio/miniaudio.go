//go:build cgo

package audio

import (
	"bytes"
	"fmt"
	"runtime"
	"strings"
	"sync/atomic"
	"time"
	"unsafe"

	"github.com/gen2brain/malgo"
)

// backend is one of miniaudio's ways to play sound, and how it spends a buffer.
type backend struct {
	id         malgo.Backend
	name       string
	listPeriod time.Duration
	queueing   queueing
}

// queueing is how a backend holds sound between the callback and the speaker.
type queueing int

const (
	inRing    queueing = iota // in a ring of periods, for which one more period waits
	inHalves                  // in one period that is playing, while the next is written
	onAServer                 // in PulseAudio or PipeWire, which takes the period as its whole latency
)

// backends lists the backends of each system, best first. PipeWire serves PulseAudio's clients.
var backends = map[string][]backend{
	"linux":   {{malgo.BackendPulseaudio, "PulseAudio", 250 * time.Millisecond, onAServer}, {malgo.BackendAlsa, "ALSA", 2 * time.Second, inRing}},
	"windows": {{malgo.BackendWasapi, "WASAPI", 500 * time.Millisecond, inRing}, {malgo.BackendWinmm, "WinMM", 2 * time.Second, inRing}},
	"darwin":  {{malgo.BackendCoreaudio, "Core Audio", 500 * time.Millisecond, inHalves}},
}

// serverPeriods only limits how far a server may lengthen the buffer by itself, as PipeWire does to fit its quantum.
// miniaudio reports the period as a whole fraction of that limit, so more of them also make its report exact.
const serverPeriods = 128

func systemDrivers() []connector {
	var connectors []connector
	for _, b := range backends[runtime.GOOS] {
		connectors = append(connectors, b.connect)
	}
	return connectors
}

// miniaudio is a driver for one backend.
type miniaudio struct {
	backend backend
	context *malgo.AllocatedContext
	server  *pulseServer           // nil unless there is one that answers
	granted atomic.Pointer[layout] // of the latest device to be opened
}

func (b backend) connect() (driver, error) {
	quietDriver()
	m := &miniaudio{backend: b}
	config := malgo.ContextConfig{ThreadPriority: malgo.ThreadPriorityRealtime} // where the system allows it
	context, err := malgo.InitContext([]malgo.Backend{b.id}, config, m.readLog)
	if err != nil {
		return nil, m.explain(err)
	}
	m.context = context
	if b.queueing == onAServer {
		m.server = dialPulse()
	}
	return m, nil
}

// readLog picks out the size of buffer that a device was really given, which malgo tells in no other way.
func (m *miniaudio) readLog(message string) {
	var granted layout
	if _, err := fmt.Sscanf(strings.TrimSpace(message), "Buffer Size: %d*%d", &granted.period, &granted.periods); err == nil {
		m.granted.Store(&granted)
	}
}

func (m *miniaudio) explain(err error) error {
	return fmt.Errorf("%s: %s", m.backend.name, strings.TrimPrefix(err.Error(), "miniaudio: "))
}

func (m *miniaudio) name() string { return m.backend.name }

func (m *miniaudio) listPeriod() time.Duration { return m.backend.listPeriod }

func (m *miniaudio) devices() ([]device, error) {
	infos, err := m.context.Devices(malgo.Playback)
	if err != nil {
		return nil, m.explain(err)
	}
	devices := make([]device, len(infos))
	for i, info := range infos {
		devices[i] = device{name: info.Name(), id: string(bytes.TrimRight(info.ID[:], "\x00")), isDefault: info.IsDefault != 0}
	}
	return devices, nil
}

func (m *miniaudio) open(d device, buffer int, fill func(out []float32)) (port, error) {
	config := malgo.DefaultDeviceConfig(malgo.Playback)
	config.SampleRate = Rate
	config.Playback.Format = malgo.FormatF32
	config.Playback.Channels = 2
	config.NoFixedSizedCallback = 1 // callbacks of one size would need another buffer, and hide the driver's timing
	config.Alsa.NoMMap = 1          // which ALSA's plugins for sound servers do not have
	config.Pulse.StreamNamePlayback = "Stavefall"
	asked := m.backend.queueing.layout(int64(buffer))
	config.PeriodSizeInFrames = uint32(asked.period)
	config.Periods = uint32(asked.periods)
	if !d.isDefault { // the default is opened as such, so that the system's mixer can still move the sound
		id := new(malgo.DeviceID)
		copy(id[:], d.id)
		var pinner runtime.Pinner
		pinner.Pin(id)
		defer pinner.Unpin()
		config.Playback.DeviceID = unsafe.Pointer(id)
	}

	m.granted.Store(&asked)
	opened, err := malgo.InitDevice(m.context.Context, config, malgo.DeviceCallbacks{Data: func(out, _ []byte, frames uint32) {
		if frames > 0 {
			fill(unsafe.Slice((*float32)(unsafe.Pointer(&out[0])), 2*frames))
		}
	}})
	if err != nil {
		return nil, m.explain(err)
	}
	p := &miniaudioPort{driver: m, opened: opened, id: d.id, layout: *m.granted.Load()}
	p.measure()
	return p, nil
}

func (m *miniaudio) close() {
	m.server.close()
	_ = m.context.Uninit() // it fails only for a context that was never made
	m.context.Free()
}

// layout is how a buffer is divided: into so many periods of so many frames.
type layout struct{ period, periods int64 }

// layout returns the periods that make a buffer of so many frames in all.
func (q queueing) layout(buffer int64) layout {
	switch q {
	case onAServer:
		return layout{period: buffer, periods: serverPeriods}
	case inHalves:
		return layout{period: buffer / 2, periods: 2}
	}
	period := min(buffer/4, longestCallback)
	return layout{period: period, periods: buffer/period - 1}
}

type miniaudioPort struct {
	driver      *miniaudio
	opened      *malgo.Device
	id          string
	layout      layout
	sinkLatency atomic.Int64 // as the server last told it; 0 if it does not
}

func (p *miniaudioPort) start() error {
	if err := p.opened.Start(); err != nil {
		return p.driver.explain(err)
	}
	return nil
}

func (p *miniaudioPort) queue(cycle int) queue {
	switch p.driver.backend.queueing {
	case onAServer:
		return queueOnServer(p.layout.period, int64(cycle), time.Duration(p.sinkLatency.Load()))
	case inHalves:
		return queue{reserve: Duration(int64(2 * cycle))}
	}
	return queue{reserve: Duration(p.layout.period * p.layout.periods), beyond: Duration(min(p.layout.period, longestCallback))}
}

func (p *miniaudioPort) measure() {
	if latency, ok := p.driver.server.sinkLatency(p.id); ok {
		p.sinkLatency.Store(int64(latency))
	}
}

func (p *miniaudioPort) close() {
	// Uninit alone does not wake the device's thread, and so never returns if the device has been unplugged.
	_ = p.opened.Stop() // which fails for such a device, and stops the thread all the same
	p.opened.Uninit()
}
