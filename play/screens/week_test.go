package screens

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/picture"
	"github.com/stavefall/stavefall/internal/testkit/corpus"
	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/display/raster"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/play/screens/diary"
	"github.com/stavefall/stavefall/play/screens/songs"
	"github.com/stavefall/stavefall/play/session"
)

var pianistSeed = flag.Uint64("pianist", 1, "the seed of the simulated pianist")

const dailyPractice = 5 * time.Minute

// week is a pianist and one piece, over several runs of the game.
type week struct {
	t       *testing.T
	path    string
	folders profile.Folders
	song    *chart.Song
	pianist *pianist

	day      int
	game     *gametest.Game
	seen     map[string]bool // every step and remark of the coach so far
	pictures int
}

// lessonPlace is where the coach has come to, as the screen shows it.
type lessonPlace struct {
	first, last int
	step        string // the stage, or the step while it builds
}

// With STAVEFALL_SHOTS set to a folder, this leaves a picture of each new thing that the pianist sees. Run with -v for the passes.
func TestAPianistMastersAMinuetInAWeek(t *testing.T) {
	w := &week{t: t, seen: map[string]bool{}, folders: profile.Folders{Config: t.TempDir()}}
	w.path = corpus.Path(t, "piano/graded/Keyboard_Classics/Minuet_in_G-JS_Bach.mid")
	w.song = must.Get(library.Open(w.path, ""))(t)
	w.pianist = newPianist(*pianistSeed, w.song.Grid)

	var left lessonPlace
	var mastery []float64
	for w.day = 1; w.day <= 7; w.day++ {
		w.startGame()
		if w.day == 1 {
			w.chooseThePianoAndTheCoach()
		} else {
			w.game.Click("Practise")
			w.expectResumed(left)
		}
		mastery = append(mastery, w.number("mastered"))
		for end := w.game.Now() + dailyPractice; w.game.Now() < end; {
			w.playPass()
		}
		left = w.place()
		if w.day == 7 {
			w.mendLastSlips()
			mastery = append(mastery, w.number("mastered"))
			w.perform()
			w.readDiary()
		}
		w.game.Quit()
		must.Do(t, w.game.Store.Flush())
		w.pianist.sleep()
	}

	t.Logf("the mastery on each morning, and at the end: %.2f", mastery)
	if mastery[0] != 0 || mastery[2] > 0.9 || mastery[7] != 1 {
		t.Errorf("the mastery went %.2f", mastery)
	}
	for _, wanted := range []string{"read", "notes", "right", "left", "slow", "speed", "join", "perform", "habit.wrong-note", "habit.hand-late"} {
		if !w.seen[wanted] {
			t.Errorf("the pianist never saw %q, only %v", wanted, w.seen)
		}
	}
}

// startGame starts the game on the evening of the day, plugs in the piano, and opens the piece's set-up.
func (w *week) startGame() {
	store := profile.Open(w.folders.Database())
	w.t.Cleanup(func() { must.Do(w.t, store.Close()) })
	evening := time.Date(2030, time.March, 3+w.day, 18, 0, 0, 0, time.Local)
	var g *gametest.Game
	g = gametest.With(w.t, play.Config{Folders: w.folders, Store: store, Date: func() time.Time { return evening.Add(g.Now()) }})
	w.game = g
	g.Push(&gametest.Recorder{})
	w.pianist.sitAt(w.t, g)
	songs.OpenSetup(g.Game, w.path)
	g.ExpectScene("setup")
	g.RunFor(time.Second)
	if w.day%3 == 1 {
		w.shoot("setup")
	}
}

func (w *week) chooseThePianoAndTheCoach() {
	g := w.game
	g.Tap(input.Down, input.Down, input.Down)
	for range chart.MaxLanes {
		g.RunFor(time.Second)
		if w.number("piano") == 1 {
			break
		}
		g.Tap(input.Right)
	}
	w.shoot("setup-on-piano")
	g.Click("Practise")
	g.ExpectScene("piano-practice")
	g.Tap(input.Tab)
}

// expectResumed checks that the coach is where it was left. After a single pass, such as a reading, it chooses afresh.
func (w *week) expectResumed(left lessonPlace) {
	w.game.ExpectScene("piano-practice")
	now := w.place()
	wasFinished := left.step == "join" || left.step == "perform" || left.step == "read"
	if now != left && (!wasFinished || now.step == "off") {
		w.t.Errorf("on day %d the coach was left at %+v, and resumes at %+v", w.day, left, now)
	}
	w.shoot("resumed")
}

func (w *week) number(name string) float64 { return w.game.Value(name).Number() }

func (w *week) place() lessonPlace {
	place := lessonPlace{first: int(w.number("loop.from")*w.number("bars") + 1.5), last: int(w.number("loop.to")*w.number("bars") + 0.5)}
	place.step = w.game.Value("coach.step").Text()
	switch place.step {
	case "none":
		place.step = w.game.Value("coach").Text()
	case "clean": // it is the same step, and a new day may start it a little slower
		place.step = "speed"
	}
	return place
}

// notesOf returns the notes that a part has in some bars, at the level that is being played.
func (w *week) notesOf(part string, first, last int) []chart.LaneNote {
	level := w.game.Store.Preferences(w.game.Store.Identify(w.song)).Level
	s := must.Get(session.New(w.song, library.Choice{Part: part, Lanes: chart.PianoLanes, Level: level}))(w.t)
	return must.Get(s.WithBars(first, last))(w.t).Judged().Notes
}

// playPass has the pianist do what the screen asks for, once.
func (w *week) playPass() {
	g := w.game
	g.Update(g.Now())
	place := w.place()
	speed := w.number("speed")
	remark := g.Value("remark").Text()
	if remark == "habit.wrong-note" {
		w.pianist.forgetsSharps /= 3
	}
	look := func() {
		if !w.seen[place.step] || !w.seen[remark] {
			w.shoot(strings.TrimSuffix(place.step+"-"+strings.TrimPrefix(remark, "habit."), "-none"))
		}
		w.seen[place.step] = true
		w.seen[remark] = true
	}
	passes := g.Value("passes")
	before := passes.Number()
	hands := strings.TrimPrefix(g.Value("hands").Text(), "piano.hand.")
	w.pianist.play(w.t, w.notesOf(hands, place.first, place.last), speed, w.number("wait") == 1, look)
	for limit := g.Now() + time.Minute; passes.Number() == before; g.Update(g.Now() + 100*ms) {
		if g.Now() > limit {
			w.t.Fatalf("the pass never ends; the screen says %q", g.Words())
		}
	}
	w.t.Logf("day %d: %-7s bars %2d to %2d at %3.0f%%, %3.0f%% accurate  %s",
		w.day, place.step, place.first, place.last, 100*speed, 100*w.number("last.accuracy"), strings.TrimPrefix(remark, "habit.none"))
}

// mendLastSlips goes on for a few passes, if the time ran out just as the coach had found a slip.
func (w *week) mendLastSlips() {
	for extra := 0; extra < 8 && w.place().step != "perform"; extra++ {
		w.playPass()
	}
}

// perform leaves practice, and plays the piece for a score.
func (w *week) perform() {
	g := w.game
	g.Tap(input.Escape)
	g.RunFor(time.Second)
	w.shoot("pause")
	g.Tap(input.End, input.Enter, input.Home, input.Enter)
	g.ExpectScene("piano")
	w.pianist.play(w.t, w.notesOf("both", 1, 16), 1, false, func() { w.shoot("performance") })
	g.RunFor(6 * time.Second)
	g.ExpectScene("results")
	w.shoot("results")
	if grade := g.Value("grade").Text(); !slices.Contains([]string{"SS", "S", "A"}, grade) {
		w.t.Errorf("the performance earns a %s", grade)
	}
}

// readDiary checks that all of the week's practice is in the diary, as one chart.
func (w *week) readDiary() {
	g := w.game
	diary.Open(g.Game)
	g.AwaitFrozen(func() bool { return w.number("streak") > 0 })
	minutes := w.number("recent.minutes")
	if least := 7 * dailyPractice.Minutes(); minutes < least || minutes > least+6 || w.number("streak") != 7 || w.number("songs") != 1 {
		w.t.Errorf("the diary has %v minutes of %v charts, on %v days", minutes, w.number("songs"), w.number("streak"))
	}
	for range 3 {
		g.RunFor(time.Second)
		w.shoot("diary-" + g.Value("page").Text())
		g.Tap(input.Right)
	}
}

func (w *week) shoot(name string) {
	folder := os.Getenv("STAVEFALL_SHOTS")
	if folder == "" {
		return
	}
	w.pictures++
	file := fmt.Sprintf("week-%02d-day-%d-%s.png", w.pictures, w.day, name)
	must.Do(w.t, os.WriteFile(filepath.Join(folder, file), must.Get(picture.PNG(raster.Image(w.game.Picture())))(w.t), 0o600))
}
