package play_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/skin/draw"
)

// liveGame is a game in real time with one state, on a display that watches for the sign of a wait.
type liveGame struct {
	*gametest.Game
	state   *gametest.Recorder
	queue   *input.Queue
	waiting chan struct{} // receives once the sign is on screen
}

func newLiveGame(t *testing.T) *liveGame {
	g := &liveGame{Game: gametest.New(t), state: &gametest.Recorder{}, queue: input.NewQueue(), waiting: make(chan struct{}, 1)}
	g.Display = g
	g.Push(g.state)
	return g
}

func (*liveGame) Size() (width, height int) { return 1280, 720 }

func (g *liveGame) Show(frame *draw.Frame) error {
	if slices.Contains(gametest.WordsOf(frame), "One moment…") && len(g.waiting) == 0 {
		g.waiting <- struct{}{}
	}
	time.Sleep(5 * ms)
	return nil
}

// run calls start at the game's first update, and runs the game until it quits.
func (g *liveGame) run(t *testing.T, start func()) {
	t.Helper()
	g.Post(start)
	must.Do(t, g.Run(g.queue))
}

// quitSoon quits once the events that have waited have been handled.
func (g *liveGame) quitSoon() { g.Post(g.Quit) }

func (g *liveGame) press(key input.Key) { g.queue.Push(input.Event{Kind: input.Press, Key: key}) }

// succeeding returns work that never fails.
func succeeding[T any](work func() T) func() (T, error) {
	return func() (T, error) { return work(), nil }
}

func TestFramesGoOnDuringATaskAndKeysWaitForIt(t *testing.T) {
	g := newLiveGame(t)
	work := succeeding(func() string {
		g.press("a")
		<-g.waiting
		return "a song"
	})
	g.run(t, func() {
		play.Prepare(g.Game.Game, work, func(result string, err error) {
			if result != "a song" || err != nil || len(g.state.Events) > 0 {
				t.Errorf("got %q and %v, after the events %v", result, err, g.state.Events)
			}
			g.quitSoon()
		})
	})
	if len(g.state.Events) != 1 || g.state.Events[0].Key != "a" {
		t.Errorf("the state got %v", g.state.Events)
	}
}

// resource is the result of a task, which says when it is closed.
type resource chan struct{}

func (r resource) Close() error {
	close(r)
	return nil
}

func TestEscapeOrClosingStopsATaskThatWouldNeverEnd(t *testing.T) {
	for name, stop := range map[string]input.Event{"Escape": {Kind: input.Press, Key: input.Escape}, "closing": {Kind: input.Close}} {
		t.Run(name, func(t *testing.T) {
			g := newLiveGame(t)
			release := make(chan struct{})
			closed := make(resource)
			work := succeeding(func() resource {
				g.press(input.Enter) // was meant for the screen that will not open
				g.queue.Push(stop)
				<-release
				return closed
			})
			var result error
			g.run(t, func() {
				play.Prepare(g.Game.Game, work, func(_ resource, err error) {
					result = err
					if stop.Kind != input.Close {
						g.quitSoon()
					}
				})
			})
			if !errors.Is(result, play.ErrCancelled) || len(g.state.Events) > 0 {
				t.Errorf("the task ended with %v, and the state got %v", result, g.state.Events)
			}
			close(release)
			<-closed
		})
	}
}

func TestClosingWaitsForATaskThatCannotBeCancelled(t *testing.T) {
	g := newLiveGame(t)
	work := succeeding(func() bool {
		g.press(input.Escape)
		g.queue.Push(input.Event{Kind: input.Close})
		<-g.waiting
		return true
	})
	stored := false
	g.run(t, func() {
		play.PrepareUncancellable(g.Game.Game, work, func(result bool, _ error) { stored = result })
	})
	if !stored {
		t.Error("the game closed first")
	}
}

func TestQuittingDoesOnlyTheWorkThatCannotBeCancelled(t *testing.T) {
	g := newLiveGame(t)
	var done []string
	work := func(name string) func() (int, error) {
		return func() (int, error) {
			done = append(done, name)
			return 0, nil
		}
	}
	g.run(t, func() {
		play.Prepare(g.Game.Game, work("open"), func(int, error) {})
		play.PrepareUncancellable(g.Game.Game, work("store"), func(int, error) {})
		g.Quit()
	})
	if !slices.Equal(done, []string{"store"}) {
		t.Errorf("did %q", done)
	}
}

func TestAPanicOffTheGamesGoroutineIsAMessageAndTheGameGoesOn(t *testing.T) {
	type runner = func(*play.Game, func() (int, error), func(int, error))
	for name, start := range map[string]runner{"Prepare": play.Prepare[int], "Background": play.Background[int]} {
		t.Run(name, func(t *testing.T) {
			g := newLiveGame(t)
			g.run(t, func() {
				start(g.Game.Game, func() (int, error) { panic("torn page") }, func(_ int, err error) {
					g.Fail("notice.unopened", err)
					g.quitSoon()
				})
			})
			if detail := g.LatestNotice().Detail; detail != "internal error: torn page" {
				t.Errorf("the player was told %q", detail)
			}
			if len(g.Logged) != 1 || !strings.Contains(g.Logged[0], "tasks_test.go") {
				t.Errorf("the log has no stack: %q", g.Logged)
			}
		})
	}
}
