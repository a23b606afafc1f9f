//go:build cgo && !windows

package window

import "github.com/go-gl/glfw/v3.3/glfw"

// sharpenTimers has nothing to do: timed waits are precise here.
func sharpenTimers() (restore func()) { return func() {} }

// allowInputMethod has nothing to do: here GLFW reports a key even if an input method takes it.
func allowInputMethod(*glfw.Window, bool) {}
