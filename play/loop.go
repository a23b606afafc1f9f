package play

import (
	"errors"
	"sync"
	"time"

	"github.com/stavefall/stavefall/play/display"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/skin"
	"github.com/stavefall/stavefall/skin/draw"
)

const (
	// longestWait is the most time that passes between updates while the display is busy.
	longestWait = 20 * time.Millisecond
	// offlineStep is the time between the updates of RunFor.
	offlineStep = time.Second / 240
)

// Run plays on the Display, in real time, until the stack is empty. Events are handled as they arrive,
// even while a frame is being shown, so neither judging nor the sound of a press waits for the display.
func (g *Game) Run(queue *input.Queue) error {
	if g.Display == nil {
		return errors.New("the game has no display to run on")
	}
	presenter := startPresenter(g.Display)
	defer presenter.stop()
	defer g.Quit()
	g.tasks.inBackground = true

	var events []input.Event
	timer := time.NewTimer(0)
	for {
		select {
		case err := <-presenter.shown:
			if err != nil {
				return withStack(err)
			}
			presenter.busy = false
		case result := <-g.tasks.running:
			g.tasks.finish(g, result)
		case <-queue.Ready():
		case <-timer.C:
		}
		var now time.Duration
		events, now = queue.Drain(events[:0])
		for _, e := range events {
			g.Handle(e)
		}
		g.Update(now)
		if g.Done() && !g.tasks.busy() {
			return nil
		}
		g.tasks.startNext(now)
		presenter.drawIfDue(g)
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

// presenter shows one frame at a time on a goroutine of its own, no faster than the frame cap allows.
type presenter struct {
	frames  chan *draw.Frame
	shown   chan error // receives once for each frame
	running sync.WaitGroup

	busy  bool // the display has the frame
	frame draw.Frame
	skin  *skin.Pack    // that the frame was last drawn in
	due   time.Duration // when the next frame may be drawn
}

func startPresenter(d display.Display) *presenter {
	p := &presenter{frames: make(chan *draw.Frame), shown: make(chan error, 1)}
	p.running.Go(func() {
		for frame := range p.frames {
			// A panic on this goroutine would end the program before the display could be restored.
			p.shown <- catchPanic(func() error { return d.Show(frame) })
		}
	})
	return p
}

func (p *presenter) stop() {
	close(p.frames)
	p.running.Wait()
}

// drawIfDue draws the game and hands the frame to the display, unless it is too soon.
func (p *presenter) drawIfDue(g *Game) {
	if p.busy || g.now < p.due {
		return
	}
	if p.skin != g.Skin {
		p.frame.Forget() // the old skin's pictures
		p.skin = g.Skin
	}
	if window, ok := g.Display.(Window); ok {
		window.SetMode(g.Settings.Fullscreen, g.Settings.FrameCap == 0)
	}
	width, height := g.Display.Size()
	p.frame.Characters = g.InTerminal()
	p.frame.Reset(max(width, 1), max(height, 1))
	g.Draw(&p.frame)
	p.frames <- &p.frame
	p.busy = true

	if g.Settings.FrameCap > 0 {
		p.due += time.Second / time.Duration(g.Settings.FrameCap)
	}
	p.due = max(p.due, g.now)
}

// wait returns how long the loop may sleep if nothing happens.
func (p *presenter) wait(now time.Duration) time.Duration {
	if p.busy {
		return longestWait
	}
	return min(longestWait, p.due-now)
}
