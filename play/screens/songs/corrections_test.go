package songs

import (
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/released"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/play/screens/stage"
)

func openCorrections(g *gametest.Game) {
	g.Click("More…")
	g.Click("Bars, melody, hands")
}

func TestSetUpTakesUpACorrectionAndSoDoesTheNextRun(t *testing.T) {
	home := t.TempDir()
	g := gametest.At(t, home)
	OpenSetup(g.Game, "comet")
	g.ExpectWords("1:17  ·  152 BPM  ·  E minor")
	openCorrections(g)
	g.Tap(input.Down, input.Left, input.Escape)
	g.ExpectWords("1:17  ·  76 BPM  ·  E minor", "Bars corrected")
	must.Do(t, g.Store.Flush())

	moved := filepath.Join(t.TempDir(), "renamed.mid")
	gametest.CopySong(t, "comet", moved)
	g = gametest.At(t, home)
	OpenSetup(g.Game, moved)
	g.ExpectWords("1:17  ·  76 BPM  ·  E minor", "Bars corrected")
}

func TestSetUpSaysWhenBarsWereFound(t *testing.T) {
	g := gametest.At(t, t.TempDir())
	OpenSetup(g.Game, "comet")
	g.RunFor(gametest.BarLength)
	if g.Shows("Bars were found") {
		t.Error("the song's own bars are said to be found")
	}
	openCorrections(g)
	g.Tap(input.Up, input.Up, input.Left, input.Escape)
	g.ExpectWords("Bars were found")
}

// releasedSetUp opens a song of the first release's profile on its lead, with some corrections.
func releasedSetUp(t *testing.T, name string, corrections chart.Corrections) (*gametest.Game, *setup) {
	home := released.Home(t)
	g := gametest.At(t, home)
	OpenSetup(g.Game, filepath.Join(home, name))
	g.Store.Prefer(g.Top().(*setup).song, func(p *profile.Preferences) {
		*p = profile.Preferences{Part: "lead", Lanes: 4, Level: chart.Expert, Corrections: corrections}
	})
	OpenSetup(g.Game, filepath.Join(home, name))
	return g, g.Top().(*setup)
}

func TestReleasedScoresStayListedWhenACorrectionChangesTheChart(t *testing.T) {
	g, s := releasedSetUp(t, "plain.mid", chart.Corrections{Shift: 1, MelodyPart: "t2c2"})
	if s.chosen.stats.best != nil || !g.Store.Summaries()[s.song].Ranked {
		t.Fatalf("the best is %+v, and the song list has %+v", s.chosen.stats.best, g.Store.Summaries()[s.song])
	}
	g.Click("More…")
	g.Click("Scores and replays")
	g.ExpectWords("Earlier chart", "950,000")
	rows := g.Top().(*scores).rows
	for _, row := range rows {
		must.Do(t, must.Get(g.Store.Replay(row.Play))(t).Verify())
	}
	g.Tap(input.End, input.Enter)
	g.Await(func() bool { return g.Scene() == "results" })
	if score := g.Value("score").Number(); len(rows) != 5 || score != 950_000 {
		t.Errorf("the first of %d plays scores %v when it is watched", len(rows), score)
	}
}

func TestSetUpShowsTheBestOfAnEarlierChart(t *testing.T) {
	g := gametest.At(t, t.TempDir())
	OpenSetup(g.Game, "comet")
	played := g.Top().(*setup).chosen.session
	played.Autoplay().Save(g.Store)
	openCorrections(g)
	g.Tap(input.Tab, input.Left, input.Escape)
	g.ExpectWords("1,000,000 (earlier chart)")
}

func TestReleasedAttemptsFollowTheirMomentToCorrectedBars(t *testing.T) {
	// The stored play lasted 6 s, and missed every note from 2 s to 4 s.
	for name, c := range map[string]struct {
		corrections chart.Corrections
		weak        []int
	}{
		"as it is": {chart.Corrections{}, []int{2}},
		"shifted":  {chart.Corrections{Shift: 1}, []int{2, 3}},
		"doubled":  {chart.Corrections{Doublings: 1}, []int{3, 4}},
		"halved":   {chart.Corrections{Doublings: -1}, []int{1}},
	} {
		g, s := releasedSetUp(t, "suite.mid", c.corrections)
		played := s.chosen.session
		played.Chart.Level = chart.Expert // set-up calls it by the easiest level with the same notes
		known := stage.PlayerOf(g.Game).Coach(s.song, played)
		then := g.Store.Plays(s.song)[0].Played
		clean, _ := known.Mastery(played.BarAt(5*time.Second), then)
		var weak []int
		for bar := 1; bar <= played.BarCount(); bar++ {
			if mastery, _ := known.Mastery(bar, then); mastery > 0 && mastery < clean {
				weak = append(weak, bar)
			}
		}
		if !slices.Equal(weak, c.weak) {
			t.Errorf("%s, the weak bars are %v", name, weak)
		}
	}
}
