package stage

import (
	"testing"
	"time"

	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/play/input"
)

func TestWaitModeCountsAsPracticeButNotTimeAwayOrPaused(t *testing.T) {
	g := gametest.At(t, t.TempDir())
	s := gametest.EveryBeat(2)
	s.Wait = true
	g.Settings.CountIn = false
	start(g, s)
	for i, n := range s.Chart.Notes {
		g.RunFor(3 * time.Second)
		switch i {
		case 2:
			g.RunFor(time.Minute) // of which seven seconds count
		case 5:
			g.Tap(input.Escape)
			g.RunFor(time.Minute)
			g.Tap(input.Escape)
			g.RunFor(2 * time.Second) // the count-in
		}
		g.Tap(gametest.LaneKey(n.Lane))
	}
	history := g.Top().(*playing).history
	g.Quit()
	var spent time.Duration
	for _, a := range g.Store.Attempts(history) {
		spent += a.Duration()
		if !a.Wait || a.Keys != 1 {
			t.Errorf("an attempt is %+v", a)
		}
	}
	if mastery := PlayerOf(g.Game).Mastery(history.Song, s); (spent-31*time.Second).Abs() > time.Second || mastery != 0 {
		t.Errorf("%v were spent, for a mastery of %v", spent, mastery)
	}
}
