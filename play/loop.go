package play

import (
	"cmp"
	"errors"
	"sync"
	"time"

	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/skin"
	"github.com/stavefall/stavefall/skin/draw"
)

// Display shows frames.
type Display interface {
	// Size returns the size in pixels that the next frame should have.
	Size() (width, height int)
	// Show returns once it has finished with the frame and is ready for another.
	// It is called from a goroutine of its own.
	Show(*draw.Frame) error
}

// Window is a Display on a desktop.
type Window interface {
	Display
	// SetMode is called before each frame, and must do nothing if nothing has changed.
	SetMode(fullscreen, vsync bool)
	// KeyName returns the key that a position is on the player's own keyboard layout.
	KeyName(input.Key) string
}

// Terminal is a Display with characters of its own, whose keys may go down without ever coming up.
type Terminal interface {
	Display
	// HasReleases reports whether every Press is followed by a Release.
	HasReleases() bool
	// HasColors reports whether it draws in colour, and not by brightness alone.
	HasColors() bool
}

// idle is the longest that the game goes without an update while the display is busy.
const idle = 20 * time.Millisecond

// Run plays on the Display until the stack is empty. Events are handled as they arrive, even while a frame is
// being shown, so neither judging nor the sound of a press ever waits for the display.
func (g *Game) Run(queue *input.Queue) (err error) {
	display := g.Display
	frames, shown := make(chan *draw.Frame), make(chan error, 1)
	var showing sync.WaitGroup
	showing.Go(func() { showFrames(display, frames, shown) })
	defer showing.Wait()
	defer close(frames)
	g.chores.ended = make(chan error, 1)
	defer g.Quit()
	defer func() { err = errors.Join(err, g.chores.abandon()) }()

	frame := draw.Frame{Characters: g.inTerminal()}
	var drawnWith *skin.Pack
	var events []input.Event
	var nextFrame time.Duration
	free, timer := true, time.NewTimer(0)
	for {
		select {
		case err = <-shown:
			free = true
		case err = <-g.chores.ended:
			if g.chores.working = false; err == nil {
				g.endChore()
			}
		case <-queue.Ready():
		case <-timer.C:
		}
		if err != nil {
			return err
		}
		var now time.Duration
		events, now = queue.Drain(events[:0])
		for _, e := range events {
			g.Handle(e)
		}
		if g.Update(now); g.Done() {
			return nil
		}
		g.beginChore()
		if free && now >= nextFrame {
			if drawnWith != g.Skin {
				frame.Forget()
			}
			g.drawFor(display, &frame)
			frames <- &frame
			free, drawnWith, nextFrame = false, g.Skin, max(nextFrame+g.framePeriod(), now)
		}
		if timer.Reset(idle); free {
			timer.Reset(min(idle, nextFrame-now))
		}
	}
}

func showFrames(display Display, frames <-chan *draw.Frame, shown chan<- error) {
	for frame := range frames {
		var err error
		panicked := guarded(func() { err = display.Show(frame) })
		shown <- cmp.Or(panicked, err)
	}
}

func (g *Game) drawFor(display Display, frame *draw.Frame) {
	if window, ok := display.(Window); ok {
		window.SetMode(g.Settings.Fullscreen, g.Settings.FrameCap == 0)
	}
	width, height := display.Size()
	frame.Reset(max(width, 1), max(height, 1))
	g.Draw(frame)
}

func (g *Game) framePeriod() time.Duration {
	if g.Settings.FrameCap == 0 {
		return 0
	}
	return time.Second / time.Duration(g.Settings.FrameCap)
}

// keyName returns the name to show for a key.
func (g *Game) keyName(key input.Key) string {
	if window, ok := g.Display.(Window); ok {
		return window.KeyName(key)
	}
	return string(key)
}

// hasReleases reports whether the player can let go of a key, and so can time the end of a hold.
func (g *Game) hasReleases() bool {
	terminal, ok := g.Display.(Terminal)
	return !ok || terminal.HasReleases()
}

func (g *Game) inASCII() bool {
	terminal, ok := g.Display.(Terminal)
	return ok && !terminal.HasColors()
}

func (g *Game) inTerminal() bool {
	_, ok := g.Display.(Terminal)
	return ok
}
