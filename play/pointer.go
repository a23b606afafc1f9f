package play

import (
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

// handlePointer turns a click on a button or a row into the selection of that row and a press of the
// button's key, so that states need no code for the mouse. While the button is down, the state also
// gets Drag events, whose X and Y run from 0 to 1 across the button.
func (g *Game) handlePointer(e input.Event) {
	g.Canvas.Pointer = draw.Vec{X: e.X, Y: e.Y}
	switch e.Kind {
	case input.Click:
		spot, _ := g.Canvas.SpotAt(g.Canvas.Pointer)
		if spot.List != nil && spot.Row < spot.List.Count {
			g.Select(spot.List, spot.Row)
		}
		g.grabbed = spot
		if spot.Key != "" {
			g.Handle(input.Event{At: e.At, Kind: input.Press, Key: input.Key(spot.Key), Held: e.Held})
		}
	case input.Unclick:
		key := input.Key(g.grabbed.Key)
		g.grabbed = scene.Spot{}
		if key != "" {
			g.Handle(input.Event{At: e.At, Kind: input.Release, Key: key})
		}
	default:
	}
	if g.grabbed.Key != "" {
		x, y := g.pointerAcross(g.grabbed)
		g.Handle(input.Event{At: e.At, Kind: input.Drag, Key: input.Key(g.grabbed.Key), X: x, Y: y, Held: e.Held})
	}
}

// Pointed returns the key of the button that the pointer is on, if any, and its place there from 0 to 1.
func (g *Game) Pointed() (key input.Key, x, y float32) {
	spot, found := g.Canvas.SpotAt(g.Canvas.Pointer)
	if !found {
		return "", 0, 0
	}
	x, y = g.pointerAcross(spot)
	return input.Key(spot.Key), x, y
}

func (g *Game) pointerAcross(spot scene.Spot) (x, y float32) {
	return (g.Canvas.Pointer.X - spot.Box.X) / spot.Box.W, (g.Canvas.Pointer.Y - spot.Box.Y) / spot.Box.H
}

// Select moves a list's selection to a row, with the skin's sound and animation.
func (g *Game) Select(list *scene.List, row int) {
	if row == list.Selected {
		return
	}
	list.Selected = row
	list.Moved.Fire(g.now)
	g.Sound("move")
}
