package play

import (
	"slices"

	"github.com/stavefall/stavefall/skin/scene"
)

// screen is a state on the stack, with the scene that draws it.
type screen struct {
	state   State
	view    *scene.View
	scene   *scene.Scene
	entered scene.Event
	hidden  bool // the state has been told that it is covered

	buttonFor func(key string) string // see ButtonNamer
}

// Push puts a state on top of the stack.
func (g *Game) Push(state State) {
	if !g.Done() {
		g.stack[len(g.stack)-1].hide()
	}
	pushed := newScreen(g, state)
	pushed.scene = g.Skin.Scene(pushed.view)
	g.stack = append(g.stack, pushed)
	g.showTop()
	pushed.entered.Fire(g.now)
}

// Pop removes the top state. The game is done when no state is left.
func (g *Game) Pop() {
	g.removeFrom(len(g.stack) - 1)
	g.showTop()
}

// Close removes a state and every state above it. It finds the state with ==, so that should be a pointer.
func (g *Game) Close(state State) {
	g.removeFrom(g.indexOf(state))
	g.showTop()
}

// Replace removes a state and every state above it, and pushes next. If old is nil it only pushes.
func (g *Game) Replace(old, next State) {
	g.removeFrom(g.indexOf(old))
	g.Push(next)
}

// Quit removes every state. Work that cannot be cancelled is finished first, and the rest is dropped.
func (g *Game) Quit() {
	g.tasks.abandon()
	g.removeFrom(0)
	g.showTop()
}

// Done reports whether the stack is empty.
func (g *Game) Done() bool { return len(g.stack) == 0 }

// Top returns the state on top of the stack, or nil if there is none.
func (g *Game) Top() State {
	if g.Done() {
		return nil
	}
	return g.stack[len(g.stack)-1].state
}

// Scene returns the name of the top state's scene, or "" if there is no state.
func (g *Game) Scene() string {
	if g.Done() {
		return ""
	}
	return g.View().Scene
}

// View returns the values that the top state's scene is drawn from, or nil if there is no state.
func (g *Game) View() *scene.View {
	if g.Done() {
		return nil
	}
	return g.stack[len(g.stack)-1].view
}

// indexOf returns the highest place of a state on the stack, or -1.
func (g *Game) indexOf(state State) int {
	for i, s := range slices.Backward(g.stack) {
		if s.state == state {
			return i
		}
	}
	return -1
}

// removeFrom takes the state at an index, and those above it, off the stack from the top down. At -1 it takes none.
func (g *Game) removeFrom(index int) {
	for index >= 0 && len(g.stack) > index {
		leaving := g.Top()
		g.stack = slices.Delete(g.stack, len(g.stack)-1, len(g.stack))
		if leaver, ok := leaving.(Leaver); ok {
			leaver.Left()
		}
	}
}

// showTop does all that follows a change of the top state.
func (g *Game) showTop() {
	g.Canvas.Spots = g.Canvas.Spots[:0]
	g.grabbed = scene.Spot{}
	g.FlushSettings()
	if !g.Done() {
		g.stack[len(g.stack)-1].show()
	}
}

func (s *screen) show() {
	s.hidden = false
	if shower, ok := s.state.(Shower); ok {
		shower.Shown()
	}
}

func (s *screen) hide() {
	if hider, ok := s.state.(Hider); ok && !s.hidden {
		hider.Hidden()
	}
	s.hidden = true
}
