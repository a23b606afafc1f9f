//go:build linux && cgo

package audio

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gopxl/beep/v2"
	"github.com/gopxl/beep/v2/speaker"

	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/rig"
)

func TestAMissingDeviceIsToldInFewWords(t *testing.T) {
	err := noDevice(errors.New(`oto: ALSA error at snd_pcm_open: "default": Connection refused, "plug:default": Host is down`))
	if err.Error() != "no sound device (Connection refused)" {
		t.Error(err)
	}
}

// pressVariable makes the test program time presses through the output that it names, since a
// process can open the device only once.
const pressVariable = "STAVEFALL_TIME_PRESSES"

func TestMain(m *testing.M) {
	name := os.Getenv(pressVariable)
	if name == "" {
		m.Run()
		return
	}
	if err := timePresses(name); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// BenchmarkPressToSound times from asking for a sound to its arrival on a null sink's monitor.
func BenchmarkPressToSound(b *testing.B) {
	for _, name := range []string{"stavefall", "speaker"} {
		b.Run(name, func(b *testing.B) {
			r := rig.New(b)
			r.StartSound()
			r.Env = append(r.Env, pressVariable+"="+name)
			var delays []time.Duration
			for b.Loop() {
				for field := range strings.FieldsSeq(r.Run(must.Get(os.Executable())(b))) {
					delays = append(delays, must.Get(time.ParseDuration(field))(b))
				}
			}
			slices.Sort(delays)
			b.ReportMetric(1000*delays[len(delays)/2].Seconds(), "median-ms")
			b.ReportMetric(1000*delays[len(delays)*95/100].Seconds(), "p95-ms")
		})
	}
}

// timePresses prints the delay of each of a run of clicks.
func timePresses(name string) error {
	runtime.GOMAXPROCS(8) // as the game does
	monitor := exec.Command("parec", "-d", "out.monitor", "--raw", "--format=float32le",
		"--rate=48000", "--channels=1", "--latency-msec=1")
	recording, err := monitor.StdoutPipe()
	if err != nil {
		return err
	}
	if err := monitor.Start(); err != nil {
		return err
	}
	defer monitor.Process.Kill() //nolint:errcheck // it ends with the server in any case
	heard := make(chan time.Time, 1)
	go listen(bufio.NewReader(recording), heard)
	press := func(sound beep.Streamer) { speaker.Play(sound) }
	if name == "speaker" {
		err = speaker.Init(Rate, 2048)
	} else {
		transport := NewTransport()
		press = transport.PlayEffect
		err = OpenOutput(transport, "").openErr
	}
	time.Sleep(2500 * time.Millisecond) // an idle null sink sleeps for two seconds at a time
	for i := 0; i < 40 && err == nil; i++ {
		time.Sleep(time.Duration(60_000+i*1237) * time.Microsecond)
		pressed := time.Now()
		press(beep.Take(48, constant(0.5, 0.5)))
		select {
		case at := <-heard:
			fmt.Println(at.Sub(pressed))
		case <-time.After(5 * time.Second):
			err = errors.New("a press was never heard")
		}
	}
	return err
}

// listen sends the time of each click in a recording.
func listen(recording io.Reader, heard chan<- time.Time) {
	var point [4]byte
	for sinceLoud := 0; ; sinceLoud++ {
		if _, err := io.ReadFull(recording, point[:]); err != nil {
			return
		}
		if math.Float32frombits(binary.LittleEndian.Uint32(point[:])) > 0.1 {
			if sinceLoud > Rate/20 {
				heard <- time.Now()
			}
			sinceLoud = 0
		}
	}
}
