package audio

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
)

// streamed returns a transport's next frames, which it asks for in blocks of an awkward size.
func streamed(t *Transport, frames int) [][2]float64 {
	out := make([][2]float64, frames)
	for block := range slices.Chunk(out, 479) {
		t.Stream(block)
	}
	return out
}

func TestALoopHasNoGapAndNoDrift(t *testing.T) {
	span := chart.Span{From: time.Second, To: time.Second + 33_333_337} // no whole number of frames
	for _, speed := range []float64{0.25, 0.75, 1, 2} {
		transport := NewTransport()
		transport.Load(ruler{})
		transport.SetSpeed(speed)
		transport.Loop(span)
		transport.Play(span.From)
		out := streamed(transport, 5*Rate)
		length := span.Length().Seconds()
		for i, frame := range out {
			passed := float64(i) * speed / Rate
			off := math.Remainder(frame[0]-span.From.Seconds()-passed, length)
			if math.Abs(off) > 1e-6 || frame[0] > span.To.Seconds() {
				t.Fatalf("at speed %v frame %d is song time %v, which is off by %v", speed, i, frame[0], off)
			}
		}
		p := transport.Position(5 * time.Second)
		travelled := p.Time + p.Looped - span.From
		if (travelled - time.Duration(5e9*speed)).Abs() > time.Microsecond {
			t.Errorf("at speed %v the position ends at %+v", speed, p)
		}
	}
}

func TestAHeldSongGoesOnFromTheSameFrame(t *testing.T) {
	transport := NewTransport()
	transport.Load(ruler{})
	transport.Hold(100 * time.Millisecond)
	transport.Play(0)
	streamed(transport, Rate)
	if p := transport.Position(time.Second); !p.Held || p.Time != 100*time.Millisecond {
		t.Errorf("held at %+v", p)
	}
	transport.Hold(Never)
	if out := streamed(transport, 2); out[0][0] != 0.1 || out[1][0] <= 0.1 {
		t.Errorf("goes on with %v", out)
	}
}

func TestACountInClicksOnEveryPassAtTheEffectsVolume(t *testing.T) {
	transport := NewTransport()
	transport.SetVolume(0)
	transport.SetEffectsVolume(0.5)
	transport.Loop(chart.Span{From: -time.Second, To: time.Second})
	transport.Click(chart.NewGrid(480, nil, nil), chart.Span{From: -Never})
	transport.Play(-time.Second)
	out := streamed(transport, 6*Rate)
	for beat := range 12 {
		want := 0.0
		if beat%4 < 2 {
			want = beatClick[0] / 2
		}
		if got := out[beat*Rate/2][0]; got != want {
			t.Errorf("beat %d starts with %v, not %v", beat, got, want)
		}
	}
}
