package skineditor

import (
	"math"
	"slices"

	"github.com/stavefall/stavefall/internal/skin/inspect"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/skin/draw"
)

// clickRadius is how many pixels the pointer may move and still be clicking the same spot.
const clickRadius = 3

// drag is a press of the pointer's button, from when it goes down until it comes up.
type drag struct {
	active   bool
	from     draw.Vec
	moved    bool // it has become a move, which is the last of the editor's done
	onPicked bool // it began on the entity that was picked already
	sameSpot bool // it began where the press before it did
}

func (d *drag) near(at draw.Vec) bool {
	return math.Hypot(float64(at.X-d.from.X), float64(at.Y-d.from.Y)) <= clickRadius
}

// handlePointer picks and moves entities. A click picks the entity in front, and another click there picks
// the one behind it. A drag moves the picked entity, along one axis only if straight is set.
func (ed *editor) handlePointer(kind input.Kind, at draw.Vec, straight bool) {
	under := ed.inspector.At(at) // from front to back
	pickedDepth := slices.IndexFunc(under, func(s inspect.Seen) bool { return ed.picked != nil && s.ID == ed.picked.ID })
	switch kind {
	case input.Press:
		ed.drag = drag{active: true, from: at, onPicked: pickedDepth >= 0, sameSpot: ed.drag.near(at)}
		if !ed.drag.onPicked {
			ed.pick(under, 0)
		}
	case input.Release:
		ed.drag.active = false
		clickedPicked := ed.drag.onPicked && !ed.drag.moved && ed.drag.near(at)
		if clickedPicked && ed.drag.sameSpot {
			ed.pick(under, pickedDepth+1)
		} else if clickedPicked {
			ed.pick(under, 0)
		}
	default:
		ed.dragTo(at, straight)
	}
	if !ed.drag.active && ed.picked != nil {
		ed.pickedLow = at.Y > float32(ed.game.Canvas.Frame.Height)/2
	}
	ed.showMoves()
}

// pick picks the entity at a depth under the pointer. Past the last, it goes round to the front.
func (ed *editor) pick(under []inspect.Seen, depth int) {
	ed.picked = nil
	if len(under) > 0 {
		ed.picked = &under[depth%len(under)]
	}
}

func (ed *editor) dragTo(at draw.Vec, straight bool) {
	d := &ed.drag
	if !d.active || ed.picked == nil || !d.moved && d.near(at) {
		return
	}
	if !d.moved && !ed.beginMove() {
		d.active = false
		return
	}
	d.moved = true
	x := float64(at.X - d.from.X)
	y := float64(at.Y - d.from.Y)
	if straight && math.Abs(x) > math.Abs(y) {
		y = 0
	} else if straight {
		x = 0
	}
	unit := float64(ed.picked.Unit)
	ed.done[len(ed.done)-1].By = draw.Vec{X: float32(math.Round(x / unit)), Y: float32(math.Round(y / unit))}
}
