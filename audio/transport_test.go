package audio

import (
	"fmt"
	"slices"
	"testing"
	"time"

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
