package input

import (
	"strconv"
	"time"
)

// GamepadStart pauses a song.
const GamepadStart Key = "gamepad-start"

// GamepadKeys are the buttons of a gamepad in the Xbox layout, and then its two triggers.
var GamepadKeys = [...]Key{
	"gamepad-a", "gamepad-b", "gamepad-x", "gamepad-y", "gamepad-lb", "gamepad-rb", "gamepad-back", GamepadStart, "gamepad-guide",
	"gamepad-ls", "gamepad-rs", "gamepad-up", "gamepad-right", "gamepad-down", "gamepad-left", "gamepad-lt", "gamepad-rt",
}

// menuKeys says which key a button stands for in menus.
var menuKeys = map[Key]Key{
	KeypadEnter: Enter,
	"gamepad-a": Enter, "gamepad-b": Escape, GamepadStart: Escape, "gamepad-back": Tab,
	"gamepad-up": Up, "gamepad-down": Down, "gamepad-left": Left, "gamepad-right": Right, "gamepad-lb": PageUp, "gamepad-rb": PageDown,
}

const (
	mostButtons = 64
	// A trigger goes down past one level and up below a lower one, so that a trembling finger presses once.
	pressLevel, releaseLevel = 0.5, 0.35
	repeatAfter, repeatEvery = 400 * time.Millisecond, 60 * time.Millisecond
)

// ButtonKey returns the key of a button, counted from 0, on a controller with no known layout.
func ButtonKey(button int) Key { return Key(gamepadPrefix + strconv.Itoa(button+1)) }

// Controller turns the polled state of a gamepad or joystick into events.
type Controller struct {
	name     string
	standard bool
	push     func(Event)
	repeatAt [mostButtons]time.Duration // 0 while a button is up
}

// PlugController announces a controller. A standard one has GamepadKeys, and any other has numbered buttons.
func PlugController(name string, standard bool, push func(Event)) *Controller {
	c := &Controller{name: StableName(name), standard: standard, push: push}
	push(Event{Kind: Plug, Device: c.name})
	return c
}

// Poll takes how far each button is down, from 0 to 1. Those that levels lacks are up.
func (c *Controller) Poll(now time.Duration, levels []float32) {
	for button, repeatAt := range c.repeatAt {
		var level float32
		if button < len(levels) {
			level = levels[button]
		}
		switch down := repeatAt != 0; {
		case !down && level > pressLevel:
			c.send(Press, button, now+repeatAfter)
		case down && level < releaseLevel:
			c.send(Release, button, 0)
		case down && now >= repeatAt:
			c.send(Repeat, button, now+repeatEvery)
		}
	}
}

// Unplug announces that the controller has gone, and releases its buttons.
func (c *Controller) Unplug() {
	c.push(Event{Kind: Unplug, Device: c.name})
	c.Poll(0, nil)
}

func (c *Controller) send(kind Kind, button int, repeatAt time.Duration) {
	key := ButtonKey(button)
	if c.repeatAt[button] = repeatAt; c.standard {
		key = GamepadKeys[button]
	}
	c.push(Event{Kind: kind, Key: key, Device: c.name})
}
