package ports

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/internal/mono"
	"github.com/stavefall/stavefall/internal/testkit/loopback"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/rig"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
)

// startOutput starts an output in real time, and waits until it has opened the instrument's port.
func startOutput(t testing.TB, transport *audio.Transport, clock audio.Clock, piano *loopback.Instrument) (output *Output, stop func()) {
	output = NewOutput(transport.MIDI(), mono.Now)
	output.Choose(Choice{Port: loopback.Name, Accompaniment: true, Lights: true, LightsChannel: 15})
	output.setPorts(must.Get(piano.Outs())(t))
	stop = output.Start(clock)
	await(t, func() bool { return output.Status().State == Sending })
	return output, stop
}

func await(t testing.TB, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(ms) {
		if time.Now().After(deadline) {
			t.Fatal("gave up waiting")
		}
	}
}

// stoppedClock has heard the first millisecond, and no more.
type stoppedClock struct{}

func (stoppedClock) Heard(time.Duration) time.Duration { return ms }

func TestStoppingEndsTheNotesAndTheLights(t *testing.T) {
	transport := audio.NewTransport()
	piano := loopback.New(mono.Now)
	output, stop := startOutput(t, transport, stoppedClock{}, piano)
	output.Light(Lights{70: true})
	transport.Load(soundOf(t, scale()))
	transport.SendMIDI()
	transport.Play(0)
	transport.Stream(make([][2]float64, 100))
	await(t, func() bool { return len(piano.Sounding()) == 2 })
	stop()
	await(t, piano.Silent)
}

func TestAPortThatNeverAnswersHoldsUpNeitherTheSoundNorTheGameNorTheExit(t *testing.T) {
	transport := audio.NewTransport()
	piano := loopback.New(mono.Now)
	stuck := make(chan struct{})
	answer := make(chan struct{})
	defer close(answer)
	piano.BeforeSend = func() {
		piano.BeforeSend = nil
		close(stuck)
		<-answer
	}
	output, stop := startOutput(t, transport, stoppedClock{}, piano)
	output.Light(Lights{70: true})
	<-stuck

	transport.Load(soundOf(t, scale()))
	transport.SendMIDI()
	block := make([][2]float64, 64)
	allocations := testing.AllocsPerRun(1000, func() { // which writes more than the queue holds
		transport.Play(0)
		transport.Stream(block)
	})
	output.Light(Lights{})
	output.Choose(Choice{})
	stop()
	if overflowed := transport.MIDI().Overflowed(); allocations > 0 || !overflowed {
		t.Errorf("the sound made %v allocations for each block; it filled the queue: %v", allocations, overflowed)
	}
}

// BenchmarkOutputTiming plays ten seconds of four-note chords in real time, with the sound on a private server or
// on no device. It reports how far from the moment that the sound's clock gives it each note reaches a loopback port.
func BenchmarkOutputTiming(b *testing.B) {
	for _, server := range []string{"PulseAudio", "none"} {
		b.Run(server, func(b *testing.B) {
			r := rig.New(b)
			for _, variable := range r.Env {
				if name, value, _ := strings.Cut(variable, "="); name != "" {
					b.Setenv(name, value)
				}
			}
			if server != "none" {
				r.StartSound()
			}
			measureTiming(b, server != "none")
		})
	}
}

func measureTiming(b *testing.B, audible bool) {
	const step = 37 * ms // which keeps no time with any buffer
	line := func(pitch uint8) []uint8 { return slices.Repeat([]uint8{pitch}, int(10*time.Second/step)) }
	piece := sketch.Song(sketch.Line(step, line(48)...), sketch.Line(step, line(55)...), sketch.Line(step, line(64)...), sketch.Line(step, line(72)...))
	source := soundOf(b, piece)
	var errs []time.Duration
	for b.Loop() {
		transport := audio.NewTransport()
		sound := audio.OpenOutput(transport, "")
		sound.Settle()
		if audible && sound.Err() != nil {
			b.Fatal(sound.Err())
		}
		piano := loopback.New(func() time.Duration { return sound.Heard(mono.Now()) })
		_, stop := startOutput(b, transport, sound, piano)
		transport.Load(source)
		transport.SendMIDI()
		transport.Play(-time.Second)
		time.Sleep(time.Second)
		heard := sound.Heard(mono.Now())
		songStart := heard - transport.Position(heard).Time
		time.Sleep(piece.Length + 200*ms)
		stop()
		sound.Close()

		strikes := piano.Strikes()
		if len(strikes) != piece.NoteCount() {
			b.Fatalf("%d of %d notes arrived", len(strikes), piece.NoteCount())
		}
		for i, n := range piece.Notes() {
			errs = append(errs, (strikes[i].At - songStart - n.Time).Abs())
		}
	}
	slices.Sort(errs)
	b.ReportMetric(errs[len(errs)/2].Seconds()*1000, "p50-ms")
	b.ReportMetric(errs[len(errs)*95/100].Seconds()*1000, "p95-ms")
	b.ReportMetric(errs[len(errs)-1].Seconds()*1000, "max-ms")
}
