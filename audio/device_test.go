//go:build linux && cgo

package audio

import (
	"bufio"
	"encoding/binary"
	"io"
	"math"
	"runtime"
	"slices"
	"strconv"
	"sync/atomic"
	"testing"
	"time"

	"github.com/gopxl/beep/v2"

	"github.com/stavefall/stavefall/internal/mono"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/rig"
)

// servers are the real ways to play that are tried. Through ALSA, a buffer below PipeWire's quantum plays slowly.
var servers = []struct {
	name   string
	start  func(*rig.Rig)
	driver int // in systemDrivers
}{
	{"PulseAudio", startPulseAudio, 0},
	{"PipeWire", startPipeWire, 0},
	{"ALSA-on-PulseAudio", startPulseAudio, 1},
	{"ALSA-on-PipeWire", startPipeWire, 1},
}

func startPulseAudio(r *rig.Rig) { r.StartSound() }
func startPipeWire(r *rig.Rig)   { r.StartPipeWire(1024) }

// studio is a private sound server, and an output that plays on it.
type studio struct {
	*rig.Rig
	t         testing.TB
	transport *Transport
	output    *Output
}

func newStudio(t testing.TB, startServer func(*rig.Rig)) *studio {
	s := &studio{Rig: rig.New(t), t: t, transport: NewTransport()}
	startServer(s.Rig)
	s.Enter()
	threads := runtime.GOMAXPROCS(8) // as the game does
	t.Cleanup(func() { runtime.GOMAXPROCS(threads) })
	return s
}

func (s *studio) open(choice Choice, drivers []connector) {
	s.output = openOutput(s.transport, "", choice, drivers)
	s.t.Cleanup(s.output.Close)
}

// listen returns the times at which clicks arrive on a sink's monitor.
func (s *studio) listen(sink string) <-chan time.Duration {
	monitor := s.Command("parec", "-d", sink+".monitor", "--raw", "--format=float32le", "--rate=48000", "--channels=1", "--latency-msec=1")
	recording := bufio.NewReader(must.Get(monitor.StdoutPipe())(s.t))
	s.Start(monitor)
	must.Get(recording.Peek(1))(s.t) // an idle null sink sleeps for up to two seconds
	clicks := make(chan time.Duration, 1000)
	go func() {
		var point [4]byte
		for sinceLoud := Rate; ; sinceLoud++ {
			if _, err := io.ReadFull(recording, point[:]); err != nil {
				return
			}
			if math.Float32frombits(binary.LittleEndian.Uint32(point[:])) > 0.1 {
				if sinceLoud > Rate/50 {
					clicks <- mono.Now()
				}
				sinceLoud = 0
			}
		}
	}()
	return clicks
}

// click sounds a click, and returns how long it took to arrive, if it did. A dropout may swallow it.
func (s *studio) click(clicks <-chan time.Duration) (delay time.Duration, heard bool) {
	pressed := mono.Now()
	s.transport.PlayEffect(beep.Take(48, constant(0.5, 0.5)))
	for timeout := time.After(500 * ms); ; {
		select {
		case at := <-clicks:
			if at > pressed {
				return at - pressed, true
			}
		case <-timeout:
			return 0, false
		}
	}
}

func (s *studio) awaitSound(clicks <-chan time.Duration) {
	s.Await("a click", func() bool {
		_, heard := s.click(clicks)
		return heard
	})
}

func (s *studio) awaitDevice(name string) {
	s.Await("the sound to move to "+name, func() bool { return s.output.Status().Device == name && s.output.Latency() > 0 })
}

// occupyCores keeps every core busy with other programs until the test ends.
func (s *studio) occupyCores() {
	for range runtime.NumCPU() {
		s.Start(s.Command("sh", "-c", "while :; do :; done"))
	}
}

// The tests on real servers wait for what must happen, however long that takes. How soon it happens is
// tested in simulated time, and measured by the benchmarks.

func TestEachRealServerComesToTakeSoundAtTheRightSpeed(t *testing.T) {
	for _, server := range servers {
		t.Run(server.name, func(t *testing.T) {
			s := newStudio(t, server.start)
			clicks := s.listen("out")
			s.open(Choice{}, systemDrivers()[server.driver:][:1])
			s.awaitSound(clicks)
			s.Await("half a second at the right speed", func() bool {
				playing := s.output.playing.Load()
				if playing == nil {
					return false
				}
				lead := playing.pace.taken(0)
				dry := playing.dry.Load()
				time.Sleep(500 * ms)
				lost := max((playing.pace.taken(0) - lead).Abs(), time.Duration(playing.dry.Load()-dry))
				return playing.idleFor(mono.Now()) < stallLimit && lost < 10*ms
			})
		})
	}
}

func TestTheSoundMovesBetweenRealSinksAndOutlivesItsServer(t *testing.T) {
	var server *rig.Process
	s := newStudio(t, func(r *rig.Rig) { server = r.StartSound() })
	s.open(Choice{Device: "Headphones", Buffer: 2048}, systemDrivers())
	s.awaitDevice("Null Output")

	unplug := s.PlugSink("Headphones")
	s.awaitDevice("Headphones")
	s.awaitSound(s.listen("Headphones"))
	if latency := s.output.Latency(); latency != 0 && latency < Duration(1500) { // its samples are 16-bit, which splits the callbacks
		t.Errorf("a buffer of 2,048 frames has a latency of %v", latency)
	}
	unplug()
	s.awaitDevice("Null Output")

	s.PlugSink("Screen")
	s.Run("pactl", "set-default-sink", "Screen")
	s.awaitDevice("Screen")
	if names := s.output.Status().Devices; !slices.Equal(names, []string{"Null Output", "Screen"}) {
		t.Errorf("the devices are %q", names)
	}

	must.Do(t, server.Process.Kill())
	s.Await("the loss to be noticed", func() bool { return s.output.Err() != nil })
	s.StartSound()
	s.awaitDevice("Null Output")
}

// BenchmarkPressToSound times from asking for a sound to its arrival on a null sink's monitor.
func BenchmarkPressToSound(b *testing.B) {
	for _, buffer := range []int{0, 512, 2048} {
		name := "stavefall"
		if buffer > 0 {
			name += "-" + strconv.Itoa(buffer)
		}
		b.Run(name, func(b *testing.B) {
			s := newStudio(b, startPulseAudio)
			clicks := s.listen("out")
			s.open(Choice{Buffer: buffer}, systemDrivers())
			s.awaitSound(clicks)
			var delays []time.Duration
			for b.Loop() {
				for i := range 40 {
					time.Sleep(time.Duration(60_000+i*1237) * time.Microsecond)
					if delay, heard := s.click(clicks); heard {
						delays = append(delays, delay)
					}
				}
			}
			slices.Sort(delays)
			b.ReportMetric(1000*delays[len(delays)/2].Seconds(), "median-ms")
			b.ReportMetric(1000*delays[len(delays)*95/100].Seconds(), "p95-ms")
			b.ReportMetric(float64(40*b.N-len(delays)), "unheard")
			b.ReportMetric(float64(s.output.Status().Buffer), "frames")
		})
	}
}

// ticker is a streamer with a click in the middle of each tickPeriod. It can hold up its caller once.
type ticker struct {
	frames atomic.Int64
	stall  atomic.Int64 // for how long
}

const tickPeriod = 250 * ms

func (t *ticker) Stream(out [][2]float64) (int, bool) {
	time.Sleep(time.Duration(t.stall.Swap(0)))
	first := t.frames.Add(int64(len(out))) - int64(len(out))
	for i := range out {
		out[i] = [2]float64{}
		if (first+int64(i)+Frames(tickPeriod/2))%Frames(tickPeriod) < 48 {
			out[i] = [2]float64{0.5, 0.5}
		}
	}
	return len(out), true
}

func (*ticker) Err() error { return nil }

// BenchmarkKeepTime plays a click four times a second on each real server, for four seconds. It reports the
// speed at which the song went, how many clicks reached the sink's monitor, and the buffer that it came to.
// Then it holds up the callback to make a dropout, and times how soon a larger buffer is playing.
func BenchmarkKeepTime(b *testing.B) {
	const length, dropout = 4 * time.Second, 120 * ms
	for _, server := range servers {
		for _, load := range []string{"idle", "busy"} {
			b.Run(server.name+"/"+load, func(b *testing.B) {
				s := newStudio(b, server.start)
				clicks := s.listen("out")
				if load == "busy" {
					s.occupyCores()
				}
				for b.Loop() {
					for len(clicks) > 0 {
						<-clicks
					}
					var sound ticker
					start := mono.Now()
					output := openOutput(&sound, "", Choice{}, systemDrivers()[server.driver:][:1])
					time.Sleep(start + length - mono.Now())
					b.ReportMetric(float64(Duration(sound.frames.Load())-output.Latency())/float64(mono.Now()-start-pumpPeriod), "speed")
					b.ReportMetric(float64(len(clicks)), "clicks-of-16")
					buffer := output.Status().Buffer
					b.ReportMetric(float64(buffer), "frames")

					if buffer < slices.Max(bufferSteps[:]) {
						sound.stall.Store(int64(dropout))
						start = mono.Now()
						s.Await("a larger buffer", func() bool { return output.Status().Buffer > buffer })
						b.ReportMetric((mono.Now() - start).Seconds(), "s-to-grow")
					}
					output.Close()
				}
			})
		}
	}
}
