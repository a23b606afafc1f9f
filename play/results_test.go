package play

import (
	"fmt"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/play/profile"
)

func TestEachSpeedIsShownAndHasABestOfItsOwn(t *testing.T) {
	g := gameAt(t, t.TempDir())
	for _, run := range []struct {
		speed float64
		words []string
	}{
		{1, []string{"Your first score"}},
		{1.5, []string{"Your first score", "150% speed", "Play 1"}},
		{0.7, []string{"Your first score", "70% speed"}},
		{1.5, []string{"0 below your best", "Play 2"}},
		{0.7, []string{"0 below your best"}},
	} {
		s := twoNotes()
		s.Speed = run.speed
		g.Play(s)
		g.RunFor(10 * time.Second)
		g.checkWords(t, run.words...)
	}
	plays := g.Store.Plays(twoNotes().Song.ID())
	if !plays[1].Ranked || plays[2].Ranked {
		t.Errorf("the faster play is ranked: %v; the slower: %v", plays[1].Ranked, plays[2].Ranked)
	}
	if mark := markOf(plays[1], plays[1].ChartHash); mark != "faster" {
		t.Errorf("the faster play is marked %q", mark)
	}
}

func TestAnEarlyReleaseIsCountedAndOfferedAsADrill(t *testing.T) {
	notes := []chart.LaneNote{{Length: 600 * ms, Lane: 1}}
	for i := range 9 {
		notes = append(notes, chart.LaneNote{Time: time.Duration(i+1) * 200 * ms})
	}
	s := sessionWith(notes...)
	inputs := judge.Autoplay(s.Chart)
	inputs = append([]judge.Input{inputs[0], {Time: 100 * ms, Kind: judge.Release, Lane: 1}}, inputs[1:]...)
	g := newGame(t)
	g.Push(newResults(g, Result{s, judge.Run(s.Chart, s.Rules, inputs)}, nil))
	g.checkWords(t, "95.00%", "Released early: 1", "89%")
}

func TestPressingEveryLaneInWaitModeCostsWrongNotes(t *testing.T) {
	g := newGame(t)
	s := everyBeat(4)
	s.Wait = true
	result := resultOf(g, s, func() {
		for range s.Chart.Notes {
			g.RunFor(3 * time.Second)
			g.tap([]input.Key{"k", "j", "f", "d"}...)
		}
	})
	if tally := result.Judge.Tally(); tally.Accuracy() > 0.5 {
		t.Errorf("the tally is %+v", tally)
	}
}

func TestASongsRowShowsTheRatingOfTheChartThatEarnedItsGrade(t *testing.T) {
	g := gameAt(t, t.TempDir())
	song := must.Get(library.Open("comet", ""))(t)
	expert := must.Get(NewSession(song, library.Choice{Level: chart.Expert}))(t)
	g.record(expert.Autoplay())
	g.Settings.SongSort = profile.ByGrade
	g.OpenSongList()
	g.awaitWords(t, fmt.Sprintf("Lv %.1f", arrange.Rating(expert.Chart)))
}
