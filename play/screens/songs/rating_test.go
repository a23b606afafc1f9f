package songs

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/play/screens/stage"
	"github.com/stavefall/stavefall/play/session"
)

const hardestRemark = "This part can bear no harder chart on these lanes."

// onSlider opens Comet's set-up at a level, with the slider selected.
func onSlider(t *testing.T, g *gametest.Game, level chart.Level) *setup {
	t.Helper()
	song := must.Get(library.Open("comet", ""))(t)
	g.Store.Prefer(song.ID(), func(p *profile.Preferences) { p.Level = level })
	s := setUp(t, g, song)
	g.RunFor(time.Second)
	g.TapTimes(input.Down, 5)
	return s
}

func awaitChart(g *gametest.Game, s *setup) chart.Chart {
	g.Await(func() bool { return !s.slider.arranging })
	return s.chosen.session.Chart
}

func TestTheSliderStepsAndLeapsAndItsChartFollows(t *testing.T) {
	g := gametest.At(t, t.TempDir())
	s := onSlider(t, g, "3.0")
	for _, step := range []struct {
		keys []input.Key
		want chart.Level
	}{
		{[]input.Key{input.Right, input.Right, input.Right, input.Left}, "3.2"},
		{[]input.Key{input.PageUp}, "4.2"},
		{[]input.Key{"gamepad-lb", "gamepad-lb", "gamepad-rb", "gamepad-right"}, "3.3"},
	} {
		g.Tap(step.keys...)
		if !g.Shows(string(step.want)) {
			t.Errorf("after %v the screen does not say %s at once", step.keys, step.want)
		}
		asked, _ := step.want.Rating()
		if c := awaitChart(g, s); c.Level != step.want || math.Abs(g.Value("rating").Number()-asked) > 0.2 {
			t.Errorf("after %v the chart is %s, rated %v", step.keys, c.Level, g.Value("rating").Number())
		}
	}
	g.ExpectWords("Custom", "Band  ·  4 lanes  ·  3.3")
	if stored := g.Store.Preferences(s.song).Level; stored != "3.3" {
		t.Errorf("the stored level is %q", stored)
	}
}

func TestTheSliderIsDraggedAcrossTheSongsRange(t *testing.T) {
	g := gametest.At(t, t.TempDir())
	s := onSlider(t, g, chart.Normal)
	reach := s.chosen.reach
	least, most := fmt.Sprintf("%.1f", reach.Least), fmt.Sprintf("%.1f", reach.Most)
	g.ExpectWords("Normal", least, most)
	pastTheEnd := g.Where(most)
	pastTheEnd.X += 200
	g.Drag(g.Where(least), pastTheEnd)
	if c := awaitChart(g, s); string(c.Level) != most {
		t.Errorf("the level is %s, want %s", c.Level, most)
	}
	g.ExpectWords(hardestRemark)
}

func TestARatingOutOfReachSaysSoAndGivesTheHardestChart(t *testing.T) {
	g := gametest.At(t, t.TempDir())
	s := onSlider(t, g, "40.0")
	g.ExpectWords("40.0", hardestRemark)
	most := s.chosen.reach.Most
	if got := g.Value("rating").Number(); got < most-0.1 {
		t.Errorf("the chart is rated %v, and the most is %v", got, most)
	}
	g.Tap(input.Left)
	if c := awaitChart(g, s); c.Level != chart.RatedLevel(most-0.1) || g.Shows(hardestRemark) {
		t.Errorf("one step down is %s, and the screen says %q", c.Level, g.Words())
	}
}

func TestPlayWaitsForTheChartOfTheSlider(t *testing.T) {
	g := gametest.At(t, t.TempDir())
	onSlider(t, g, "3.0")
	g.Tap(input.Right, input.Right, input.Home, input.Enter)
	g.ExpectScene("play")
	if level := g.Value("level").Text(); level != "3.2" {
		t.Errorf("the level played is %q", level)
	}
}

func TestTheLevelStepsFromARatingToItsNeighbours(t *testing.T) {
	g := gametest.At(t, t.TempDir())
	ratings := onSlider(t, g, chart.Easy).chosen.ratings
	between := chart.RatedLevel((ratings[1] + ratings[2]) / 2)
	for key, want := range map[input.Key]chart.Level{input.Left: chart.Normal, input.Right: chart.Hard} {
		s := onSlider(t, g, between)
		g.Tap(input.Right, input.Up, key) // while a chart is being arranged
		if c := awaitChart(g, s); c.Level != want || s.chosen.level != want {
			t.Errorf("%s of %s is %s", key, between, c.Level)
		}
	}
}

func TestAPlayAtARatingIsKeptLikeAnyOther(t *testing.T) {
	g := gametest.At(t, t.TempDir())
	song := must.Get(library.Open("comet", ""))(t)
	must.Get(session.New(song, library.Choice{Level: "3"}))(t).Autoplay().Save(g.Store)
	s := onSlider(t, g, "3.0")
	if s.chosen.stats.best == nil {
		t.Error("set-up shows no best")
	}
	player := stage.PlayerOf(g.Game)
	if row := newScores(g.Game, s.chosen.session, player, g.Store.Plays(s.song)).rows[0]; !row.best || row.mark != "none" {
		t.Errorf("the scores list it as %+v", row)
	}
	listed := must.Get(detailsOf(t.Context(), song, player, library.Choice{}))(t).byLevel
	inOrder := slices.IsSortedFunc(listed, func(a, b levelDetails) int { return cmp.Compare(a.rating, b.rating) })
	if !inOrder || len(listed) != 4 || !slices.ContainsFunc(listed, func(l levelDetails) bool { return l.level == "3.0" && l.best != nil }) {
		t.Errorf("the song list has the levels %+v", listed)
	}
}
