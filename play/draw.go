package play

import (
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

// Draw adds the top state to a frame that the caller has Reset.
// If that state's scene is an overlay, such as a pause menu, the states under it are drawn first.
func (g *Game) Draw(frame *draw.Frame) {
	g.Canvas.Frame = frame
	g.Canvas.Now = g.now
	first := max(len(g.stack)-1, 0)
	for first > 0 && g.stack[first].scene.Over {
		first--
	}
	for _, s := range g.stack[first:] {
		g.Canvas.Spots = g.Canvas.Spots[:0] // only the top state answers to the pointer
		g.Canvas.ButtonFor = nil
		if g.UsesGamepad() {
			g.Canvas.ButtonFor = s.buttonFor
		}
		s.scene.Draw(&g.Canvas)
	}
}

// ViewsOf returns the values that each of the states offers, so that a skin can be checked against
// them. The states may be zero, and the views cannot be drawn.
func ViewsOf(states ...State) []*scene.View {
	views := make([]*scene.View, len(states))
	for i, state := range states {
		views[i] = newScreen(&Game{}, state).view
	}
	return views
}

// newScreen gathers a state's values, and adds those that every screen has.
func newScreen(g *Game, state State) *screen {
	v := &scene.View{}
	s := &screen{state: state, view: v, buttonFor: buttonsOf(state)}
	state.Describe(v)
	v.Event("enter", "the screen has opened", &s.entered)
	v.Flag("covered", "whether another screen lies over this one", func() bool { return s.hidden })
	v.Flag("silent", "whether there is no sound device", func() bool { return g.speaker.silent })
	v.Flag("terminal", "whether the game is shown in a terminal", g.InTerminal)
	v.Flag("ascii", "whether the game is shown in a terminal that draws by brightness alone", func() bool {
		terminal, ok := g.Display.(Terminal)
		return ok && !terminal.HasColors()
	})
	g.notice.describe(v)
	g.tasks.describe(v)
	return s
}

// buttonsOf returns the function that gives the gamepad's button for each of a state's keys.
func buttonsOf(state State) func(key string) string {
	buttonFor := input.Key.Button
	if namer, ok := state.(ButtonNamer); ok {
		buttonFor = namer.ButtonFor
	}
	known := map[string]string{}
	return func(key string) string {
		if _, ok := known[key]; !ok {
			known[key] = string(buttonFor(input.Key(key)))
		}
		return known[key]
	}
}
