package play

import (
	"errors"
	"io"
	"slices"
	"time"

	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/skin/scene"
)

// ErrCancelled is what the caller of Prepare is given when the player stops waiting.
var ErrCancelled = errors.New("cancelled")

// cancelDelay is how long a task must have run before Escape cancels it. Most tasks are over sooner,
// and an Escape that is typed during one of those is meant for the screen that follows.
const cancelDelay = 250 * time.Millisecond

// Prepare runs work whose time grows with the song, such as opening or arranging it, on another
// goroutine. Then it gives the result to done on the game's goroutine. Meanwhile the states are drawn
// but not updated, and events wait their turn. A panic becomes an error.
//
// The player can cancel with Escape or by closing the window. Then done gets ErrCancelled at once,
// and the late result is dropped, and closed if it is an io.Closer. So work must not touch the game or its states.
//
// Outside Run the work is done before Prepare returns, which keeps tests and renders in step.
func Prepare[T any](g *Game, work func() (T, error), done func(T, error)) {
	g.tasks.add(task{
		run: func() outcome { return attempt(work, done) },
		cancel: func() {
			var nothing T
			done(nothing, ErrCancelled)
		},
	})
}

// PrepareUncancellable is Prepare for work that is done even if the game quits, such as storing a score.
func PrepareUncancellable[T any](g *Game, work func() (T, error), done func(T, error)) {
	g.tasks.add(task{run: func() outcome { return attempt(work, done) }})
}

// Open prepares a state and pushes it, in place of old unless that is nil.
// If it cannot be built, the player is told why.
func Open(g *Game, old State, build func() (State, error)) {
	Prepare(g, build, func(next State, err error) {
		if err != nil {
			g.Fail("notice.unopened", err)
			return
		}
		g.Replace(old, next)
	})
}

// tasks is the work that the game is waiting for. One task runs at a time.
type tasks struct {
	inBackground bool // tasks get a goroutine of their own, as they do during Run

	queue   []task
	running chan outcome // receives the outcome of the first task; nil until that has started
	started time.Duration
	begun   scene.Event
	held    []input.Event // that arrived during the wait
}

type task struct {
	run    func() outcome
	cancel func() // nil if the task cannot be cancelled
}

// outcome is the result of some work. Exactly one of its functions is called.
type outcome struct {
	deliver func() // on the game's goroutine
	discard func()
}

// attempt does work, and returns the outcome that gives its result to done.
func attempt[T any](work func() (T, error), done func(T, error)) outcome {
	var result T
	err := catchPanic(func() (err error) {
		result, err = work()
		return err
	})
	return outcome{
		deliver: func() { done(result, err) },
		discard: func() {
			if closer, ok := any(result).(io.Closer); ok {
				closer.Close()
			}
		},
	}
}

func (t *tasks) add(next task) {
	if t.inBackground {
		t.queue = append(t.queue, next)
	} else {
		next.run().deliver()
	}
}

func (t *tasks) busy() bool { return len(t.queue) > 0 }

func (t *tasks) hold(e input.Event) { t.held = append(t.held, e) }

// startNext starts the first task, unless it is running already.
func (t *tasks) startNext(now time.Duration) {
	if !t.busy() || t.running != nil {
		return
	}
	run := t.queue[0].run
	running := make(chan outcome, 1)
	go func() { running <- run() }()
	t.running = running
	t.started = now
	t.begun.Fire(now)
}

// finish delivers the outcome of the first task, and then the events that have waited for it.
func (t *tasks) finish(g *Game, result outcome) {
	held := t.held
	t.held = nil
	t.running = nil
	t.queue = slices.Delete(t.queue, 0, 1)
	result.deliver()
	for _, e := range held {
		e.At = g.now
		g.Handle(e)
	}
}

// cancelIfAsked gives up on the running task if the player has pressed Escape or closed the window.
func (t *tasks) cancelIfAsked(g *Game) {
	if t.running == nil || t.queue[0].cancel == nil {
		return
	}
	last := slices.IndexFunc(t.held, func(e input.Event) bool {
		return e.Kind == input.Close || e.Kind == input.Terminate || e.Is(input.Escape) && g.now-t.started >= cancelDelay
	})
	if last < 0 {
		return
	}
	// What the player typed up to then was meant for a screen that will not open.
	kept := slices.DeleteFunc(slices.Clone(t.held[:last+1]), func(e input.Event) bool {
		return e.Kind == input.Press || e.Kind == input.Repeat || e.Kind == input.Type || e.Kind == input.Click || e.Kind == input.RightClick
	})
	t.held = append(kept, t.held[last+1:]...)
	go discardWhenDone(t.running)
	t.finish(g, outcome{deliver: t.queue[0].cancel})
}

// abandon empties the queue without delivering any result. It first does the work that cannot be cancelled.
func (t *tasks) abandon() {
	for i, queued := range t.queue {
		started := i == 0 && t.running != nil
		cancellable := queued.cancel != nil
		switch {
		case started && cancellable:
			go discardWhenDone(t.running)
		case started:
			discardWhenDone(t.running)
		case !cancellable:
			queued.run().discard()
		}
	}
	*t = tasks{inBackground: t.inBackground}
}

func discardWhenDone(running <-chan outcome) {
	result := <-running
	result.discard()
}

func (t *tasks) describe(v *scene.View) {
	v.Flag("busy", "whether the screen is waiting for a song to be opened or arranged", t.busy)
	v.Event("busy.begun", "the screen has begun to wait for a song; most waits are over within a frame", &t.begun)
}
