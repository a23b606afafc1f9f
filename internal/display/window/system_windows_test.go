//go:build cgo

package window

import (
	"runtime"
	"testing"
	"unsafe"

	"github.com/go-gl/glfw/v3.3/glfw"
	"golang.org/x/sys/windows"

	"github.com/stavefall/stavefall/internal/testkit/must"
)

func TestTheInputMethodIsDetachedAndAttachedAgain(t *testing.T) {
	runtime.LockOSThread() // on Windows any thread may own a window
	must.Do(t, initGLFW())
	defer glfw.Terminate()
	glfw.WindowHint(glfw.ClientAPI, glfw.NoAPI)
	glfw.WindowHint(glfw.Visible, glfw.False)
	window := must.Get(glfw.CreateWindow(100, 100, "test", nil, nil))(t)
	getContext := windows.NewLazySystemDLL("imm32.dll").NewProc("ImmGetContext")
	for _, allow := range []bool{false, true, false} {
		allowInputMethod(window, allow)
		context, _, _ := getContext.Call(uintptr(unsafe.Pointer(window.GetWin32Window())))
		if attached := context != 0; attached != allow {
			t.Errorf("allowed is %v, but attached is %v", allow, attached)
		}
	}
}
