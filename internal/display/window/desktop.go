//go:build cgo

package window

import (
	"image"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/stavefall/stavefall/internal/mono"
)

const (
	// usualHertz stands in for the rate of a monitor that states none.
	usualHertz = 60
	// screenOnInterval is the least time between two calls to the screensaver. None starts within a minute.
	screenOnInterval = 20 * time.Second
)

// Focused reports whether the window has the keyboard.
func (w *Window) Focused() bool { return w.focused.Load() }

// Minimised reports whether the window has been put away.
func (w *Window) Minimised() bool { return w.minimised.Load() }

// Refresh returns the time between two pictures of the monitor that the window is on.
func (w *Window) Refresh() time.Duration { return time.Duration(w.refresh.Load()) }

// SetMode switches to or from fullscreen, and sets whether frames wait for the monitor.
// It does nothing if neither has changed.
func (w *Window) SetMode(fullscreen, vsync bool) {
	w.vsync.Store(vsync)
	if w.fullscreen.Swap(fullscreen) != fullscreen {
		w.onMainThread(func() { w.setFullscreen(fullscreen) })
	}
}

// SetTyping says whether keys are for a text field, where an input method may compose them into
// Hangul or kana. It does nothing if that has not changed.
func (w *Window) SetTyping(typing bool) {
	if w.typing.Swap(typing) != typing {
		w.onMainThread(func() { allowInputMethod(w.glfw, typing) })
	}
}

// KeepScreenOn starts the screensaver's wait afresh. The system does so itself only for the keyboard
// and the mouse, and GLFW only in fullscreen. It is cheap enough to call for every frame, from one goroutine.
func (w *Window) KeepScreenOn() {
	if now := mono.Now(); now >= w.screenOnDue {
		w.screenOnDue = now + screenOnInterval
		w.onMainThread(resetScreensaver)
	}
}

func (w *Window) setFullscreen(on bool) {
	monitor := w.monitor()
	if monitor == nil {
		return
	}
	w.context.Lock()
	defer w.context.Unlock()
	if !on {
		w.glfw.SetMonitor(nil, w.windowed.Min.X, w.windowed.Min.Y, w.windowed.Dx(), w.windowed.Dy(), 0)
		return
	}
	w.windowed = w.place()
	mode := monitor.GetVideoMode()
	w.glfw.SetMonitor(monitor, 0, 0, mode.Width, mode.Height, mode.RefreshRate)
}

// followMonitor takes up the rate of the monitor that the window is now on.
func (w *Window) followMonitor() {
	hertz := usualHertz
	if monitor := w.monitor(); monitor != nil {
		if mode := monitor.GetVideoMode(); mode != nil && mode.RefreshRate > 0 {
			hertz = mode.RefreshRate
		}
	}
	w.refresh.Store(int64(time.Second) / int64(hertz))
}

// fitToMonitor shrinks and centres a new window that is too large for its monitor, as a desktop's
// scale can make it. It stays at least as wide as leastWidth.
func (w *Window) fitToMonitor(leastWidth int) {
	monitor := w.monitor()
	if monitor == nil {
		return
	}
	x, y, roomWidth, roomHeight := monitor.GetWorkarea()
	left, top, right, bottom := w.glfw.GetFrameSize()
	roomWidth -= left + right
	roomHeight -= top + bottom
	width, height := w.glfw.GetSize()
	fittedWidth := max(leastWidth, min(roomWidth, roomHeight*width/height))
	if fittedWidth >= width || fittedWidth <= 0 {
		return
	}
	fittedHeight := max(1, fittedWidth*height/width)
	w.glfw.SetSize(fittedWidth, fittedHeight)
	w.glfw.SetPos(x+left+max(0, roomWidth-fittedWidth)/2, y+top+max(0, roomHeight-fittedHeight)/2)
}

// place returns where the window is on the desktop.
func (w *Window) place() image.Rectangle {
	x, y := w.glfw.GetPos()
	width, height := w.glfw.GetSize()
	return image.Rect(x, y, x+width, y+height)
}

// monitor returns the one that the window's centre is on.
func (w *Window) monitor() *glfw.Monitor {
	place := w.place()
	centre := place.Min.Add(place.Size().Div(2))
	for _, monitor := range glfw.GetMonitors() {
		left, top := monitor.GetPos()
		mode := monitor.GetVideoMode()
		if mode != nil && centre.In(image.Rect(left, top, left+mode.Width, top+mode.Height)) {
			return monitor
		}
	}
	return glfw.GetPrimaryMonitor()
}
