// Package gamepad turns the polled state of a controller into events. It does not know how to poll one.
package gamepad

import (
	"time"

	"github.com/stavefall/stavefall/internal/input/keyname"
	"github.com/stavefall/stavefall/play/input"
)

const (
	// A trigger goes down past one level and up below a lower one, so that a trembling finger presses once.
	pressLevel   = 0.5
	releaseLevel = 0.35

	repeatDelay    = 400 * time.Millisecond
	repeatInterval = 60 * time.Millisecond
)

// Controller turns the polled state of a gamepad or joystick into events.
type Controller struct {
	name     string
	standard bool
	push     func(input.Event)
	repeatAt [keyname.MaxButtons]time.Duration // when each button is to repeat; 0 while it is up
}

// Plug announces a controller. A standard one has keyname.GamepadKeys, and any other has numbered buttons.
func Plug(name string, standard bool, push func(input.Event)) *Controller {
	c := &Controller{name: keyname.StableName(name), standard: standard, push: push}
	push(input.Event{Kind: input.Plug, Device: c.name})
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
			c.send(input.Press, button)
		case down && level < releaseLevel:
			c.repeatAt[button] = 0
			c.send(input.Release, button)
		case down && now >= repeatAt:
			c.repeatAt[button] = now + repeatInterval
			c.send(input.Repeat, button)
		}
	}
}

// Unplug announces that the controller has gone, and releases its buttons.
func (c *Controller) Unplug() {
	c.push(input.Event{Kind: input.Unplug, Device: c.name})
	c.Poll(0, nil)
}

func (c *Controller) send(kind input.Kind, button int) {
	key := keyname.ButtonKey(button)
	if c.standard {
		key = keyname.GamepadKeys[button]
	}
	c.push(input.Event{Kind: kind, Key: input.Key(key), Device: c.name})
}
