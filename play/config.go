package play

import (
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/audio/bank"
	"github.com/stavefall/stavefall/internal/input/ports"
	"github.com/stavefall/stavefall/play/display"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/skin"
)

// Config is what a Game runs on. Every field may be zero.
type Config struct {
	Skin     *skin.Pack       // nil is the default skin
	Settings profile.Settings // zero is the default settings
	Encoding string           // overrides Settings.Encoding for this run, and is not saved

	// Display is where Run shows the game. Launch sets it, and the next five.
	Display display.Display
	// Transport plays the song and the sound effects.
	Transport *audio.Transport
	// Clock belongs to the output that plays Transport. With none the game is offline:
	// New makes a Transport and an *audio.Offline clock, and nobody hears the sound.
	Clock audio.Clock
	// SoundErr returns why that output cannot be heard now, or nil.
	SoundErr func() error
	// Output moves that output to the device and buffer that the settings choose. Nil has no devices.
	Output SoundOutput
	// MIDI plays Transport's messages on the MIDI output that the settings choose. Nil has no outputs.
	MIDI *ports.Output
	// Bank holds the instruments that songs are played on. Nil is the bank that the settings
	// choose, except in an offline game, which then does no work to make a song's sound.
	Bank bank.Bank

	Store        *profile.Store               // scores and practice history; nil remembers nothing
	Folders      profile.Folders              // where files are kept; zero keeps none
	SaveSettings func(profile.Settings) error // is called with settings that have changed

	// Date is the calendar: it returns the date and the time of day, for all that is stored or falls due.
	// Nil is the system's. Any goroutine may call it.
	Date func() time.Time

	// Log is given each error that the player is told of.
	Log func(error)
	// Drop is given each file that is dropped on the window. Without it, the top state gets the event.
	Drop func(g *Game, path string)
}

// withDefaults fills in the zero fields. The error says why the settings' bank could not be used.
func (c Config) withDefaults() (_ Config, bankErr error) {
	c.Settings = c.Settings.OrDefault()
	if c.Skin == nil {
		c.Skin = defaultSkin()
	}
	if c.Clock == nil {
		c.Transport = audio.NewTransport()
		c.Clock = &audio.Offline{Streamer: c.Transport}
	} else if c.Bank == nil {
		c.Bank, bankErr = bank.Choose(c.Settings.Soundfont)
	}
	if bankErr != nil {
		c.Bank = bank.Generated{}
	}
	if c.SoundErr == nil {
		c.SoundErr = func() error { return nil }
	}
	if c.Date == nil {
		c.Date = time.Now
	}
	if c.Log == nil {
		c.Log = func(error) {}
	}
	return c, bankErr
}

func defaultSkin() *skin.Pack {
	pack, err := skin.Open(skin.Default, skin.Options{})
	if err != nil {
		panic(err) // the skin is embedded, so the program itself is broken
	}
	return pack
}
