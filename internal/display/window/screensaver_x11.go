//go:build cgo && !windows && !darwin && !wayland

package window

// #cgo LDFLAGS: -lX11
// #include <X11/Xlib.h>
import "C"

import (
	"unsafe"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// resetScreensaver resets the X server's idle time, which desktops go by.
func resetScreensaver() {
	display := (*C.Display)(unsafe.Pointer(glfw.GetX11Display()))
	C.XResetScreenSaver(display)
	C.XFlush(display)
}
