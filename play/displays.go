package play

import (
	"time"

	"github.com/stavefall/stavefall/play/display"
	"github.com/stavefall/stavefall/play/input"
)

// Window is a display on a desktop.
type Window interface {
	display.Display
	// SetMode is called before each frame, and must do nothing if nothing has changed.
	SetMode(fullscreen, vsync bool)
	// KeyName returns what is printed on the key at a position, in the player's keyboard layout.
	KeyName(input.Key) string
}

// Desktop is a Window that knows how it is seen, and shares the screen and keyboard with other programs.
type Desktop interface {
	Window
	// Focused reports whether it has the keyboard. It sends an Expose event when it gains that.
	Focused() bool
	// Minimised reports whether it has been put away. It sends an Expose event when it comes back.
	Minimised() bool
	// Refresh returns the time between two pictures of its monitor, which is above zero.
	Refresh() time.Duration
	// SetTyping is called before each frame, with whether an input method may compose keys into text.
	SetTyping(bool)
	// KeepScreenOn is called for each frame in which something happens, and holds off the screensaver.
	KeepScreenOn()
}

// Terminal is a display that draws characters, and whose keys may never report a release.
type Terminal interface {
	display.Display
	// HasReleases reports whether every Press is followed by a Release.
	HasReleases() bool
	// HasColors reports whether it draws in colour, and not by brightness alone.
	HasColors() bool
}

// KeyName returns the short name to show for a key of any device.
func (g *Game) KeyName(key input.Key) string {
	if key.Family() != input.Keyboard {
		return key.Short()
	}
	if window, ok := g.Display.(Window); ok {
		return window.KeyName(key)
	}
	return string(key)
}

// HasReleases reports whether the computer's keys report being released, so that the end of a hold can be timed.
func (g *Game) HasReleases() bool {
	terminal, ok := g.Display.(Terminal)
	return !ok || terminal.HasReleases()
}

// InTerminal reports whether the game is shown in a terminal.
func (g *Game) InTerminal() bool {
	_, ok := g.Display.(Terminal)
	return ok
}
