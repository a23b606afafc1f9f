package audio

import (
	"math"
	"testing"
	"time"

	"github.com/gopxl/beep/v2"

	"github.com/stavefall/stavefall/chart"
)

// formula is a beep.StreamSeeker whose left samples are a function of their index, and whose right ones the negative.
type formula struct {
	sample           func(index int) float64
	length, position int
}

func (f *formula) Stream(out [][2]float64) (n int, ok bool) {
	n = min(len(out), f.length-f.position)
	for i := range n {
		value := f.sample(f.position + i)
		out[i] = [2]float64{value, -value}
	}
	f.position += n
	return n, n > 0
}

func (f *formula) Seek(position int) error {
	f.position = position
	return nil
}

func (f *formula) Len() int      { return f.length }
func (f *formula) Position() int { return f.position }
func (*formula) Err() error      { return nil }

// ramp returns a streamer whose frames count up from 1.
func ramp(length int) *formula {
	return &formula{sample: func(index int) float64 { return float64(index + 1) }, length: length}
}

func playing(source Source, from time.Duration) *Transport {
	transport := NewTransport()
	transport.Load(source)
	transport.Play(from)
	return transport
}

// wantFrames fails unless each left sample is within tolerance of want, and each right one is its negative.
func wantFrames(t *testing.T, got [][2]float64, tolerance float64, want func(i int) float64) {
	t.Helper()
	for i, frame := range got {
		if math.Abs(frame[0]-want(i)) > tolerance || frame[1] != -frame[0] {
			t.Fatalf("frame %d is %v, want %v", i, frame, want(i))
		}
	}
}

func TestAStreamerStartsOnTimeAfterALeadInAndEndsInSilence(t *testing.T) {
	const leadIn, length = Rate / 10, 2000
	for name, streamer := range map[string]beep.Streamer{"seeking": ramp(length), "not seeking": beep.Take(length, ramp(length))} {
		t.Run(name, func(t *testing.T) {
			out := streamed(playing(FromStreamer(streamer, Rate), -100*time.Millisecond), Rate/5)
			wantFrames(t, out, 0.1, func(i int) float64 {
				if i < leadIn || i >= leadIn+length {
					return 0
				}
				return float64(i - leadIn + 1)
			})
		})
	}
}

func TestAStreamerOfAnyRatePlaysAtAnySpeed(t *testing.T) {
	tone := func(seconds float64) float64 { return math.Sin(2 * math.Pi * 440 * seconds) }
	for _, rate := range []beep.SampleRate{22050, 44100, 96000} {
		for _, speed := range []float64{0.25, 1, 1.37, 2} {
			streamer := &formula{length: 10 * int(rate), sample: func(i int) float64 { return tone(float64(i) / float64(rate)) }}
			transport := playing(FromStreamer(streamer, rate), 3*time.Second)
			transport.SetSpeed(speed)
			wantFrames(t, streamed(transport, Rate), 1e-4, func(i int) float64 { return tone(3 + float64(i)*speed/Rate) })
		}
	}
}

func TestAStreamerThatSeeksLoopsEvenAfterItHasEnded(t *testing.T) {
	const length, loopStart, loopLength = 3600, 2400, 2400
	transport := playing(FromStreamer(ramp(length), Rate), 50*time.Millisecond)
	transport.Loop(chart.Span{From: 50 * time.Millisecond, To: 100 * time.Millisecond})
	wantFrames(t, streamed(transport, 5*loopLength), 0.2, func(i int) float64 {
		if index := loopStart + i%loopLength; index < length {
			return float64(index + 1)
		}
		return 0
	})
	transport.Loop(chart.Span{})
	transport.Play(time.Hour)
	wantFrames(t, streamed(transport, 100), 0, func(int) float64 { return 0 })
}

func TestAStreamerThatCannotSeekSkipsAheadAndWaitsAfterAJumpBack(t *testing.T) {
	transport := playing(FromStreamer(beep.Take(3*Rate, ramp(3*Rate)), Rate), time.Second)
	wantFrames(t, streamed(transport, 100), 0.01, func(i int) float64 { return float64(Rate + i + 1) })
	transport.Play(0)
	out := streamed(transport, 2*Rate)
	wantFrames(t, out[:Rate*9/10], 0, func(int) float64 { return 0 })
	wantFrames(t, out[Rate+100:], 0.01, func(i int) float64 { return float64(Rate + 100 + i + 1) })
}

func TestAHeldStreamerDiesAwayAndGoesOnFromTheSameFrame(t *testing.T) {
	transport := playing(FromStreamer(ramp(Rate), Rate), 0)
	transport.Hold(10 * time.Millisecond)
	out := streamed(transport, Rate/10)
	if justAfter, later := out[480][0], out[len(out)-1][0]; justAfter < 450 || later != 0 {
		t.Errorf("held at a sample of 480, it gives %v and later %v", justAfter, later)
	}
	transport.Hold(Never)
	wantFrames(t, streamed(transport, 100), 0.01, func(i int) float64 { return float64(481 + i) })
}
