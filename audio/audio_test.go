package audio

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/gopxl/beep/v2"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/mono"
)

// ruler is a source whose every sample is its own song time in seconds.
type ruler struct{ silence }

func (ruler) Render(out [][2]float64, from time.Duration, speed float64) {
	for i := range out {
		out[i][0] += from.Seconds() + float64(i)*speed/Rate
	}
}

func TestPositionMatchesTheSoundThroughSeeksPausesAndSpeeds(t *testing.T) {
	transport := NewTransport()
	transport.Load(ruler{})
	random := rand.New(rand.NewPCG(1, 1))
	var played int64
	for range 500 {
		switch random.IntN(4) {
		case 0:
			transport.Play(time.Duration(random.Int64N(int64(time.Hour))))
		case 1:
			transport.SetSpeed(0.25 + 1.75*random.Float64())
		case 2:
			transport.Pause()
		}
		block := make([][2]float64, 1+random.IntN(2000))
		transport.Stream(block)
		played += int64(len(block))
		sound := time.Duration(block[len(block)-1][0] * 1e9)
		if told := transport.Position(Duration(played - 1)).Time; (told - sound).Abs() > time.Microsecond {
			t.Fatalf("the sound is at %v and the position at %v", sound, told)
		}
	}
}

func TestTheSongStandsWhereItWasAskedToUntilThatIsAudible(t *testing.T) {
	transport := NewTransport()
	transport.Play(0)
	transport.Stream(make([][2]float64, Rate))
	transport.Play(time.Minute)
	transport.Stream(make([][2]float64, Rate))
	if p := transport.Position(990 * time.Millisecond); p.Time != time.Minute || p.Playing {
		t.Errorf("just before: %+v", p)
	}
	if p := transport.Position(1010 * time.Millisecond); p.Time != time.Minute+10*time.Millisecond {
		t.Errorf("just after: %+v", p)
	}
}

func TestTheClockFollowsAFastDeviceWithLateCallbacks(t *testing.T) {
	const period, fast = 512, 1.0001
	var clock deviceClock
	random := rand.New(rand.NewPCG(2, 2))
	for written := int64(period); written < 600*Rate; written += period {
		due := time.Duration(float64(Duration(written)) / fast)
		late := time.Duration(random.ExpFloat64() * float64(time.Millisecond))
		clock.observe(due+late, Duration(written))
		off := clock.taken(due) - Duration(written)
		if written > Rate && off.Abs() > time.Millisecond {
			t.Fatalf("after %v the clock is off by %v", due, off)
		}
	}
}

func TestWithoutADeviceTheSongRunsOnTheMonotonicClock(t *testing.T) {
	transport := NewTransport()
	output := openOutput(transport, "", Choice{}, nil)
	defer output.Close()
	transport.Play(0)
	deadline := mono.Now() + time.Minute
	for transport.Position(output.Heard(mono.Now())).Time < 50*time.Millisecond {
		if mono.Now() > deadline {
			t.Fatal("the song is frozen")
		}
		time.Sleep(time.Millisecond)
	}
}

func TestEffectsAreMixedInUntilTheyEnd(t *testing.T) {
	transport := NewTransport()
	transport.PlayEffect(beep.Take(300, constant(0.5, 0.25)))
	out := streamed(transport, 400)
	if out[299] != [2]float64{0.5, 0.25} || out[300] != [2]float64{} {
		t.Errorf("around its end the effect gives %v", out[299:301])
	}
}

func TestTheCallbackAllocatesNothing(t *testing.T) {
	const callbacks, frames = 200, 256
	transport := NewTransport()
	transport.Load(FromStreamer(ramp(Rate), 44100))
	transport.Click(chart.NewGrid(480, nil, nil), chart.Span{To: Never})
	callback := evenCallback(transport, frames)
	effect := constant(0.1, 0.1)
	commands := []func(){
		func() { transport.Play(0) },
		func() { transport.SetSpeed(1.5) },
		func() { transport.SetVolume(0.5) },
		func() { transport.SetEffectsVolume(0.5) },
		func() { transport.Loop(chart.Span{To: 10 * time.Millisecond}) },
		func() { transport.Cue(Cue{Kind: Hit}) },
		func() { transport.PlayEffect(effect) },
		func() { transport.Hold(0) },
		func() { transport.Hold(Never) },
		transport.Pause,
	}
	// One run of many callbacks, because AllocsPerRun rounds its average down and would hide a rare allocation.
	// It counts those of every goroutine, so the best of a few runs leaves out what earlier tests are still doing.
	allocations := math.Inf(1)
	for range 5 {
		allocations = min(allocations, testing.AllocsPerRun(1, func() {
			for i := range callbacks {
				commands[i%len(commands)]()
				callback()
			}
		}))
	}
	if transport.deck.frames < callbacks*frames {
		t.Fatalf("the callbacks took only %d frames", transport.deck.frames)
	}
	if allocations != 0 {
		t.Errorf("%v allocations in %d callbacks", allocations, callbacks)
	}
}

func TestAnOfflineClockWithNoStreamerRecordsSilence(t *testing.T) {
	var recorded [][2]float64
	clock := Offline{Record: func(frames [][2]float64) { recorded = append(recorded, frames...) }}
	heard := clock.Heard(time.Second)
	if heard != time.Second || !slices.Equal(recorded, make([][2]float64, Rate)) {
		t.Errorf("after a second it has heard %v, and recorded %d frames", heard, len(recorded))
	}
}
