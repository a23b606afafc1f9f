//go:build cgo

package window

import (
	"fmt"
	"math"

	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/stavefall/stavefall/play/input"
)

var keys = func() map[glfw.Key]input.Key {
	named := map[glfw.Key]input.Key{
		glfw.KeySpace: input.Space, glfw.KeyEnter: input.Enter, glfw.KeyKPEnter: input.Enter, glfw.KeyEscape: input.Escape,
		glfw.KeyTab: input.Tab, glfw.KeyBackspace: input.Backspace, glfw.KeyDelete: input.Delete,
		glfw.KeyUp: input.Up, glfw.KeyDown: input.Down, glfw.KeyLeft: input.Left, glfw.KeyRight: input.Right,
		glfw.KeyPageUp: input.PageUp, glfw.KeyPageDown: input.PageDown, glfw.KeyHome: input.Home, glfw.KeyEnd: input.End,
		glfw.KeyLeftShift: input.Shift, glfw.KeyRightShift: input.Shift, glfw.KeyLeftControl: input.Control, glfw.KeyRightControl: input.Control,
	}
	for _, r := range "',-./0123456789;=[\\]`" { // GLFW numbers these keys by their ASCII codes
		named[glfw.Key(r)] = input.Key(r)
	}
	for i := range glfw.Key(26) {
		named[glfw.KeyA+i] = input.Key(rune('a' + i))
	}
	for i := range glfw.Key(12) {
		named[glfw.KeyF1+i] = input.Key(fmt.Sprint("f", i+1))
	}
	for i := range glfw.Key(10) {
		named[glfw.KeyKP0+i] = input.Key(fmt.Sprint("num", i))
	}
	return named
}()

// keyNames returns the character that each position gives on the keyboard's layout.
func keyNames() map[input.Key]string {
	names := map[input.Key]string{}
	for code, key := range keys {
		if len(key) == 1 {
			names[key] = glfw.GetKeyName(code, 0)
		}
	}
	return names
}

// listen replaces Pixel's callbacks with ones that stamp and queue.
func (w *window) listen(queue *input.Queue) {
	kinds := map[glfw.Action]input.Kind{glfw.Press: input.Press, glfw.Repeat: input.Repeat, glfw.Release: input.Release}
	w.glfw.SetKeyCallback(func(_ *glfw.Window, code glfw.Key, _ int, action glfw.Action, _ glfw.ModifierKey) {
		if key, known := keys[code]; known {
			queue.Push(input.Event{Kind: kinds[action], Key: key})
		}
	})
	w.glfw.SetCharCallback(func(_ *glfw.Window, r rune) { queue.Push(input.Event{Kind: input.Type, Text: string(r)}) })
	w.glfw.SetFocusCallback(func(_ *glfw.Window, focused bool) {
		if w.gamepads.unfocused = !focused; !focused {
			queue.Push(input.Event{Kind: input.Blur})
		}
	})
	w.glfw.SetDropCallback(func(_ *glfw.Window, paths []string) {
		for _, path := range paths {
			queue.Push(input.Event{Kind: input.Drop, Text: path})
		}
	})
	w.glfw.SetCloseCallback(func(*glfw.Window) { queue.Push(input.Event{Kind: input.Close}) })
	w.glfw.SetFramebufferSizeCallback(func(_ *glfw.Window, width, height int) { w.resized(width, height) })
	w.listenToPointer(queue)
	w.gamepads.listen(queue)
}

func (w *window) listenToPointer(queue *input.Queue) {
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
		case button != glfw.MouseButtonLeft:
		case action == glfw.Press:
			push(input.Click)
		default:
			push(input.Unclick)
		}
	})
	var turned, notches float64 // a touchpad scrolls by fractions of a notch
	w.glfw.SetScrollCallback(func(_ *glfw.Window, _, y float64) {
		if notches, turned = math.Modf(turned + y); notches != 0 {
			queue.Push(input.Event{Kind: input.Scroll, Y: float32(notches)})
		}
	})
}
