package play

import (
	"sync"
	"time"

	"github.com/stavefall/stavefall/internal/mono"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/skin"
	"github.com/stavefall/stavefall/skin/draw"
)

// The game is awake, and draws at the full rate, while something happens. Otherwise it rests: it looks
// at the picture now and then, and wakes if that has changed. A skin's endless animations do not count
// as a change. They move on at each look, or stand still in a window that is out of focus.
const (
	awakeFor = 500 * time.Millisecond // after an event or a change
	// The time between looks: while a song sounds, in silence, and in silence out of focus.
	soundingInterval  = 50 * time.Millisecond
	silentInterval    = 100 * time.Millisecond
	unfocusedInterval = time.Second
	// unchangedInterval is the least time between two looks while awake, if no frame or refresh sets the pace.
	unchangedInterval = 4 * time.Millisecond
)

// presenter decides when the game is drawn, and shows one frame at a time on a goroutine of its own.
type presenter struct {
	game    *Game
	desktop Desktop // nil unless the display is one
	frames  chan *draw.Frame
	shown   chan shownFrame // receives once for each frame
	running sync.WaitGroup

	busy     bool // the display has the frame
	frame    draw.Frame
	skin     *skin.Pack    // that the frame was last drawn in
	previous draw.Snapshot // of the game's picture on the display, without the statistics
	ambient  time.Duration // the time that endless animations show there
	stats    frameStats

	refreshes    refreshClock
	due          time.Duration // when the frame rate allows the next frame
	nextLook     time.Duration // when resting does
	awakeUntil   time.Duration
	exposedUntil time.Duration // until then the display needs frames, changed or not
}

type shownFrame struct {
	at  time.Duration // when the display was ready for another
	err error
}

func startPresenter(g *Game) *presenter {
	p := &presenter{game: g, frames: make(chan *draw.Frame), shown: make(chan shownFrame, 1)}
	p.desktop, _ = g.Display.(Desktop)
	p.awakeUntil = mono.Now() + awakeFor
	display := g.Display
	p.running.Go(func() {
		for frame := range p.frames {
			// A panic on this goroutine would end the program before the display could be restored.
			err := catchPanic(func() error { return display.Show(frame) })
			p.shown <- shownFrame{mono.Now(), err}
		}
	})
	return p
}

func (p *presenter) stop() {
	close(p.frames)
	p.running.Wait()
}

// wake ends a rest, because of an event.
func (p *presenter) wake(e input.Event) {
	p.lookAgain()
	p.awakeUntil = e.At + awakeFor
	if e.Kind == input.Expose { // a driver may take a few frames to follow a new size
		p.exposedUntil = p.awakeUntil
	}
}

// lookAgain has the picture looked at as soon as the frame rate allows, because it may have changed.
func (p *presenter) lookAgain() { p.nextLook = 0 }

// drawIfDue draws the game and hands the frame to the display, unless it is too soon or nothing has changed.
func (p *presenter) drawIfDue(now time.Duration) {
	if p.busy || now < max(p.due, p.nextLook) {
		return
	}
	if p.desktop != nil && p.desktop.Minimised() {
		p.nextLook = now + unfocusedInterval
		return
	}
	p.configureWindow()
	if now >= p.awakeUntil && !p.look(now) {
		return
	}
	if now < p.awakeUntil && p.desktop != nil {
		p.desktop.KeepScreenOn()
	}
	p.ambient = now
	p.build()
	if limit := p.game.Settings.FrameCap; limit > 0 {
		p.due = max(p.due+time.Second/time.Duration(limit), now)
	}
	if p.previous.Matches(&p.frame) && now >= p.exposedUntil && !p.stats.outdated(p.game) {
		p.awaitRefresh(now)
		p.nextLook = max(p.nextLook, now+unchangedInterval)
		return
	}
	p.previous.Take(&p.frame)
	p.stats.begin(p.game, now)
	p.frames <- &p.frame
	p.busy = true
}

// look is for a game that is not awake. It wakes the game if anything but an endless animation has
// changed, and reports whether a frame should be drawn.
func (p *presenter) look(now time.Duration) bool {
	p.build()
	switch {
	case !p.previous.Matches(&p.frame):
		p.awakeUntil = now + awakeFor
		return true
	case p.game.songSounds():
		p.nextLook = now + soundingInterval
	case p.unattended():
		p.nextLook = now + unfocusedInterval
	default:
		p.nextLook = now + silentInterval
	}
	return !p.unattended()
}

// unattended reports whether the window is out of focus or minimised.
func (p *presenter) unattended() bool {
	return p.desktop != nil && (!p.desktop.Focused() || p.desktop.Minimised())
}

// dormant reports whether nobody is at the game, and nothing happens or sounds in it.
func (p *presenter) dormant(now time.Duration) bool {
	return now >= p.awakeUntil && p.unattended() && !p.game.songSounds() && !p.game.tasks.busy()
}

func (p *presenter) configureWindow() {
	g := p.game
	if window, ok := g.Display.(Window); ok {
		window.SetMode(g.Settings.Fullscreen, g.Settings.FrameCap == profile.VSync)
	}
	if p.desktop != nil {
		field, ok := g.Top().(TextField)
		p.desktop.SetTyping(ok && field.Typing())
	}
}

// build fills the frame with the game's picture.
func (p *presenter) build() {
	g := p.game
	if p.skin != g.Skin {
		p.frame.Forget() // the old skin's pictures
		p.skin = g.Skin
	}
	width, height := g.Display.Size()
	p.frame.Characters = g.InTerminal()
	p.frame.RealTime = true
	p.frame.Reset(max(width, 1), max(height, 1))
	g.Canvas.AmbientLag = g.now - p.ambient
	g.Draw(&p.frame)
}

// finish notes that the display has shown the frame.
func (p *presenter) finish(at time.Duration) {
	p.busy = false
	p.stats.end(at)
	p.awaitRefresh(at)
}

// awaitRefresh makes the next frame due at a refresh of the monitor, if the player wants that.
func (p *presenter) awaitRefresh(ready time.Duration) {
	if p.synced() {
		p.due = p.refreshes.next(ready, p.desktop.Refresh())
	}
}

func (p *presenter) synced() bool {
	return p.desktop != nil && p.game.Settings.FrameCap == profile.VSync
}

// lag returns how long ago the refresh began that a frame drawn now belongs to.
func (p *presenter) lag(now time.Duration) time.Duration {
	if !p.synced() || now < p.due {
		return 0
	}
	return (now - p.due) % p.desktop.Refresh()
}

// wait returns how long the loop may sleep if nothing happens. A song is updated often, even if nobody sees it.
func (p *presenter) wait(now time.Duration) time.Duration {
	if p.busy {
		return longestWait
	}
	untilFrame := max(p.due, p.nextLook) - now
	if now >= p.awakeUntil && !p.game.songSounds() {
		return untilFrame
	}
	return min(longestWait, untilFrame)
}
