package audio

import (
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/gopxl/beep/v2"

	"github.com/stavefall/stavefall/chart"
)

// spy is a Loader that notes the calls that it is given, other than Render.
type spy struct {
	ruler
	calls []string
}

func (s *spy) Seek(at time.Duration) { s.calls = append(s.calls, fmt.Sprint("seek ", at)) }
func (s *spy) Hush()                 { s.calls = append(s.calls, "hush") }
func (s *spy) Cue(c Cue)             { s.calls = append(s.calls, fmt.Sprint("cue ", c.Note)) }
func (s *spy) Await(span chart.Span) {
	s.calls = append(s.calls, fmt.Sprint("await ", span.From, span.To))
}
func (*spy) End() time.Duration { return 3 * time.Second }

func (s *spy) want(t *testing.T, calls ...string) {
	t.Helper()
	if !slices.Equal(s.calls, calls) {
		t.Errorf("the source was told %q, want %q", s.calls, calls)
	}
}

func TestTheSourceIsToldOfSeeksCuesAndPauses(t *testing.T) {
	source := &spy{}
	transport := NewTransport()
	transport.Load(source)
	transport.Play(time.Second)
	transport.Cue(Cue{Kind: Hit, Note: 7})
	transport.Pause()
	streamed(transport, 1)
	source.want(t, "seek 1s", "cue 7", "hush")
}

func TestNoCommandIsLostWhileTheCallbackIsStalled(t *testing.T) {
	source := &spy{}
	transport := NewTransport()
	transport.Load(source)
	var want []string
	for note := range 3 * queueSize {
		transport.Cue(Cue{Note: note})
		want = append(want, fmt.Sprint("cue ", note))
	}
	for range 4 {
		streamed(transport, 1)
		transport.Position(0)
	}
	if !slices.Equal(source.calls, want) {
		t.Errorf("%d of %d cues arrived, or not in order", len(source.calls), len(want))
	}
}

func TestTheVolumeScalesTheSong(t *testing.T) {
	transport := NewTransport()
	transport.Load(ruler{})
	transport.SetVolume(0.25)
	transport.Play(2 * time.Second)
	if got := streamed(transport, 1)[0][0]; got != 0.5 {
		t.Errorf("a sample of 2 became %v", got)
	}
}

func TestAheadPlaysALaterPartOfTheSound(t *testing.T) {
	source := &spy{}
	transport := NewTransport()
	transport.Load(Ahead(source, 250*time.Millisecond))
	transport.Play(time.Second)
	if got := streamed(transport, 1)[0][0]; got != 1.25 {
		t.Errorf("at 1 s the sound is at %v s", got)
	}
	source.want(t, "seek 1.25s")
}

func TestOfflineRenderingWaitsForEachSecondToLoad(t *testing.T) {
	source := &spy{}
	Blocking(source).Render(make([][2]float64, 3*Rate/2), time.Second, 2)
	source.want(t, "await 1s 3s", "await 3s 4s")
}

func TestALoaderThatIsAheadIsStillWaitedFor(t *testing.T) {
	source := &spy{}
	ahead := Ahead(source, time.Second)
	Blocking(ahead).Render(make([][2]float64, Rate/2), 0, 1)
	source.want(t, "await 1s 1.5s")
	if end := ahead.(Loader).End(); end != 2*time.Second {
		t.Errorf("it ends at %v", end)
	}
}

func TestWithoutASpeedTheSongStandsStill(t *testing.T) {
	for _, speed := range []float64{0, -1, math.NaN()} {
		transport := NewTransport()
		transport.SetSpeed(speed)
		transport.Hold(time.Second)
		transport.Play(time.Second)
		clock := &Offline{Streamer: transport}
		if at := transport.Position(clock.Heard(time.Second / 10)).Time; at != time.Second {
			t.Errorf("at speed %v the song is at %v", speed, at)
		}
		if err := WriteWAV(io.Discard, ruler{}, chart.Span{To: time.Second}, speed, false); !errors.Is(err, errNoSpeed) {
			t.Errorf("a WAV file at speed %v gave %v", speed, err)
		}
	}
}

func TestOfflineRecordsSilenceAfterItsStreamerEnds(t *testing.T) {
	const length = maxBlock + 10
	sum := 0.0
	clock := &Offline{Streamer: beep.Take(length, constant(1, 1)), Record: func(frames [][2]float64) {
		for _, frame := range frames {
			sum += frame[0]
		}
	}}
	clock.Heard(time.Second / 10)
	if sum != length {
		t.Errorf("%v frames were heard, want %d", sum, length)
	}
}
