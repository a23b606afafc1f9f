//go:build cgo

package window

import (
	"fmt"
	"image"
	"io"
	"log"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"
	"github.com/gopxl/mainthread/v2"
	"github.com/gopxl/pixel/v2"
	"github.com/gopxl/pixel/v2/backends/opengl"

	"github.com/stavefall/stavefall/play/input"
)

// leastThreads keeps GL calls, which hold a thread each, from starving the sound and the key callbacks.
const leastThreads = 8

type window struct {
	pixel    *opengl.Window // kept, because its finalizer destroys the window
	glfw     *glfw.Window
	commands chan func() // for the main thread
	gamepads gamepads
	keyNames map[input.Key]string
	refresh  time.Duration // of the fastest monitor

	size              atomic.Uint64 // of the framebuffer, width in the high half
	vsync, fullscreen atomic.Bool
	restore           [4]int // place and size before going fullscreen

	// context keeps the main thread from updating the GL context while a frame is drawn in it,
	// as GLFW does on macOS when the window moves or resizes.
	context sync.Mutex
	renderer
}

// Probe describes the screen that a window would open on. Call it from the main goroutine.
func Probe() (string, error) {
	if err := initGLFW(); err != nil {
		return "", err
	}
	defer glfw.Terminate()
	monitor := glfw.GetPrimaryMonitor()
	if monitor == nil {
		return "no monitor", nil
	}
	mode := monitor.GetVideoMode()
	return fmt.Sprintf("%s, %dx%d at %d Hz", monitor.GetName(), mode.Width, mode.Height, mode.RefreshRate), nil
}

// Run opens a window, sends its events to queue, and returns what body does.
// Call it from the main goroutine, at most once.
func Run(options Options, queue *input.Queue, body func(Window) error) error {
	runtime.GOMAXPROCS(max(leastThreads, runtime.GOMAXPROCS(0)))
	if err := initGLFW(); err != nil {
		return err
	}
	defer glfw.Terminate()
	w := &window{commands: make(chan func(), 16)}
	var err error
	mainthread.Run(func() { err = w.open(options) })
	if err != nil {
		return fmt.Errorf("%w: %w", ErrUnavailable, err)
	}
	w.listen(queue)

	finished, done := make(chan error), false
	go func() {
		runtime.LockOSThread()
		w.glfw.MakeContextCurrent()
		var err error
		mainthread.Run(func() { err = body(w) }) // from here on, Pixel's GL calls run on this thread
		glfw.DetachCurrentContext()
		w.onMainThread(func() { done = true })
		finished <- err
	}()
	for !done {
		w.waitForEvents()
		w.gamepads.poll()
		for len(w.commands) > 0 {
			(<-w.commands)()
		}
	}
	runtime.SetFinalizer(w.pixel, nil) // Terminate destroys the window
	return <-finished
}

// initGLFW exists because with no display glfw.Init returns nil, and the next call panics.
func initGLFW() (err error) {
	defer log.SetOutput(log.Writer()) // the binding also logs that fault, in its own words
	log.SetOutput(io.Discard)
	defer func() {
		if recover() != nil {
			err = fmt.Errorf("%w: there is no display", ErrUnavailable)
		}
	}()
	if err := glfw.Init(); err != nil {
		return fmt.Errorf("%w: %w", ErrUnavailable, err)
	}
	glfw.GetMonitors()
	return nil
}

func (w *window) open(options Options) (err error) {
	mainthread.Call(func() {
		glfw.WindowHint(glfw.ScaleToMonitor, glfw.True)
		glfw.WindowHintString(glfw.X11ClassName, strings.ToLower(options.Title)) // how a desktop finds its entry
		glfw.WindowHint(glfw.DepthBits, 0)
		glfw.WindowHint(glfw.StencilBits, 0)
	})
	w.pixel, err = opengl.NewWindow(opengl.WindowConfig{
		Title: options.Title, Bounds: pixel.R(0, 0, float64(options.Width), float64(options.Height)), Resizable: true,
	})
	if err != nil {
		return err
	}
	w.canvas = w.pixel.Canvas()
	mainthread.Call(func() {
		w.glfw = glfw.GetCurrentContext()
		glfw.DetachCurrentContext()
		w.resized(w.glfw.GetFramebufferSize())
		if w.keyNames = layoutNames(); options.Icon != nil && runtime.GOOS != "darwin" { // where windows have none
			w.glfw.SetIcon([]image.Image{options.Icon})
		}
		rate := 60
		for _, monitor := range glfw.GetMonitors() {
			rate = max(rate, monitor.GetVideoMode().RefreshRate)
		}
		w.refresh = time.Second / time.Duration(rate)
	})
	return nil
}

func (w *window) waitForEvents() {
	switch {
	case runtime.GOOS == "darwin":
		w.context.Lock()
		glfw.PollEvents()
		w.context.Unlock()
		time.Sleep(time.Millisecond / 2)
	// On X11 a swap may read a key off the connection, and a thread that only waits for the
	// connection would then not hear of it until the next frame.
	case w.gamepads.polling(), runtime.GOOS != "windows" && !w.gamepads.unfocused:
		glfw.WaitEventsTimeout(pollEvery.Seconds())
	default:
		glfw.WaitEvents()
	}
}

func (w *window) onMainThread(command func()) {
	w.commands <- command
	glfw.PostEmptyEvent()
}

func (w *window) resized(width, height int) { w.size.Store(uint64(width)<<32 | uint64(height)) }

// Size returns the framebuffer's size, which on a HiDPI screen is more than the window's.
func (w *window) Size() (width, height int) {
	size := w.size.Load()
	return int(size >> 32), int(uint32(size))
}

// KeyName returns what a position is on the keyboard's layout.
func (w *window) KeyName(key input.Key) string {
	if name := w.keyNames[key]; name != "" {
		return name
	}
	return string(key)
}

// SetMode switches to or from fullscreen, and sets whether frames wait for the monitor.
func (w *window) SetMode(fullscreen, vsync bool) {
	w.vsync.Store(vsync)
	if w.fullscreen.Swap(fullscreen) != fullscreen {
		w.onMainThread(func() { w.setFullscreen(fullscreen) })
	}
}

func (w *window) setFullscreen(on bool) {
	r, monitor := &w.restore, w.monitor()
	switch {
	case monitor == nil:
	case on:
		r[0], r[1] = w.glfw.GetPos()
		r[2], r[3] = w.glfw.GetSize()
		mode := monitor.GetVideoMode()
		w.glfw.SetMonitor(monitor, 0, 0, mode.Width, mode.Height, mode.RefreshRate)
	default:
		w.glfw.SetMonitor(nil, r[0], r[1], r[2], r[3], 0)
	}
}

// monitor returns the one that the window's centre is on.
func (w *window) monitor() *glfw.Monitor {
	x, y := w.glfw.GetPos()
	width, height := w.glfw.GetSize()
	for _, m := range glfw.GetMonitors() {
		left, top := m.GetPos()
		if dx, dy := x+width/2-left, y+height/2-top; dx >= 0 && dy >= 0 && dx < m.GetVideoMode().Width && dy < m.GetVideoMode().Height {
			return m
		}
	}
	return glfw.GetPrimaryMonitor()
}
