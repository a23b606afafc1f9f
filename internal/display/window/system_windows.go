//go:build cgo

package window

import (
	"unsafe"

	"github.com/go-gl/glfw/v3.3/glfw"
	"golang.org/x/sys/windows"
)

var (
	associateInputContext = windows.NewLazySystemDLL("imm32.dll").NewProc("ImmAssociateContextEx")
	setExecutionState     = windows.NewLazySystemDLL("kernel32.dll").NewProc("SetThreadExecutionState")
	systemParameters      = windows.NewLazySystemDLL("user32.dll").NewProc("SystemParametersInfoW")
)

// sharpenTimers makes timed waits end within a millisecond, and not at the system's next tick of 15.6 ms.
// Gamepads are polled by such waits.
func sharpenTimers() (restore func()) {
	const milliseconds = 1
	if windows.TimeBeginPeriod(milliseconds) != nil {
		return func() {}
	}
	return func() { _ = windows.TimeEndPeriod(milliseconds) } // the period also ends with the process
}

// allowInputMethod attaches or detaches the IME. GLFW drops every key that an IME takes,
// so with Hangul or kana input switched on no lane would play.
func allowInputMethod(window *glfw.Window, allow bool) {
	const defaultContext = 0x10 // IACE_DEFAULT
	var flags uintptr
	if allow {
		flags = defaultContext
	}
	_, _, _ = associateInputContext.Call(uintptr(unsafe.Pointer(window.GetWin32Window())), 0, flags) // fails only where there is no IME
}

// resetScreensaver resets the timer that turns the monitor off, and then the screensaver's own,
// which starts again when the screensaver is switched on. If either fails, the screen merely sleeps.
func resetScreensaver() {
	const displayRequired = 0x2                           // ES_DISPLAY_REQUIRED
	const getScreensaverOn, setScreensaverOn = 0x10, 0x11 // SPI_GETSCREENSAVEACTIVE, SPI_SETSCREENSAVEACTIVE
	_, _, _ = setExecutionState.Call(displayRequired)
	var on uint32
	_, _, _ = systemParameters.Call(getScreensaverOn, 0, uintptr(unsafe.Pointer(&on)), 0)
	if on != 0 {
		_, _, _ = systemParameters.Call(setScreensaverOn, 1, 0, 0)
	}
}
