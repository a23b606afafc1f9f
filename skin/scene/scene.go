// Package scene turns the entities and components of a skin's XML into a draw.Frame.
//
// A state offers named values in a View. Compile ties a scene's components to those values and to
// the pack's sprites, fonts and messages once, so that drawing looks nothing up and only reads.
// Each kind of component is one file that registers itself. The package knows nothing of songs,
// sound or rules.
package scene

import (
	"cmp"
	"slices"
	"time"

	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/text"
	"github.com/stavefall/stavefall/skin/draw"
)

// The canvas is this many units high, or higher if it would otherwise be narrower than MinWidth.
const (
	CanvasHeight = 720
	MinWidth     = 960
)

// Resources is what a pack offers to its scenes.
type Resources interface {
	// Sprite returns the first of names in the uppermost layer that has any of them, or nil.
	Sprite(names ...string) *Sprite
	Lettering
	// Layout returns the pack's scenes and palette.
	Layout() *Layout
}

// Scene is one screen, ready to draw.
type Scene struct {
	Over bool // it is drawn over the screen below it on the stack
	root *entity
}

// entity is a box on the screen. Its components shape the box and paint it, and its children lie inside it.
type entity struct {
	components []staged
	children   []*entity
	pen        Pen // kept here so that drawing need not allocate one
}

type staged struct {
	Component
	stage Stage
}

// Compile prepares the scene that view names. What has a problem is left out, and the rest still draws.
func Compile(view *View, resources Resources) (*Scene, []problem.Problem) {
	c := &compiler{view: view, resources: resources, words: map[string]*phrase{}}
	element := resources.Layout().Scenes[view.Scene]
	if element == nil {
		return &Scene{root: &entity{}}, []problem.Problem{problem.In("skin.xml", "there is no scene %q", view.Scene)}
	}
	return &Scene{Over: element.Get("over") == "true", root: c.entity(element)}, c.problems
}

// Draw adds the scene to the canvas.
func (s *Scene) Draw(canvas *Canvas) {
	frame := canvas.Frame.Bounds()
	scale := min(frame.H/CanvasHeight, frame.W/MinWidth)
	s.root.pen = Pen{
		Canvas: canvas, Scale: scale, Box: frame.Scaled(1 / scale), Clip: frame,
		Anchor: centre, Tint: draw.White, zoom: 1,
	}
	s.root.draw(&s.root.pen)
}

// Canvas is what the scenes of one picture share.
type Canvas struct {
	Frame   *draw.Frame
	Now     time.Duration // on the clock that events are fired by
	Pointer draw.Vec      // in pixels
	Spots   []Spot        // filled by drawing, back to front
}

func (e *entity) draw(parent *Pen) {
	e.pen = *parent
	for _, component := range e.components {
		if component.Draw(&e.pen); e.pen.Done {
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

type compiler struct {
	view      *View
	resources Resources
	words     map[string]*phrase // compiled messages, by key
	using     []string           // the scenes being compiled into one another
	uses      int
	problems  []problem.Problem
}

func (c *compiler) entity(element *Element) *entity {
	e := &entity{}
	for _, child := range element.Children {
		if child.Tag == "entity" {
			e.children = append(e.children, c.entity(child))
			continue
		}
		kind, known := registry[child.Tag]
		if !known {
			c.complain(child, "unknown component <%s>%s", child.Tag, text.Suggest(child.Tag, kindNames()))
			continue
		}
		attrs := &Attrs{compiler: c, element: child, entity: e}
		if component := kind.Build(attrs); attrs.finish() {
			e.components = append(e.components, staged{component, kind.Stage})
		}
	}
	slices.SortStableFunc(e.components, func(a, b staged) int { return cmp.Compare(a.stage, b.stage) })
	return e
}

func (c *compiler) complain(at *Element, format string, args ...any) {
	c.problems = append(c.problems, problem.AtLine(at.File, at.Line, format, args...))
}
