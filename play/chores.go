package play

import (
	"fmt"
	"runtime/debug"

	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/skin/scene"
)

// chores are the steps between screens whose time grows with the song, such as opening or arranging it.
// While one is due the states stand still and are only drawn, and events wait their turn.
type chores struct {
	due     []chore
	held    []input.Event
	ended   chan error // nil outside Run, where nothing is drawn meanwhile and so a chore is done at once
	working bool       // the first of due is on its goroutine
	begun   scene.Event
}

type chore struct{ work, then func() }

// prepare has work done on another goroutine, and then calls then on the game's. Work may read the
// game and its states and Notify the player, but must change nothing that is drawn, nor ask for Now.
func (g *Game) prepare(work, then func()) {
	if g.chores.ended == nil {
		work()
		then()
		return
	}
	g.chores.due = append(g.chores.due, chore{work, then})
}

// open prepares a state and pushes it, in the place of old unless that is nil.
func (g *Game) open(old State, build func() State) {
	var next State
	g.prepare(func() { next = build() }, func() { g.Replace(old, next) })
}

func (c *chores) busy() bool { return len(c.due) > 0 }

// beginChore starts the next chore, if one is due and none is in hand.
func (g *Game) beginChore() {
	c := &g.chores
	if c.working || !c.busy() {
		return
	}
	c.working = true
	c.begun.Fire(g.now)
	go func(work func(), ended chan<- error) { ended <- guarded(work) }(c.due[0].work, c.ended)
}

// endChore takes up what a chore has made, and then the events that have waited for it.
func (g *Game) endChore() {
	c := &g.chores
	then, held := c.due[0].then, c.held
	c.due[0] = chore{}
	c.due, c.held = c.due[1:], nil
	then()
	for _, e := range held {
		e.At = g.now
		g.Handle(e)
	}
}

// abandon waits for the chore in hand, whose panic it returns, and drops the rest.
func (c *chores) abandon() (err error) {
	if c.working {
		err = <-c.ended
	}
	*c = chores{}
	return err
}

// guarded turns a panic into an error. On a goroutine of its own it would end the program before
// the display could be restored.
func guarded(work func()) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("internal error: %v\n%s", cause, debug.Stack())
		}
	}()
	work()
	return nil
}

func (c *chores) describe(v *scene.View) {
	v.Flag("busy", "whether the screen is waiting for a song to be opened or arranged", c.busy)
	v.Event("busy.begun", "such a wait has begun; most are over within a frame", &c.begun)
}
