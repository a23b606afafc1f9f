// Package mono is the one monotonic clock that stamps both input and sound.
package mono

import (
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

// Go's own clock on Windows ticks too coarsely to judge a press, so the performance counter is read.
var (
	kernel    = windows.NewLazySystemDLL("kernel32.dll")
	counter   = kernel.NewProc("QueryPerformanceCounter")
	frequency = query(kernel.NewProc("QueryPerformanceFrequency"))
	start     = query(counter)
)

// Now returns the time since the program started.
func Now() time.Duration {
	ticks := query(counter) - start
	return time.Duration(ticks/frequency)*time.Second + time.Duration(ticks%frequency*int64(time.Second)/frequency)
}

func query(proc *windows.LazyProc) (value int64) {
	// Unlike proc.Call, this allocates nothing, which the sound callback needs. It cannot fail since Windows XP.
	_, _, _ = syscall.SyscallN(proc.Addr(), uintptr(unsafe.Pointer(&value)))
	return value
}
