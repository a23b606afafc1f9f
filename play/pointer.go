package play

import (
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

// handlePointer turns a click on one of the scene's spots into a choice of row and a key,
// so that states need no code for the mouse. A state that wants more is given Drag events.
func (g *Game) handlePointer(e input.Event) {
	g.canvas.Pointer = draw.Vec{X: e.X, Y: e.Y}
	switch e.Kind {
	case input.Click:
		spot, _ := g.canvas.SpotAt(g.canvas.Pointer)
		if spot.List != nil && spot.Row < spot.List.Count {
			g.selectRow(spot.List, spot.Row)
		}
		if g.grabbed = spot; spot.Key != "" {
			g.Handle(input.Event{At: e.At, Kind: input.Press, Key: input.Key(spot.Key)})
		}
	case input.Unclick:
		key := input.Key(g.grabbed.Key)
		if g.grabbed = (scene.Spot{}); key != "" {
			g.Handle(input.Event{At: e.At, Kind: input.Release, Key: key})
		}
	default:
	}
	if box := g.grabbed.Box; g.grabbed.Key != "" {
		g.Handle(input.Event{At: e.At, Kind: input.Drag, Key: input.Key(g.grabbed.Key), X: (e.X - box.X) / box.W, Y: (e.Y - box.Y) / box.H})
	}
}
