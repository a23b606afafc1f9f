package play

import (
	"errors"
	"time"

	"github.com/stavefall/stavefall/play/input"
)

const (
	// longestWait is the most time that passes between updates, unless the game rests in silence.
	longestWait = 20 * time.Millisecond
	// offlineStep is the time between the updates of RunFor.
	offlineStep = time.Second / 240
)

// Run plays on the Display, in real time, until the stack is empty. Events are handled as they arrive,
// even while a frame is being shown, so neither judging nor the sound of a press waits for the display.
//
// A frame that is the same as the last one is not shown. While nothing moves, the game rests.
func (g *Game) Run(queue *input.Queue) error {
	if g.Display == nil {
		return errors.New("the game has no display to run on")
	}
	presenter := startPresenter(g)
	defer presenter.stop()
	defer g.Quit()
	g.tasks.inBackground = true

	var events []input.Event
	timer := time.NewTimer(0)
	for {
		select {
		case shown := <-presenter.shown:
			if shown.err != nil {
				return withStack(shown.err)
			}
			presenter.finish(shown.at)
		case result := <-g.tasks.running:
			g.tasks.finish(g, result)
			presenter.lookAgain()
		case <-g.mail.ready:
			presenter.lookAgain()
		case <-queue.Ready():
		case <-timer.C:
		}
		var now time.Duration
		events, now = queue.Drain(events[:0])
		for _, e := range events {
			presenter.wake(e)
			g.Handle(e)
		}
		g.speaker.dormant = presenter.dormant(now)
		g.frameLag = presenter.lag(now)
		g.Update(now)
		if g.Done() && !g.tasks.busy() {
			return nil
		}
		g.tasks.startNext(now)
		presenter.drawIfDue(now)
		timer.Reset(presenter.wait(now))
	}
}

// RunFor moves an offline game on by d, in small steps and without waiting.
func (g *Game) RunFor(d time.Duration) {
	end := g.now + d
	for g.now < end {
		g.Update(min(g.now+offlineStep, end))
	}
}

// FrameLag returns how long before Now the monitor began its current refresh, or 0 without vsync.
// Updates come at uneven times but refreshes do not, so what moves should be shown as it was then.
func (g *Game) FrameLag() time.Duration { return g.frameLag }
