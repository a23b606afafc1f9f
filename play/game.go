// Package play is the engine: a stack of states, the loop that drives them, and the services that
// every state shares, such as background tasks, notices and the skin's sounds.
//
// A state handles events, updates and offers view values. It holds no coordinate, colour, image name
// or sentence, because those belong to the skin. The engine knows no particular screen, song or
// display. Stavefall's own screens are in package screens, and use only what is public here.
package play

import (
	"cmp"
	"time"

	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/skin/scene"
)

// Game runs a stack of states. All of its methods except Post must be called from one goroutine.
type Game struct {
	Config

	// Devices is what the game knows of the player's gamepads and MIDI instruments.
	Devices Devices
	// Canvas is what the scenes draw on. Set its Area to show this game inside another.
	Canvas scene.Canvas

	flushed     profile.Settings // as they were last given to SaveSettings
	flushFailed bool

	stack      []*screen
	now        time.Duration
	frameLag   time.Duration
	modifiers  heldModifiers
	grabbed    scene.Spot // where the pointer's button went down, until it comes up
	notice     Notice
	speaker    speaker
	instrument instrumentOutput
	skins      skinLoader
	tasks      tasks
	mail       mailbox
}

// New returns a game with an empty stack.
func New(config Config) *Game {
	config, bankErr := config.withDefaults()
	g := &Game{Config: config, flushed: config.Settings.Stored(), speaker: newSpeaker(config.Settings)}
	g.mail.ready = make(chan struct{}, 1)
	g.Canvas.Pointer.X = -1 // off the screen, so that nothing is hovered
	g.Store.Report(func(err error) {
		g.Post(func() { g.Fail("notice.store", err) })
	})
	g.SetSkin(config.Skin)
	g.speaker.followDevice(g)
	if bankErr != nil {
		g.Fail("notice.bank", bankErr)
	}
	return g
}

// Now returns the time of the event being handled, or else of the latest Update.
func (g *Game) Now() time.Duration { return g.now }

// Handle gives an event to the game. Events must come in the order of their stamps.
func (g *Game) Handle(e input.Event) {
	g.now = max(g.now, e.At)
	if !g.tasks.busy() {
		e.Held |= g.modifiers.follow(e)
	}
	switch {
	case e.Kind == input.Expose:
	case g.tasks.busy():
		g.tasks.hold(e)
	case g.Done():
	case e.Kind == input.Terminate:
		g.Quit()
	case e.Kind == input.Close:
		if guard, ok := g.Top().(CloseGuard); !ok || guard.MayClose() {
			g.Quit()
		}
	case e.Kind == input.Point || e.Kind == input.Click || e.Kind == input.Unclick:
		g.handlePointer(e)
	case e.Kind == input.Drop && g.Drop != nil:
		g.Drop(g, e.Text)
	case e.Is("f11"):
		g.Settings.Fullscreen = !g.Settings.Fullscreen
	default:
		shown := g.notice.number
		g.Devices.forward(g, e)
		if e.Is(input.Enter, input.Escape) && g.notice.number == shown {
			g.notice.dismiss()
		}
	}
}

// Update moves the game on to now, which must not be earlier than any event handled.
func (g *Game) Update(now time.Duration) {
	g.now = max(g.now, now)
	g.Clock.Heard(g.now) // an offline clock renders sound only when it is asked for the time
	g.tasks.cancelIfAsked(g)
	if g.tasks.busy() {
		return
	}
	g.mail.deliver()
	g.speaker.update(g)
	g.instrument.update(g)
	if !g.Done() && !g.tasks.busy() {
		g.Top().Update(g.now)
	}
}

// FlushSettings saves the settings if they have changed. The game does so whenever the top state
// changes, which keeps the write out of the middle of a song. A write that failed is tried again, silently.
func (g *Game) FlushSettings() {
	stored := g.Settings.Stored()
	changed := !stored.Equal(g.flushed)
	if g.SaveSettings == nil || !changed && !g.flushFailed {
		return
	}
	g.flushed = stored
	err := g.SaveSettings(stored)
	g.flushFailed = err != nil
	if err != nil && changed {
		g.Fail("notice.unsaved", err)
	}
}

// SongEncoding returns the character set of song text that is not Unicode: this run's, or else the settings'.
func (g *Game) SongEncoding() string { return cmp.Or(g.Encoding, g.Settings.Encoding) }
