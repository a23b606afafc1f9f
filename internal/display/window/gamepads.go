//go:build cgo

package window

import (
	"runtime"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/stavefall/stavefall/internal/input/gamepad"
	"github.com/stavefall/stavefall/internal/input/keyname"
	"github.com/stavefall/stavefall/internal/mono"
	"github.com/stavefall/stavefall/play/input"
)

// pollInterval is the most that a button's stamp is late. GLFW has no callback for one.
const pollInterval = time.Millisecond

// gamepads polls the controllers that are plugged in. It belongs to the main thread.
type gamepads struct {
	plugged   map[glfw.Joystick]*gamepad.Controller
	unfocused bool      // the window lacks the focus, so their buttons are meant for another program
	levels    []float32 // how far each button is down, for the controller being polled
}

// Gamepads names the controllers that are plugged in. Call it from the main goroutine, with no window open.
func Gamepads() (names []string, err error) {
	if err := initGLFW(); err != nil {
		return nil, err
	}
	defer glfw.Terminate()
	for joystick := glfw.Joystick1; joystick <= glfw.JoystickLast; joystick++ {
		if hasButtons(joystick) {
			names = append(names, keyname.StableName(joystick.GetName()))
		}
	}
	return names, nil
}

// hasButtons is false for an empty slot, and for a tilt sensor that calls itself a joystick.
func hasButtons(joystick glfw.Joystick) bool {
	return joystick.Present() && len(joystick.GetButtons()) > 0
}

func (g *gamepads) listen(queue *input.Queue) {
	g.plugged = map[glfw.Joystick]*gamepad.Controller{}
	follow := func(joystick glfw.Joystick, event glfw.PeripheralEvent) {
		if controller := g.plugged[joystick]; controller != nil {
			delete(g.plugged, joystick)
			controller.Unplug()
		}
		if event == glfw.Connected && hasButtons(joystick) {
			learnMapping(joystick)
			g.plugged[joystick] = gamepad.Plug(joystick.GetName(), joystick.IsGamepad(), queue.Push)
		}
	}
	for joystick := glfw.Joystick1; joystick <= glfw.JoystickLast; joystick++ {
		follow(joystick, glfw.Connected)
	}
	glfw.SetJoystickCallback(follow)
}

// learnMapping tells GLFW the layout of an Xbox pad that is newer than its own list.
func learnMapping(joystick glfw.Joystick) {
	if joystick.IsGamepad() {
		return
	}
	const buttonsPerHat = 4 // GLFW lists a hat among the buttons too
	hats := len(joystick.GetHats())
	shape := gamepad.Shape{Buttons: len(joystick.GetButtons()) - buttonsPerHat*hats, Axes: len(joystick.GetAxes()), Hats: hats}
	if mapping := gamepad.XboxMapping(joystick.GetGUID(), shape, runtime.GOOS); mapping != "" {
		glfw.UpdateGamepadMappings(mapping)
	}
}

func (g *gamepads) polling() bool { return len(g.plugged) > 0 && !g.unfocused }

func (g *gamepads) poll() {
	for joystick, controller := range g.plugged {
		g.levels = g.levels[:0]
		if !g.unfocused {
			g.read(joystick)
		}
		controller.Poll(mono.Now(), g.levels)
	}
}

// read fills levels in the order of keyname.GamepadKeys, which is GLFW's own, or else by button number.
func (g *gamepads) read(joystick glfw.Joystick) {
	state := joystick.GetGamepadState()
	if state == nil {
		g.add(joystick.GetButtons())
		return
	}
	g.add(state.Buttons[:])
	left, right := state.Axes[glfw.AxisLeftTrigger], state.Axes[glfw.AxisRightTrigger] // from -1 to 1
	g.levels = append(g.levels, (left+1)/2, (right+1)/2)
}

func (g *gamepads) add(buttons []glfw.Action) {
	for _, button := range buttons {
		g.levels = append(g.levels, float32(button))
	}
}
