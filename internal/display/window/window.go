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

// minThreads keeps GL calls, which hold a thread each, from starving the sound and the key callbacks.
const minThreads = 8

const defaultWidth, defaultHeight = 1280, 720

// Window is an open window.
type Window struct {
	pixel    *opengl.Window // kept, because its finalizer destroys the window
	glfw     *glfw.Window
	commands chan func() // for the main thread
	gamepads gamepads
	keyNames map[input.Key]string

	size               atomic.Uint64 // of the framebuffer, width in the high half
	refresh            atomic.Int64  // a time.Duration
	focused, minimised atomic.Bool
	vsync, fullscreen  atomic.Bool
	typing             atomic.Bool
	polling            atomic.Bool     // see startPolling
	windowed           image.Rectangle // its place on the desktop before it went fullscreen
	screenOnDue        time.Duration   // when KeepScreenOn next has work to do

	// context keeps the main thread from updating the GL context while a frame is drawn or swapped in it,
	// as GLFW does on macOS when the window moves, resizes or goes fullscreen.
	context  sync.Mutex
	renderer renderer
	back     backBuffer
	synced   bool // the swap waits for the monitor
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
func Run(options Options, queue *input.Queue, body func(*Window) error) error {
	runtime.GOMAXPROCS(max(minThreads, runtime.GOMAXPROCS(0)))
	if err := initGLFW(); err != nil {
		return err
	}
	defer glfw.Terminate()
	restoreTimers := sharpenTimers()
	defer restoreTimers()
	w := &Window{commands: make(chan func(), 16)}
	var err error
	mainthread.Run(func() { err = w.open(options) })
	if err != nil {
		return fmt.Errorf("%w: %w", ErrUnavailable, err)
	}
	w.listen(queue)

	done := false // belongs to the main thread
	finished := make(chan error)
	go func() {
		err := w.runOnGLThread(body)
		w.onMainThread(func() { done = true })
		finished <- err
	}()
	for !done {
		w.waitForEvents()
		w.gamepads.poll()
		for len(w.commands) > 0 {
			command := <-w.commands
			command()
		}
	}
	runtime.SetFinalizer(w.pixel, nil) // Terminate destroys the window
	return <-finished
}

// runOnGLThread runs body, and meanwhile serves Pixel's GL calls on the calling goroutine's thread.
func (w *Window) runOnGLThread(body func(*Window) error) (err error) {
	runtime.LockOSThread()
	w.glfw.MakeContextCurrent()
	mainthread.Run(func() {
		var preparing sync.WaitGroup
		preparing.Go(w.prepare)
		defer preparing.Wait()
		err = body(w)
	})
	glfw.DetachCurrentContext()
	return err
}

// initGLFW starts GLFW. With no display glfw.Init returns nil and the next call panics, so it makes one.
func initGLFW() (err error) {
	defer log.SetOutput(log.Writer()) // the Go binding would also log that failure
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

func (w *Window) open(options Options) (err error) {
	mainthread.Call(func() {
		glfw.WindowHint(glfw.ScaleToMonitor, glfw.True)
		glfw.WindowHintString(glfw.X11ClassName, strings.ToLower(options.Title)) // how a desktop finds its entry
		glfw.WindowHint(glfw.DepthBits, 0)
		glfw.WindowHint(glfw.StencilBits, 0)
	})
	bounds := pixel.R(0, 0, float64(options.Width), float64(options.Height))
	if options.Width == 0 || options.Height == 0 {
		bounds = pixel.R(0, 0, defaultWidth, defaultHeight)
	}
	w.pixel, err = opengl.NewWindow(opengl.WindowConfig{Title: options.Title, Bounds: bounds, Resizable: true})
	if err != nil {
		return err
	}
	w.renderer = newRenderer(w.pixel.Canvas())
	mainthread.Call(func() {
		w.glfw = glfw.GetCurrentContext()
		w.back.probe(w.glfw.SwapBuffers)
		glfw.DetachCurrentContext()
		w.fitToMonitor(options.Width)
		w.resized(w.glfw.GetFramebufferSize())
		w.keyNames = layoutNames()
		w.followMonitor()
		w.focused.Store(w.glfw.GetAttrib(glfw.Focused) == glfw.True)
		allowInputMethod(w.glfw, false)
		if options.Icon != nil && runtime.GOOS != "darwin" { // a window on macOS has no icon
			w.glfw.SetIcon([]image.Image{options.Icon})
		}
	})
	return nil
}

func (w *Window) onMainThread(command func()) {
	w.commands <- command
	glfw.PostEmptyEvent()
}

func (w *Window) resized(width, height int) { w.size.Store(uint64(width)<<32 | uint64(height)) }

// Size returns the framebuffer's size, which on a HiDPI screen is more than the window's.
func (w *Window) Size() (width, height int) {
	size := w.size.Load()
	return int(size >> 32), int(uint32(size))
}

// KeyName returns what is written on a key in the player's keyboard layout.
func (w *Window) KeyName(key input.Key) string {
	if name := w.keyNames[key]; name != "" {
		return name
	}
	return string(key)
}
