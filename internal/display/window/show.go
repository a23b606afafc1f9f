//go:build cgo

package window

import (
	"image"
	"runtime"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"
	"github.com/gopxl/mainthread/v2"

	"github.com/stavefall/stavefall/skin/draw"
)

// prepare makes room for the first frame, which is quicker done while that frame is being built.
func (w *Window) prepare() {
	w.context.Lock()
	defer w.context.Unlock()
	w.renderer.resize(image.Pt(w.Size()))
}

// Show draws the frame and swaps it onto the screen. With vsync it may wait for the monitor,
// but some drivers never do, so the caller must keep to Refresh itself.
func (w *Window) Show(frame *draw.Frame) error {
	if runtime.GOOS == "darwin" { // the main thread must not sleep with the lock
		w.startPolling()
	}
	defer w.polling.Store(false)
	w.context.Lock()
	defer w.context.Unlock()
	changed := w.renderer.draw(frame)
	mainthread.Call(func() {
		w.back.update(w.renderer.picture.Frame(), w.renderer.size, changed)
		w.swap()
	})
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
	// On X11 a swap may read a key off the connection, and a thread that only waits for the
	// connection would not hear of that key.
	if runtime.GOOS != "windows" {
		w.startPolling()
	}
	w.glfw.SwapBuffers()
}

// startPolling has the main thread look for events every pollInterval, until Show returns.
func (w *Window) startPolling() {
	w.polling.Store(true)
	glfw.PostEmptyEvent()
}

// waitForEvents runs the callbacks of the next events. It sleeps until there is one, unless a frame or a gamepad needs polling.
func (w *Window) waitForEvents() {
	polling := w.polling.Load()
	if runtime.GOOS == "darwin" { // events may update the GL context
		if polling {
			time.Sleep(pollInterval / 2) // leaves the lock to the frame
		}
		w.context.Lock()
		defer w.context.Unlock()
	}
	switch {
	case polling && runtime.GOOS == "darwin":
		glfw.PollEvents()
	case polling, w.gamepads.polling():
		glfw.WaitEventsTimeout(pollInterval.Seconds())
	default:
		glfw.WaitEvents()
	}
}
