//go:build cgo

package window

import (
	"runtime"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"
	"github.com/gopxl/mainthread/v2"

	"github.com/stavefall/stavefall/skin/draw"
)

// Show draws the frame and swaps it onto the screen. With vsync it may wait for the monitor,
// but some drivers never do, so the caller must keep to Refresh itself.
func (w *Window) Show(frame *draw.Frame) error {
	w.showing.Store(true)
	defer w.showing.Store(false)
	if runtime.GOOS != "windows" {
		glfw.PostEmptyEvent() // so that waitForEvents sees that
	}
	w.context.Lock()
	defer w.context.Unlock()
	w.renderer.draw(frame)
	mainthread.Call(w.swap)
	return nil
}

func (w *Window) swap() {
	// On macOS no key is read during a swap, so it must not wait. That system's compositor never tears.
	vsync := w.vsync.Load() && runtime.GOOS != "darwin"
	if vsync != w.synced {
		w.synced = vsync
		interval := 0
		if vsync {
			interval = 1
		}
		glfw.SwapInterval(interval)
	}
	w.renderer.copyToScreen()
	w.glfw.SwapBuffers()
}

// waitForEvents runs the callbacks of the next events. It sleeps until there is one, unless there is a
// reason to look every pollInterval. On X11 a frame is such a reason: its swap may read a key off the
// connection, and a thread that only waits for the connection would not hear of that key.
func (w *Window) waitForEvents() {
	showing := w.showing.Load() && runtime.GOOS != "windows"
	if runtime.GOOS == "darwin" { // events may update the GL context
		if showing {
			time.Sleep(pollInterval / 2) // leaves the lock to the frame
		}
		w.context.Lock()
		defer w.context.Unlock()
	}
	switch {
	case showing && runtime.GOOS == "darwin":
		glfw.PollEvents()
	case showing, w.gamepads.polling():
		glfw.WaitEventsTimeout(pollInterval.Seconds())
	default:
		glfw.WaitEvents()
	}
}
