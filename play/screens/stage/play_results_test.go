package stage

import (
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/session"
	"github.com/stavefall/stavefall/skin/draw"
)

func TestFasterAndHarderPlayAgainAndBecomeTheSongsChoice(t *testing.T) {
	g := gametest.At(t, t.TempDir())
	s := must.Get(must.Get(session.Open("arirang", library.Choice{Level: "3.0"}))(t).WithBars(1, 1))(t)
	toResults := func() { g.Await(func() bool { g.RunFor(time.Second); return g.Scene() == "results" }) }
	start(g, s)
	toResults()
	g.Tap(input.Right, input.Right) // the selected button says where it leads
	g.Click("105% speed")
	toResults()
	g.Tap("h")
	played := g.Top().(*playing).session
	asked, _ := played.Chart.Level.Rating()
	if played.Speed != 1.05 || asked < 3.3 || asked > 3.7 || played.Span != s.Span {
		t.Errorf("level %s is played at %v, over %v", played.Chart.Level, played.Speed, played.Span)
	}
	if stored := g.Store.Preferences(s.Song.ID()); stored.Speed != 1.05 || stored.Level != played.Chart.Level {
		t.Errorf("the song's choices are %+v", stored)
	}
}

func TestTheHardestChartAtTheFastestSpeedHasNoStepUp(t *testing.T) {
	g := gametest.New(t)
	s := gametest.EveryBeat(1)
	s.Speed = session.MaxSpeed
	resultOf(g, s, func() {})
	g.Tap("=", "h")
	g.ExpectScene("results")
	if g.Shows("Faster") || g.LatestNotice().Key != "notice.no-harder" {
		t.Errorf("the screen says %q", g.Words())
	}
}

func TestTheReplayIsWatchedFromAMistakeAndGoesBackToTheResults(t *testing.T) {
	g := gametest.At(t, t.TempDir())
	s := gametest.EveryBeat(8)
	inBars3And7 := func(n chart.LaneNote) bool { return n.Time == 4500*ms || n.Time == 13*time.Second }
	resultOf(g, s, func() { g.Hit(slices.DeleteFunc(slices.Clone(s.Chart.Notes), inBars3And7)) })
	shown := g.Top()
	expectReplayAt := func(mistake time.Duration, misses float64) {
		t.Helper()
		g.ExpectScene("play")
		if at := g.Top().(*playing).conductor.Time(); at != mistake-leadIn {
			t.Errorf("the replay of the mistake at %v starts at %v", mistake, at)
		}
		g.RunTo(mistake + 400*ms)
		if !g.Value("replay").Present() || g.Value("count.miss").Number() != misses {
			t.Errorf("after the mistake at %v, the screen says %q", mistake, g.Words())
		}
	}

	g.ExpectWords("Bar 3: a miss")
	g.Tap("gamepad-up", "gamepad-right", "gamepad-a")
	expectReplayAt(13*time.Second, 2)
	g.RunFor(5 * time.Second)
	if g.Top() != shown || len(g.Store.AllPlays()) != 1 {
		t.Fatalf("the replay has ended on the %s screen, with %d plays stored", g.Scene(), len(g.Store.AllPlays()))
	}

	g.Picture()
	for _, spot := range g.Canvas.Spots {
		if spot.Key == "mistakes" {
			early := spot.Box.At(draw.Vec{X: 0.2, Y: 0.5})
			g.Drag(early, early)
			break
		}
	}
	expectReplayAt(4500*ms, 1)
	g.Tap(input.Escape)
	g.ExpectScene("results")
}

func TestTheResultsShowARiseInSkillAndNothingElseOfIt(t *testing.T) {
	g := gametest.At(t, t.TempDir())
	s := gametest.EveryBeat(4)
	for _, rises := range []bool{true, false} {
		resultOf(g, s, func() { g.Hit(s.Chart.Notes) })
		if gain := g.Value("skill.gain").Number(); gain > 0 != rises || g.Value("skill").Number() != g.Store.Skill(4) {
			t.Errorf("the skill has gained %v, and the screen says %q", gain, g.Words())
		}
	}
}
