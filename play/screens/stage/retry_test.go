package stage

import (
	"testing"
	"time"

	"github.com/stavefall/stavefall/audio/bank"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/testkit/corpus"
	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/internal/word"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/play/session"
	"github.com/stavefall/stavefall/skin/draw"
)

// underWay returns a play of some bars whose first four notes have been hit.
func underWay(g *gametest.Game) *playing {
	s := gametest.EveryBeat(8)
	p := start(g, s)
	g.Hit(s.Chart.Notes[:4])
	return p
}

func (p *playing) restarted() bool { return !p.performer.Judge().Pressed() && p.conductor.Time() < 0 }

func TestHoldingTheRetryKeyRestartsOnceAndATapOnlySaysSo(t *testing.T) {
	for _, key := range []input.Key{retryKey, retryButton} {
		g := gametest.New(t)
		p := underWay(g)
		g.Send(input.Press, key)
		g.RunFor(retryTime / 2)
		if share := g.Value("retry").Number(); share < 0.45 || share > 0.55 {
			t.Errorf("half way through the hold of %s, the scene is given %v", key, share)
		}
		g.Send(input.Release, key)
		g.RunFor(retryTime)
		if p.restarted() || !g.Shows("Hold to retry") {
			t.Errorf("after a tap of %s, the screen says %q", key, g.Words())
		}

		g.Send(input.Press, key)
		g.RunFor(retryTime + 10*ms)
		if !p.restarted() || g.Heard().Time > p.opening()+20*ms {
			t.Fatalf("after a hold of %s, %v is heard", key, g.Heard().Time)
		}
		g.RunFor(time.Second)
		if g.Heard().Time < p.opening()+time.Second || g.Shows("Hold to retry") {
			t.Errorf("with %s still down, %v is heard and the screen says %q", key, g.Heard().Time, g.Words())
		}
	}
}

func TestARetriedPlayIsJudgedAfreshAndCanBeABest(t *testing.T) {
	g := gametest.At(t, t.TempDir())
	s := gametest.EveryBeat(2)
	resultOf(g, s, func() { g.Hit(s.Chart.Notes[1:]) })
	g.Quit()
	result := resultOf(g, s, func() {
		g.Hit(s.Chart.Notes[2:5])
		g.Send(input.Press, retryKey)
		g.RunFor(retryTime + 10*ms)
		g.Hit(s.Chart.Notes[:1])
		if !g.Shows("+125000 vs your best") {
			t.Errorf("the screen says %q", g.Words())
		}
		g.Hit(s.Chart.Notes[1:])
	})
	must.Do(t, result.Replay().Verify())
	g.ExpectWords("New best! +125,000", "Play 2")
}

func TestARetryInTheLeadOutStoresThePlayAndRacesIt(t *testing.T) {
	g := gametest.At(t, t.TempDir())
	s := gametest.EveryBeat(2)
	p := start(g, s)
	g.Hit(s.Chart.Notes[1:])
	g.Send(input.Press, retryKey)
	g.RunFor(retryTime + 10*ms)
	g.Hit(s.Chart.Notes[:1])
	if plays := len(g.Store.AllPlays()); g.Top() != p || plays != 1 || !g.Shows("+125000 vs your best") {
		t.Errorf("%d plays are stored, and the screen says %q", plays, g.Words())
	}
}

func TestATerminalWithoutReleasesTellsAHoldByItsRepeats(t *testing.T) {
	repeats := func(delay, gap time.Duration, count int) []time.Duration {
		gaps := []time.Duration{delay}
		for range count {
			gaps = append(gaps, gap)
		}
		return gaps
	}
	for name, c := range map[string]struct {
		gaps     []time.Duration // after each press
		restarts bool
	}{
		"a tap":                  {gaps: []time.Duration{time.Second}},
		"quick taps":             {gaps: repeats(180*ms, 180*ms, 6)},
		"a hold that is cut off": {gaps: append(repeats(200*ms, 30*ms, 2), 500*ms)},
		"a hold":                 {gaps: repeats(250*ms, 30*ms, 7), restarts: true},
		"a hold on a slow board": {gaps: repeats(660*ms, 90*ms, 4), restarts: true},
	} {
		g := gametest.New(t)
		g.Display = gametest.Terminal{}
		p := underWay(g)
		for _, gap := range c.gaps {
			g.Send(input.Press, retryKey)
			g.RunFor(gap)
		}
		if p.restarted() != c.restarts {
			t.Errorf("%s restarts the song: %v", name, p.restarted())
		}
	}
}

func TestTheMouseHoldsTheHintEvenInATerminalWithoutReleases(t *testing.T) {
	g := gametest.New(t)
	g.Display = gametest.Terminal{}
	p := underWay(g)
	hint := g.Where("Retry")
	g.Handle(input.Event{At: g.Now(), Kind: input.Click, X: hint.X, Y: hint.Y})
	g.RunFor(retryTime + 10*ms)
	if !p.restarted() {
		t.Errorf("the song is at %v", p.conductor.Time())
	}
}

func TestTheRetryKeyYieldsToALaneAndToThePause(t *testing.T) {
	g := gametest.New(t)
	p := underWay(g)
	g.Send(input.Press, retryKey)
	g.Tap(input.Escape)
	g.Send(input.Release, retryKey)
	g.Settings.Keys[4] = []string{string(retryKey), "", "", ""}
	g.Tap(input.Escape)
	g.RunFor(2 * retryTime)
	g.Send(input.Press, retryKey)
	g.RunFor(2 * retryTime)
	if p.restarted() || !p.performer.Down(0) {
		t.Errorf("the song is at %v, and the lane is down: %v", p.conductor.Time(), p.performer.Down(0))
	}
}

func TestARestartTakesUpOtherTimingWindows(t *testing.T) {
	g := gametest.New(t)
	underWay(g)
	g.Tap(input.Escape)
	g.Settings.Timing = word.Relaxed
	g.Click("Restart")
	if p := g.Top().(*playing); !p.restarted() || p.performer.Judge().Rules() != judge.Relaxed {
		t.Errorf("the song is at %v, under %+v", p.conductor.Time(), p.performer.Judge().Rules())
	}
}

// BenchmarkRetry times a retry from half a minute into a song: from the update in which the key has been held for
// long enough, until the first frame has been built and the song is heard from its lead-in.
func BenchmarkRetry(b *testing.B) {
	run := func(name string, open func(*testing.B) session.Session) {
		b.Run(name, func(b *testing.B) {
			g := gametest.At(b, b.TempDir())
			g.Bank = bank.Generated{}
			p := start(g, open(b))
			var frame draw.Frame
			for b.Loop() {
				b.StopTimer()
				p.jumpTo(30 * time.Second)
				g.RunFor(20 * ms)
				g.Tap("d")
				g.Send(input.Press, retryKey)
				g.RunFor(retryTime - ms)
				b.StartTimer()
				for g.Update(g.Now() + ms); g.Heard().Time > 20*time.Second; {
					g.Update(g.Now() + ms)
				}
				g.DrawOn(&frame)
			}
		})
	}
	opened := func(b *testing.B, path string) session.Session {
		return must.Get(session.Open(path, library.Choice{Level: chart.Expert}))(b)
	}
	run("comet", func(b *testing.B) session.Session { return opened(b, "comet") })
	run("recorded", func(b *testing.B) session.Session {
		return opened(b, corpus.Path(b, "charts/fof-sectoid/Metal_madness"))
	})
	run("200000-notes", func(*testing.B) session.Session {
		notes := make([]chart.LaneNote, 200_000)
		for i := range notes {
			notes[i] = chart.LaneNote{Time: time.Duration(i) * 50 * ms, Lane: i % 4, Pitch: 60}
		}
		return gametest.Session(notes...)
	})
}

// BenchmarkRetryFromTheResults opens a song's sound again, and builds the first frame.
func BenchmarkRetryFromTheResults(b *testing.B) {
	g := gametest.At(b, b.TempDir())
	g.Bank = bank.Generated{}
	s := must.Get(session.Open("comet", library.Choice{Level: chart.Expert}))(b)
	s.Autoplay().Save(g.Store)
	start(g, s)
	var frame draw.Frame
	for b.Loop() {
		encore{game: g.Game, session: s}.retry(g.Top())
		g.Update(g.Now() + ms)
		g.DrawOn(&frame)
	}
}
