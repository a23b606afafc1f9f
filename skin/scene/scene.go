// Package scene turns the entities and components of a skin's XML into a draw.Frame.
//
// A state offers named values in a View. Compile ties a scene's components to those values and to
// the pack's sprites, fonts and messages once, so that drawing looks nothing up and only reads.
// Each kind of component is one file that registers itself. The package knows nothing of songs,
// sound or rules.
package scene

import (
	"time"

	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/skin/draw"
)

// Resources is what a pack offers to its scenes.
type Resources interface {
	// Sprite returns the first of names in the uppermost layer that has any of them, or nil.
	Sprite(names ...string) *Sprite
	// SpriteNames lists the sprites of every layer.
	SpriteNames() []string
	Lettering
	// Layout returns the pack's scenes and palette.
	Layout() *Layout
}

// Scene is one screen, ready to draw.
type Scene struct {
	Over bool // it is drawn over the screen below it on the stack

	root     *entity
	pixelArt bool
	asks     asks
	cutOff   bool // the canvas has been told
}

// entity is a box on the screen. Its components shape the box and paint it, and its children lie inside it.
type entity struct {
	components []Component // in the order of their stages
	children   []*entity
	units      Units
	element    *Element

	// These are kept here so that drawing need not allocate them.
	pen   Pen
	field playfield
}

// Canvas is what the scenes of one picture share.
type Canvas struct {
	Frame   *draw.Frame
	Area    draw.Rect     // the pixels that stand for the screen; the whole frame if empty
	Now     time.Duration // on the clock that events are fired by
	Pointer draw.Vec      // in pixels
	Spots   []Spot        // filled by drawing, back to front

	Inspector *Inspector // nil but in an editor

	// CutOff, if set, is told once for each scene that goes past the limit of a frame, and where.
	CutOff func(problem.Problem)

	work float32  // done on the scene being drawn, up to maxWork
	last *Element // the entity at which it ran out, if it has
}

// Draw adds the scene to the canvas.
func (s *Scene) Draw(canvas *Canvas) {
	area := canvas.Area
	if area.Empty() {
		area = canvas.Frame.Bounds()
	}
	scale := Units{}.scale(area.Size())
	canvas.work, canvas.last, s.root.pen = 0, nil, Pen{
		Canvas: canvas, Scale: scale, Box: area.Scaled(1 / scale), Clip: area,
		Anchor: centre, Tint: draw.White, PixelArt: s.pixelArt, screen: area.Size(), zoom: 1,
	}
	if s.root.draw(&s.root.pen); canvas.last != nil && canvas.CutOff != nil && !s.cutOff {
		s.cutOff = true
		canvas.CutOff(canvas.last.Problem("here a frame is past the limit of %d entities, components and quads, or %d screenfuls of pixels",
			maxWork, maxWork/screenWork).Repaired("the rest is not drawn"))
	}
}

func (e *entity) draw(parent *Pen) {
	if parent.spend(float32(1 + len(e.components))); e.overspent(parent.Canvas) {
		return
	}
	if e.pen = *parent; e.units != e.pen.units {
		e.pen.measureIn(e.units, &e.field)
	}
	if e.pen.Inspector != nil {
		defer e.pen.Inspector.enter(e)()
	}
	for _, component := range e.components {
		if component.Draw(&e.pen); e.overspent(parent.Canvas) || e.pen.Done {
			return
		}
	}
	e.drawChildren(&e.pen)
}

func (e *entity) drawChildren(pen *Pen) {
	for _, child := range e.children {
		child.draw(pen)
	}
}
