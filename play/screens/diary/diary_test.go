package diary_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/internal/testkit/habit"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/play/screens/diary"
	"github.com/stavefall/stavefall/play/screens/songs"
	"github.com/stavefall/stavefall/play/screens/stage"
	"github.com/stavefall/stavefall/play/session"
)

var evening = time.Date(2027, time.March, 10, 19, 0, 0, 0, time.FixedZone("Seoul", 9*60*60))

// gameAt returns a game with its profile in a folder. Its calendar starts at a date, and runs with its clock.
func gameAt(t testing.TB, home string, date time.Time) *gametest.Game {
	t.Helper()
	return gameWith(t, profile.Folders{Config: home}, date)
}

func gameWith(t testing.TB, folders profile.Folders, date time.Time) *gametest.Game {
	t.Helper()
	store := profile.Open(folders.Database())
	t.Cleanup(func() { must.Do(t, store.Close()) })
	var g *gametest.Game
	g = gametest.With(t, play.Config{Folders: folders, Store: store, Date: func() time.Time { return date.Add(g.Now()) }})
	return g
}

func awaitStatus(g *gametest.Game, status string) {
	g.AwaitFrozen(func() bool { return g.Value("status").Text() == status })
}

// withWeakBars stores a play of an embedded song in which only two bars went badly, and returns its session.
func withWeakBars(t *testing.T, g *gametest.Game, song string, first int, at time.Time) session.Session {
	s := must.Get(session.Open(song, library.Choice{Part: "lead", Level: chart.Easy}))(t)
	var pass []coach.Attempt
	for _, bar := range coach.PlayedBars(s.Song.Grid, s.Chart) {
		a := coach.Attempt{Bar: bar, At: at, Speed: 1, Accuracy: 1, Spent: 3 * time.Second}
		if bar == first || bar == first+1 {
			a.Accuracy = 0.85
		}
		pass = append(pass, a)
	}
	g.Store.AddAttempts(profile.KeyOf(s.Song.ID(), s.Chart), pass...)
	return s
}

// playUntilPracticeCloses presses each note as it comes. A player who is not accurate presses the lane beside it.
func playUntilPracticeCloses(t *testing.T, g *gametest.Game, s session.Session, accurate bool) {
	const step = 10 * time.Millisecond
	g.ExpectScene("practice")
	var held []chart.LaneNote
	for began := g.Now(); g.Scene() == "practice"; {
		if g.Now()-began > 5*time.Minute {
			t.Fatal("practice goes on and on")
		}
		before := g.Heard().Time
		g.RunFor(step)
		now := g.Heard().Time
		held = slices.DeleteFunc(held, func(n chart.LaneNote) bool {
			isOver := now >= n.End() || now < before
			if isOver {
				g.Send(input.Release, gametest.LaneKey(n.Lane))
			}
			return isOver
		})
		if now < before || now-before > 2*step || g.Scene() != "practice" {
			continue
		}
		for _, n := range s.Chart.Notes[s.Chart.FirstAt(before):s.Chart.FirstAt(now)] {
			if !accurate {
				n.Lane = (n.Lane + 1) % s.Chart.Lanes
			}
			if bar := s.BarAt(n.Time); bar >= int(g.Value("loop.first").Number()) && bar <= int(g.Value("loop.last").Number()) {
				g.Send(input.Press, gametest.LaneKey(n.Lane))
				held = append(held, n)
			}
		}
	}
}

func TestOneKeyStartsThePlanAndItLeadsFromSongToSong(t *testing.T) {
	home := t.TempDir()
	g := gameAt(t, home, evening)
	arirang := withWeakBars(t, g, "arirang", 9, evening.AddDate(0, 0, -2))
	ode := withWeakBars(t, g, "ode-to-joy", 5, evening.AddDate(0, 0, -1))
	songs.OpenList(g.Game)
	g.Tap("f6", input.Enter) // before the history has been read
	g.AwaitFrozen(func() bool { return g.Scene() == "practice" })
	g.ExpectWords("Bars 5–6")
	playUntilPracticeCloses(t, g, ode, true)
	if g.Now() > 2*time.Minute {
		t.Errorf("a passage that was played well took %v", g.Now())
	}
	firstEnded := g.Now()
	g.ExpectWords("Done", "Bars 5–6", "Learn", "Bars 9–10")

	g.Await(func() bool { return g.Scene() == "practice" })
	waited := g.Now() - firstEnded
	g.ExpectWords("Bars 9–10")
	playUntilPracticeCloses(t, g, arirang, false)
	g.AwaitWords(fmt.Sprintf("%.0f minutes today", (g.Now() - waited).Minutes()))
	g.ExpectWords("That is all for today", "3 days in a row")

	must.Do(t, g.Store.Flush())
	again := gameAt(t, home, evening.Add(time.Hour))
	diary.Open(again.Game)
	again.AwaitWords("That is all for today")
	tomorrow := gameAt(t, home, evening.AddDate(0, 0, 1))
	diary.Open(tomorrow.Game)
	tomorrow.AwaitWords("Learn")
	tomorrow.ExpectWords("No practice yet today", "3 days in a row")
}

func TestAnItemThatIsLeftOrLoopsToAnEmptyRoomIsNotDone(t *testing.T) {
	g := gameAt(t, t.TempDir(), evening)
	withWeakBars(t, g, "arirang", 9, evening)
	diary.Open(g.Game)
	g.AwaitWords("1 passage to go")
	g.Click("Start")
	g.RunFor(4 * time.Minute)
	g.ExpectScene("practice")
	g.Pop()
	g.RunFor(10 * time.Second)
	g.ExpectWords("1 passage to go")
}

func TestEscapeTakesABreakBetweenItems(t *testing.T) {
	g := gameAt(t, t.TempDir(), evening)
	withWeakBars(t, g, "arirang", 9, evening.Add(-time.Hour))
	ode := withWeakBars(t, g, "ode-to-joy", 5, evening)
	diary.Open(g.Game)
	awaitStatus(g, "ready")
	g.Tap(input.Enter)
	playUntilPracticeCloses(t, g, ode, true)
	g.Tap(gametest.LaneKey(0))
	awaitStatus(g, "next")
	g.Tap(input.Escape)
	g.RunFor(10 * time.Second)
	g.ExpectWords("1 passage to go")
}

func TestAnEmptyDiarySaysWhatWillBeInIt(t *testing.T) {
	g := gametest.New(t)
	songs.OpenList(g.Game)
	g.Tap("gamepad-y")
	g.AwaitWords("Your diary starts here")
	g.Tap("gamepad-a", "gamepad-down", "gamepad-right", "gamepad-a")
	g.ExpectWords("Each song that you play gets a map of its bars here.")
	g.Click("Days")
	g.ExpectWords("0.0 h in all  ·  Best streak 0")
	g.Tap("gamepad-b")
	g.ExpectScene("songs")
}

func TestASongThatHasGoneIsListedAndThePlanGoesOnWithoutIt(t *testing.T) {
	home := habit.Home(t, 7, 12, evening)
	g := gameAt(t, home, evening)
	diary.Open(g.Game)
	g.AwaitWords("7 days in a row")
	g.ExpectWords("Study 3")
	must.Do(t, os.Remove(filepath.Join(home, "songs", "Study 3.mid")))
	g.Tap(input.Enter)
	g.Await(func() bool { return !g.Shows("Study 3") })
	if g.LatestNotice().Key != "notice.diary-song" || !g.Shows("Study 2") {
		t.Errorf("after %+v, the screen says %q", g.LatestNotice(), g.Words())
	}
	g.Tap(input.Right)
	g.ExpectWords("Study 3", "Not found", "2027-03-04", "2027-03-10")
	g.Tap(input.Down, input.Enter)
	g.ExpectScene("piano-practice")
}

func TestPlayingInWaitModeCountsAsPractice(t *testing.T) {
	g := gameAt(t, t.TempDir(), evening)
	s := must.Get(session.Open("ode-to-joy", library.Choice{Part: "lead", Level: chart.Easy}))(t)
	s.Wait = true
	stage.Practise(g.Game, s)
	for _, n := range s.Chart.Notes[:15] {
		g.RunFor(8 * time.Second)
		g.Tap(gametest.LaneKey(n.Lane))
	}
	g.Pop()
	diary.Open(g.Game)
	g.AwaitWords("2 minutes today")
}

func TestTheDiaryTurnsItsPageAtMidnight(t *testing.T) {
	g := gameAt(t, t.TempDir(), evening.Add(5*time.Hour-time.Minute))
	withWeakBars(t, g, "arirang", 9, evening)
	diary.Open(g.Game)
	awaitStatus(g, "ready")
	if g.Shows("No practice yet today") {
		t.Errorf("before midnight it says %q", g.Words())
	}
	g.RunFor(time.Minute)
	g.ExpectWords("No practice yet today", "1 day in a row")
}
