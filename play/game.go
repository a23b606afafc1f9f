// Package play is the game: a stack of states, the loop that drives them, and one file for each
// state. A state handles events, updates and offers view values. It holds no coordinate, colour,
// image name or sentence, for those are the skin's; and it knows no particular display.
package play

import (
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/audio/bank"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/skin"
	"github.com/stavefall/stavefall/skin/scene"
)

// Config is what a Game runs on. Only Skin is required.
type Config struct {
	Skin     *skin.Pack
	Settings profile.Settings
	Encoding string // of legacy song titles

	Display   Display // needed by Run
	Transport *audio.Transport
	Clock     audio.Clock // of the output that plays Transport; without one, time passes in silence
	Bank      bank.Bank   // without one, songs make no sound
	SoundErr  func() error

	Store        *profile.Store  // may be nil
	Folders      profile.Folders // zero keeps nothing
	SaveSettings func(profile.Settings) error
	Log          func(error)  // is told of each fault that the player is told of
	Finished     func(Result) // is given each song played to its end
}

// Game runs states. All of its methods but Post belong to one goroutine.
type Game struct {
	Config
	stack   []*screen
	now     time.Duration
	canvas  scene.Canvas
	grabbed scene.Spot // what the pointer's button went down on
	notice  notice
	devices devices
	sounds  sounds
	saved   profile.Settings
	volumes [2]int // of music and effects, as the transport has them
	silent  bool   // the player has been told that there is no sound
	reload  reloader
	mail    mailbox
	chores  chores
}

// New returns a game with nothing on its stack.
func New(config Config) *Game {
	if config.Clock == nil {
		config.Transport = audio.NewTransport()
		config.Clock = &audio.Offline{Streamer: config.Transport}
	}
	config.Settings = config.Settings.OrDefault()
	g := &Game{Config: config, saved: config.Settings, volumes: [2]int{100, 100}}
	g.canvas.Pointer.X = -1
	g.canvas.CutOff = func(p skin.Problem) { g.Fail("notice.skin", withinPack(p, g.Skin.Location)) }
	g.Store.Report(func(err error) { g.Post(func() { g.Fail("notice.store", err) }) })
	g.SetSkin(config.Skin)
	return g
}

// Now returns the time of the event being handled, or else of the latest Update.
func (g *Game) Now() time.Duration { return g.now }

// Handle gives an event to the game. Events must come in the order of their stamps.
func (g *Game) Handle(e input.Event) {
	g.now = max(g.now, e.At)
	switch {
	case g.chores.busy():
		g.chores.held = append(g.chores.held, e)
	case g.Done():
	case e.Kind == input.Terminate:
		g.Quit()
	case e.Kind == input.Close:
		if state, ok := g.top().State.(Keeper); !ok || state.MayClose() {
			g.Quit()
		}
	case e.Kind == input.Point || e.Kind == input.Click || e.Kind == input.Unclick:
		g.handlePointer(e)
	case e.Kind == input.Drop:
		g.handleDrop(e.Text)
	case e.Is("f11"):
		g.Settings.Fullscreen = !g.Settings.Fullscreen
	default:
		g.notice.dismiss(e)
		g.devices.handle(g, e)
	}
}

// Update moves the game on to now, which is no earlier than any event handled.
func (g *Game) Update(now time.Duration) {
	g.now = max(g.now, now)
	g.Clock.Heard(g.now) // an offline output plays only when it is asked
	if g.chores.busy() {
		return
	}
	g.mail.deliver()
	g.followVolumes()
	if g.SoundErr != nil {
		err := g.SoundErr()
		if err != nil && !g.silent {
			g.Fail("notice.silent", err)
		}
		g.silent = err != nil
	}
	if !g.Done() && !g.chores.busy() {
		g.top().Update(g.now)
	}
}

// SetSkin changes the skin under the running states.
func (g *Game) SetSkin(pack *skin.Pack) {
	g.Skin = pack
	for _, s := range g.stack {
		s.scene = pack.Scene(s.view)
	}
	g.loadSounds()
	g.followSkin()
}

// saveSettings stores the settings if they have changed. It runs between screens, never during play.
func (g *Game) saveSettings() {
	if g.SaveSettings == nil || g.Settings.Equal(g.saved) {
		return
	}
	g.saved = g.Settings
	if err := g.SaveSettings(g.Settings); err != nil {
		g.Fail("notice.unsaved", err)
	}
}

func (g *Game) followVolumes() {
	gain := func(percent int) float64 { return float64(percent*percent) / (100 * 100) } // squared, as the ear expects
	if volumes := [2]int{g.Settings.MusicVolume, g.Settings.EffectsVolume}; volumes != g.volumes {
		g.volumes = volumes
		g.Transport.SetVolume(gain(volumes[0]))
		g.Transport.SetEffectsVolume(gain(volumes[1]))
	}
}

// heard returns the moment of the song that the player hears at a time.
func (g *Game) heard(at time.Duration) audio.Position {
	return g.Transport.Position(g.Clock.Heard(at - milliseconds(g.Settings.SoundOffsetMS)))
}

func milliseconds(n int) time.Duration { return time.Duration(n) * time.Millisecond }
