package scene

import (
	"cmp"
	"slices"

	"github.com/stavefall/stavefall/bitmapfont"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/skin/markup"
	"github.com/stavefall/stavefall/internal/text"
)

// Resources is what a pack offers to its scenes.
type Resources interface {
	// Sprite returns the first of names in the uppermost layer that has any of them, or nil.
	Sprite(names ...string) *Sprite
	// SpriteNames lists the sprites of every layer.
	SpriteNames() []string
	// Font returns the named font, or nil.
	Font(name string) *bitmapfont.Face
	// Message returns the words for a key.
	Message(key string) (Message, bool)
	// Layout returns the pack's scenes and palette.
	Layout() *markup.Layout
}

// compiler builds the entities of one scene.
type compiler struct {
	view      *View
	resources Resources
	messages  map[string]*compiledMessage // those that word values have named, by key
	spriteUse spriteUse
	problems  []problem.Problem

	// How many have been compiled, to keep within the limits.
	elements int
	uses     int

	// What lies around the element being compiled, from the outside in.
	scenes    []string // the screen's scene, and those that <use> has led into
	enclosing []string // the names given to Attrs.Enclose
}

// Compile prepares the scene that view names. What has a problem is left out, and the rest still draws.
func Compile(view *View, resources Resources) (*Scene, []problem.Problem) {
	layout := resources.Layout()
	element := layout.Scenes[view.Scene]
	if element == nil {
		return &Scene{root: &entity{}}, []problem.Problem{problem.In("skin.xml", "there is no scene %q", view.Scene)}
	}
	c := newCompiler(view, resources)
	root := c.entity(element)
	return &Scene{Over: element.IsTrue("over"), root: root, pixelArt: layout.PixelArt(), spriteUse: c.spriteUse}, c.problems
}

func newCompiler(view *View, resources Resources) *compiler {
	return &compiler{view: view, resources: resources, messages: map[string]*compiledMessage{}, scenes: []string{view.Scene}}
}

// entity compiles an <entity> or a <scene>.
func (c *compiler) entity(element *markup.Element) *entity {
	e := &entity{element: element, units: c.resources.Layout().Header(element.Layer).Units}
	outside := c.enclosing
	for _, child := range inBuildOrder(element.Children) {
		c.elements++
		if c.elements == markup.MaxElements {
			c.report(child, "scene %q is past the limit of %d elements, counting those that it uses", c.view.Scene, markup.MaxElements)
		}
		if c.elements >= markup.MaxElements || len(c.problems) >= markup.MaxProblems {
			break
		}
		if child.Tag != "entity" {
			c.addComponent(e, child)
		} else if !child.IsTrue("remove") {
			e.children = append(e.children, c.entity(child))
		}
	}
	c.enclosing = outside
	return e
}

// inBuildOrder returns the components in the order that they run, and then the child entities.
// So each is built after whatever encloses it.
func inBuildOrder(elements []*markup.Element) []*markup.Element {
	order := func(e *markup.Element) Stage {
		if e.Tag == "entity" {
			return Nesting + 1
		}
		return registry[e.Tag].Stage
	}
	sorted := slices.Clone(elements)
	slices.SortStableFunc(sorted, func(a, b *markup.Element) int { return cmp.Compare(order(a), order(b)) })
	return sorted
}

func (c *compiler) addComponent(e *entity, element *markup.Element) {
	kind, known := registry[element.Tag]
	if element.Tag == "variant" {
		c.report(element, "<variant> belongs directly inside <skin>, beside the scenes")
		return
	}
	if !known {
		c.report(element, "unknown component <%s>%s", element.Tag, text.Suggest(element.Tag, append(kindNames(), "entity")))
		return
	}
	const usualAttrs = 16 // most components read no more
	attrs := &Attrs{compiler: c, element: element, read: make([]string, 0, usualAttrs)}
	component := kind.Build(attrs)
	c.problems = append(c.problems, element.CheckAttrs(attrs.read)...)
	if len(element.Children) > 0 {
		inner := element.Children[0]
		c.report(inner, "<%s> cannot hold <%s>: end it with />, and put them side by side in the entity", element.Tag, inner.Tag)
	}
	if !attrs.failed {
		// A component that was kept from a skin below the entity's goes on measuring in that skin's units.
		units := c.resources.Layout().Header(min(element.Layer, e.element.Layer)).Units
		e.components = append(e.components, compiledComponent{Component: component, element: element, units: units})
		e.pinned = e.pinned || attrs.pinned
	}
}

func (c *compiler) report(at *markup.Element, format string, args ...any) {
	c.problems = append(c.problems, at.Problem(format, args...))
}
