//go:build cgo

package window

import (
	"math"

	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/stavefall/stavefall/play/input"
)

// listen replaces Pixel's callbacks with ones that stamp and queue.
func (w *Window) listen(queue *input.Queue) {
	keys := keyboard{push: queue.Push, held: map[input.Key]bool{}}
	w.glfw.SetKeyCallback(func(_ *glfw.Window, position glfw.Key, scancode int, action glfw.Action, _ glfw.ModifierKey) {
		keys.handle(position, scancode, action)
	})
	w.glfw.SetCharCallback(func(_ *glfw.Window, r rune) {
		queue.Push(input.Event{Kind: input.Type, Text: string(r)})
	})
	w.glfw.SetFocusCallback(func(_ *glfw.Window, focused bool) {
		w.gamepads.unfocused = !focused
		w.focused.Store(focused)
		if focused {
			queue.Push(input.Event{Kind: input.Expose})
		} else {
			keys.loseFocus()
		}
	})
	w.glfw.SetDropCallback(func(_ *glfw.Window, paths []string) {
		for _, path := range paths {
			queue.Push(input.Event{Kind: input.Drop, Text: path})
		}
	})
	w.glfw.SetCloseCallback(func(*glfw.Window) { queue.Push(input.Event{Kind: input.Close}) })
	w.listenToDesktop(queue)
	w.listenToPointer(queue)
	w.gamepads.listen(queue)
}

// listenToDesktop follows the window's size and place, and asks for a frame whenever its picture may have been lost.
func (w *Window) listenToDesktop(queue *input.Queue) {
	expose := func() {
		w.back.distrust()
		queue.Push(input.Event{Kind: input.Expose})
	}
	w.glfw.SetRefreshCallback(func(*glfw.Window) { expose() })
	w.glfw.SetFramebufferSizeCallback(func(_ *glfw.Window, width, height int) {
		w.resized(width, height)
		w.followMonitor()
		expose()
	})
	w.glfw.SetPosCallback(func(*glfw.Window, int, int) { w.followMonitor() })
	w.glfw.SetIconifyCallback(func(_ *glfw.Window, minimised bool) {
		w.minimised.Store(minimised)
		expose()
	})
}

func (w *Window) listenToPointer(queue *input.Queue) {
	// GLFW can only be asked where the pointer is now, and it may have moved on since a button went down.
	x, y := w.glfw.GetCursorPos()
	push := func(kind input.Kind) {
		width, _ := w.glfw.GetSize()
		pixels, _ := w.Size()
		density := float64(pixels) / float64(max(1, width))
		queue.Push(input.Event{Kind: kind, X: float32(x * density), Y: float32(y * density)})
	}
	w.glfw.SetCursorEnterCallback(nil)
	w.glfw.SetCursorPosCallback(func(_ *glfw.Window, toX, toY float64) {
		x, y = toX, toY
		push(input.Point)
	})
	w.glfw.SetMouseButtonCallback(func(_ *glfw.Window, button glfw.MouseButton, action glfw.Action, _ glfw.ModifierKey) {
		switch {
		case button == glfw.MouseButtonLeft && action == glfw.Press:
			push(input.Click)
		case button == glfw.MouseButtonLeft:
			push(input.Unclick)
		case button == glfw.MouseButtonRight && action == glfw.Press:
			push(input.RightClick)
		}
	})
	var leftOver float64 // a touchpad scrolls by fractions of a notch
	w.glfw.SetScrollCallback(func(_ *glfw.Window, _, y float64) {
		notches, fraction := math.Modf(leftOver + y)
		leftOver = fraction
		if notches != 0 {
			queue.Push(input.Event{Kind: input.Scroll, Y: float32(notches)})
		}
	})
}
