package play

import (
	"slices"
	"time"

	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

// State is one screen of the game. Only the state on top of the stack handles events and updates.
type State interface {
	// Describe names the state's scene and offers its values. It is called once, on being pushed;
	// it is also called on a zero state to check skins, so it must not read the values itself.
	Describe(view *scene.View)
	// Handle is called for each event as it arrives, in the order of their stamps.
	Handle(event input.Event)
	// Update is called after each batch of events and before each frame, at no steady rate.
	Update(now time.Duration)
}

// Shower is a State that wants to know each time it comes to the top of the stack.
type Shower interface{ Shown() }

// Hider is a State that wants to know each time another is pushed on it.
type Hider interface{ Hidden() }

// Leaver is a State that wants to know when it leaves the stack.
type Leaver interface{ Left() }

// Keeper is a State that may hold work which closing the game would lose.
type Keeper interface {
	// MayClose is asked when the player closes the window. A state that says no must say why, and yes the next time.
	MayClose() bool
}

// screen is a state on the stack, with its scene.
type screen struct {
	State
	view    *scene.View
	scene   *scene.Scene
	entered scene.Event
}

// Push puts a state on top of the stack.
func (g *Game) Push(state State) {
	if !g.Done() {
		if covered, ok := g.top().State.(Hider); ok {
			covered.Hidden()
		}
	}
	s := g.describe(state)
	s.scene = g.Skin.Scene(s.view)
	g.stack = append(g.stack, s)
	g.showTop()
	s.entered.Fire(g.now)
}

// Pop removes the top state. The game is done when none is left.
func (g *Game) Pop() { g.popTo(len(g.stack) - 1) }

// Close removes a state and all that lies on it.
func (g *Game) Close(state State) { g.popTo(g.indexOf(state)) }

// Replace puts next in the place of a state and all that lies on it.
func (g *Game) Replace(state, next State) {
	g.drop(g.indexOf(state))
	g.Push(next)
}

// Quit removes every state.
func (g *Game) Quit() { g.popTo(0) }

// Done reports whether the stack is empty.
func (g *Game) Done() bool { return len(g.stack) == 0 }

// Draw fills frame, which the caller has Reset, with the top state and any that it lies over.
func (g *Game) Draw(frame *draw.Frame) {
	g.canvas.Frame, g.canvas.Now = frame, g.now
	first := len(g.stack) - 1
	for first > 0 && g.stack[first].scene.Over {
		first--
	}
	for i := max(first, 0); i < len(g.stack); i++ {
		g.canvas.Spots = g.canvas.Spots[:0] // only the top state answers to the pointer
		g.stack[i].scene.Draw(&g.canvas)
	}
}

func (g *Game) top() *screen { return g.stack[len(g.stack)-1] }

// indexOf returns where a state is on the stack, or the stack's height if it is not there.
func (g *Game) indexOf(state State) int {
	if i := slices.IndexFunc(g.stack, func(s *screen) bool { return s.State == state }); i >= 0 {
		return i
	}
	return len(g.stack)
}

func (g *Game) popTo(height int) {
	g.drop(height)
	g.showTop()
}

func (g *Game) drop(height int) {
	for len(g.stack) > max(height, 0) {
		leaving := g.top()
		g.stack = slices.Delete(g.stack, len(g.stack)-1, len(g.stack))
		if state, ok := leaving.State.(Leaver); ok {
			state.Left()
		}
	}
}

func (g *Game) showTop() {
	g.canvas.Spots, g.grabbed = g.canvas.Spots[:0], scene.Spot{}
	if g.saveSettings(); g.Done() {
		return
	}
	if state, ok := g.top().State.(Shower); ok {
		state.Shown()
	}
}

// describe gathers a state's values and those that every screen has.
func (g *Game) describe(state State) *screen {
	s := &screen{State: state, view: &scene.View{}}
	state.Describe(s.view)
	s.view.Event("enter", "the screen has opened", &s.entered)
	s.view.Flag("covered", "whether another screen lies over this one", func() bool { return g.top() != s })
	s.view.Flag("silent", "whether there is no sound device", func() bool { return g.silent })
	s.view.Flag("terminal", "whether the game is shown in a terminal", g.inTerminal)
	s.view.Flag("ascii", "whether that terminal draws by brightness alone", g.inASCII)
	g.notice.describe(s.view)
	g.chores.describe(s.view)
	return s
}
