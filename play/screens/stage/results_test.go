package stage

import (
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

// playLate plays two notes at a speed, each late by as much, and stops at the results.
func playLate(g *gametest.Game, late time.Duration, speed float64) {
	s := gametest.Session(chart.LaneNote{Time: time.Second}, chart.LaneNote{Time: 2 * time.Second, Lane: 1})
	s.Speed = speed
	resultOf(g, s, func() { g.Hit(s.Chart.Delayed(s.SongTime(late)).Notes) })
}

func TestResultsCompareWithTheBestOfAnEarlierRun(t *testing.T) {
	home := t.TempDir()
	for _, run := range []struct {
		late  time.Duration
		words []string
	}{
		{60 * ms, []string{"650,000", "Your first score", "Play 1"}},
		{30 * ms, []string{"New best! +300,000", "Play 2"}},
		{100 * ms, []string{"700,000 below your best", "Play 3"}},
	} {
		g := gametest.At(t, home)
		playLate(g, run.late, 1)
		g.ExpectWords(run.words...)
		must.Do(t, g.Store.Flush())
	}
}

func TestEachSpeedIsShownAndHasABestOfItsOwn(t *testing.T) {
	g := gametest.At(t, t.TempDir())
	for _, run := range []struct {
		speed float64
		words []string
	}{
		{1, []string{"Your first score"}},
		{1.5, []string{"Your first score", "150% speed", "Play 1"}},
		{0.7, []string{"Your first score", "70% speed"}},
		{1.5, []string{"Equal to your best", "Play 2"}},
		{0.7, []string{"Equal to your best"}},
	} {
		playLate(g, 0, run.speed)
		g.ExpectWords(run.words...)
	}
	if plays := g.Store.AllPlays(); !plays[1].Ranked || plays[2].Ranked {
		t.Errorf("the faster play is ranked: %v; the slower: %v", plays[1].Ranked, plays[2].Ranked)
	}
}
