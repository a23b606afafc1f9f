//go:build cgo && !windows && !darwin && wayland

package window

// resetScreensaver can do nothing: GLFW keeps Wayland's idle inhibitor to itself, and uses it in fullscreen.
func resetScreensaver() {}
