package input

import (
	"strconv"
	"time"
)

// GamepadStart pauses a song.
const GamepadStart Key = "gamepad-start"

// GamepadKeys are the buttons of a gamepad in the Xbox layout, and then its two triggers.
var GamepadKeys = [...]Key{
	"gamepad-a", "gamepad-b", "gamepad-x", "gamepad-y", "gamepad-lb", "gamepad-rb",
	"gamepad-back", GamepadStart, "gamepad-guide", "gamepad-ls", "gamepad-rs",
	"gamepad-up", "gamepad-right", "gamepad-down", "gamepad-left", "gamepad-lt", "gamepad-rt",
}

const (
	maxButtons = 64
	// A trigger goes down past one level and up below a lower one, so that a trembling finger presses once.
	pressLevel   = 0.5
	releaseLevel = 0.35

	repeatDelay    = 400 * time.Millisecond
	repeatInterval = 60 * time.Millisecond
)

// buttonKey returns the key of a button, counted from 0, on a controller with no known layout.
func buttonKey(button int) Key { return Key(gamepadPrefix + strconv.Itoa(button+1)) }

// Controller turns the polled state of a gamepad or joystick into events.
type Controller struct {
	name     string
	standard bool
	push     func(Event)
	repeatAt [maxButtons]time.Duration // when each button is to repeat; 0 while it is up
}

// PlugController announces a controller. A standard one has GamepadKeys, and any other has numbered buttons.
func PlugController(name string, standard bool, push func(Event)) *Controller {
	c := &Controller{name: StableName(name), standard: standard, push: push}
	push(Event{Kind: Plug, Device: c.name})
	return c
}

// Poll takes how far each button is down, from 0 to 1. Buttons past the end of levels are up.
func (c *Controller) Poll(now time.Duration, levels []float32) {
	for button, repeatAt := range c.repeatAt {
		var level float32
		if button < len(levels) {
			level = levels[button]
		}
		down := repeatAt != 0
		switch {
		case !down && level > pressLevel:
			c.repeatAt[button] = now + repeatDelay
			c.send(Press, button)
		case down && level < releaseLevel:
			c.repeatAt[button] = 0
			c.send(Release, button)
		case down && now >= repeatAt:
			c.repeatAt[button] = now + repeatInterval
			c.send(Repeat, button)
		}
	}
}

// Unplug announces that the controller has gone, and releases its buttons.
func (c *Controller) Unplug() {
	c.push(Event{Kind: Unplug, Device: c.name})
	c.Poll(0, nil)
}

func (c *Controller) send(kind Kind, button int) {
	key := buttonKey(button)
	if c.standard {
		key = GamepadKeys[button]
	}
	c.push(Event{Kind: kind, Key: key, Device: c.name})
}
