package progress_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/internal/testkit/released"
	"github.com/stavefall/stavefall/internal/testkit/simulated"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/play/screens/progress"
)

// study returns a chart in which every other row is a chord.
func study(lanes, rows int) chart.Chart {
	c := chart.Chart{Lanes: lanes}
	for row := range rows {
		at := time.Duration(row) * 400 * time.Millisecond
		c.Notes = append(c.Notes, chart.LaneNote{Time: at, Lane: row % 2})
		if row%7%2 == 0 {
			c.Notes = append(c.Notes, chart.LaneNote{Time: at, Lane: lanes - 1})
		}
	}
	return c
}

// onDay returns a replay as that of a song of its own, some days into 2027.
func onDay(day int, r judge.Replay) judge.Replay {
	r.Song = chart.Hash(1 + day)
	r.Title = fmt.Sprint("Study ", 1+day)
	r.Played = time.Date(2027, 1, 1+day, 12, 0, 0, 0, time.Local)
	return r
}

func TestANewcomerIsToldHowToGetASkill(t *testing.T) {
	for _, g := range []*gametest.Game{gametest.New(t), gametest.At(t, t.TempDir())} {
		progress.Open(g.Game)
		g.Tap(input.Right, input.Down, input.Tab, input.Enter)
		g.ExpectWords("Your skill starts with one song")
		g.Tap(input.Escape)
		if !g.Done() {
			t.Error("the screen did not close")
		}
	}
}

func TestThePageShowsTheSkillItsHistoryAndTheWeakestPattern(t *testing.T) {
	g := gametest.At(t, t.TempDir())
	player := simulated.New(2, 1)
	player.Weakness = "chords"
	for day := range 12 {
		g.Store.AddPlay(onDay(day, player.Play(0, study(4, 200), 0.6+0.05*float64(day))))
	}
	progress.Open(g.Game)
	g.ExpectWords(fmt.Sprintf("%.2f", g.Store.Skill(4)), "12 plays", "2027-01-01", "2027-01-12", "Weakest: chords", "Too few so far")
	if history := g.Value("skill.history").Series(); len(history) != 12 || !slices.IsSorted(history) || history[0] == history[11] {
		t.Errorf("the skill's history is %v", history)
	}
	for _, name := range []string{"skill", "accuracy", "spread"} {
		history := g.Value(name + ".history").Series()
		least, recent, most := g.Value(name+".least").Number(), g.Value(name).Number(), g.Value(name+".most").Number()
		if slices.Min(history) <= 0 || slices.Max(history) > 1 || recent < least || recent > most {
			t.Errorf("%s is %v, and its plot from %v to %v is %v", name, recent, least, most, history)
		}
	}
}

func TestEachNumberOfLanesHasAPageForKeysGamepadAndMouse(t *testing.T) {
	g := gametest.At(t, t.TempDir())
	for day, lanes := range []int{7, 7, 7, 4, 5} {
		g.Store.AddPlay(onDay(day, simulated.New(4, 1).Play(0, study(lanes, 10*lanes), 1)))
	}
	progress.Open(g.Game)
	expect := func(lanes int) {
		t.Helper()
		if got := g.Value("skill").Number(); got != g.Store.Skill(lanes) {
			t.Errorf("the skill is %v, and that in %d lanes is %v", got, lanes, g.Store.Skill(lanes))
		}
	}
	expect(5) // which were played last
	g.Tap(input.Right, input.End)
	expect(7)
	g.Click("4 lanes")
	g.ExpectWords("1 play", "Study 4", "No verdict yet")
	g.Tap("gamepad-left")
	g.ExpectWords("3 plays", "Study 1", "Study 3")
}

func TestAPlayerWhoHitNothingHasAPageWithoutASkill(t *testing.T) {
	g := gametest.At(t, t.TempDir())
	g.Store.AddPlay(onDay(0, simulated.Replay(0, study(4, 20), 1, nil)))
	progress.Open(g.Game)
	g.ExpectWords("0.00", "Finish a song above 70% to get a skill rating.")
}

func TestReleasedPlaysAppearAsTheyAreAnalysed(t *testing.T) {
	g := gametest.At(t, released.Home(t))
	progress.Open(g.Game)
	g.Await(func() bool { return g.Value("pending").Number() == 0 })
	g.ExpectWords("4 lanes", "Piano", "6 plays")
}
