// Package scene turns the entities and components of a skin's XML into a draw.Frame.
//
// A state offers named values in a View. Compile ties a scene's components to those values and to
// the pack's sprites, fonts and messages once, so that drawing looks nothing up and only reads.
//
// A kind of component is added with Register. It reads its attributes from Attrs and draws with a Pen.
// The built-in kinds are in package component, which uses nothing more than that.
//
// The package knows nothing of songs, sound or rules, and reads no files.
package scene

import (
	"time"

	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/skin/inspect"
	"github.com/stavefall/stavefall/internal/skin/markup"
	"github.com/stavefall/stavefall/skin/draw"
)

// Scene is one screen, ready to draw.
type Scene struct {
	Over bool // it is drawn over the screen below it on the stack

	root           *entity
	pixelArt       bool
	spriteUse      spriteUse
	reportedCutOff bool
}

// Canvas is what the scenes of one picture share.
type Canvas struct {
	Frame   *draw.Frame
	Area    draw.Rect     // the pixels that stand for the screen; the whole frame if empty
	Now     time.Duration // on the clock that events are fired by
	Pointer draw.Vec      // in pixels
	Spots   []Spot        // filled by drawing, back to front

	// AmbientLag is how far Ambient is behind Now. A game that rests uses it to hold endless animations still.
	AmbientLag time.Duration

	// Lanes is the pixels of the latest playfield that the scene has drawn, so that other things can keep off it.
	Lanes draw.Rect

	// ButtonFor is set while the player uses a gamepad. It returns the button to show in place of a hint's key.
	ButtonFor func(key string) string

	Inspector *inspect.Inspector // nil except in an editor

	// CutOff, if set, is called once for each scene that goes past MaxWork, with the place where it did.
	CutOff func(problem.Problem)

	work     float32         // spent so far on the scene being drawn
	cutOffAt *markup.Element // the entity at which work went past MaxWork, if it has
}

// Ambient returns the time for animations that never end. Unlike those that go by Now, they do not keep the game awake.
func (c *Canvas) Ambient() time.Duration { return c.Now - c.AmbientLag }

// entity is a box on the screen. Its components shape the box and paint it, and its children lie inside it.
type entity struct {
	components []compiledComponent // in the order of their stages
	children   []*entity
	units      draw.Units
	element    *markup.Element
	pinned     bool // one of its components has called Attrs.Pin

	pen Pen // kept here so that drawing need not allocate it
}

// compiledComponent is a component, with where it is written and what it measures in.
type compiledComponent struct {
	Component
	element *markup.Element
	units   draw.Units
}

// Draw adds the scene to the canvas.
func (s *Scene) Draw(canvas *Canvas) {
	area := canvas.Area
	if area.Empty() {
		area = canvas.Frame.Bounds()
	}
	scale := draw.Units{}.Scale(area.Size())
	canvas.Lanes = draw.Rect{}
	canvas.work = 0
	canvas.cutOffAt = nil
	s.root.draw(&Pen{
		Canvas:    canvas,
		Scale:     scale,
		Box:       area.Scaled(1 / scale),
		Clip:      area,
		Anchor:    draw.Center,
		Tint:      draw.White,
		PixelArt:  s.pixelArt,
		screen:    area.Size(),
		transform: identity,
	})
	if canvas.cutOffAt != nil && canvas.CutOff != nil && !s.reportedCutOff {
		s.reportedCutOff = true
		const format = "at this entity the frame passes the limit of %d entities, components and quads, or %d screenfuls of pixels"
		canvas.CutOff(canvas.cutOffAt.Problem(format, MaxWork, MaxWork/screenfulWork).Repaired("the rest is not drawn"))
	}
}

func (e *entity) draw(parent *Pen) {
	parent.Spend(float32(1 + len(e.components)))
	if parent.cutOff(e) {
		return
	}
	pen := &e.pen
	*pen = *parent
	pen.entity = e
	if e.units != pen.units {
		pen.changeUnits(e.units)
	}
	if pen.Inspector != nil {
		leave := e.showToInspector()
		defer leave()
	}
	for _, component := range e.components {
		if component.units != pen.units {
			pen.changeUnits(component.units)
		}
		if pen.Inspector == nil {
			component.Draw(pen)
		} else {
			leave := pen.Inspector.EnterComponent(inspect.Source{Component: component.element, Entity: e.element})
			component.Draw(pen)
			leave()
		}
		if parent.cutOff(e) || pen.Done {
			return
		}
	}
	e.drawChildren(pen)
}

func (e *entity) drawChildren(pen *Pen) {
	for _, child := range e.children {
		child.draw(pen)
	}
}

// SetBox gives the entity a box that does not follow from its parent's. Unlike an assignment
// to Box, it keeps the distance by which the skin editor is dragging the entity.
func (p *Pen) SetBox(box draw.Rect) {
	p.Box = box
	if p.Inspector != nil {
		shift := p.Inspector.Shifts[p.entity.element.ID].Scaled(p.Inspector.Units.Scale(p.screen) / p.Scale)
		p.Box.X += shift.X
		p.Box.Y += shift.Y
	}
}

// showToInspector shifts an entity as the canvas's inspector says, and returns what to call once it has drawn.
func (e *entity) showToInspector() (leave func()) {
	if e.element == nil || e.element.Tag != "entity" {
		return func() {}
	}
	p := &e.pen
	unit := p.Inspector.Units.Scale(p.screen)
	p.SetBox(p.Box)
	return p.Inspector.Enter(inspect.Seen{
		Element: e.element,
		Anchor:  anchorName(p.Anchor),
		Sized:   p.Sized,
		Unit:    unit * p.zoom,
		Pinned:  e.pinned,
	})
}
