package scene

import (
	"cmp"
	"slices"

	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/text"
)

// usualAttrs is as many attributes as most components read.
const usualAttrs = 16

type compiler struct {
	view      *View
	resources Resources
	words     map[string]*phrase // compiled messages, by key
	asks      asks
	problems  []problem.Problem

	uses, elements int

	// What encloses the element being compiled.
	using   []string // the scenes being compiled into one another
	lists   []*List
	fielded bool
}

// Compile prepares the scene that view names. What has a problem is left out, and the rest still draws.
func Compile(view *View, resources Resources) (*Scene, []problem.Problem) {
	c, layout := newCompiler(view, resources), resources.Layout()
	element := layout.Scenes[view.Scene]
	if element == nil {
		return &Scene{root: &entity{}}, []problem.Problem{problem.In("skin.xml", "there is no scene %q", view.Scene)}
	}
	root := c.entity(element)
	return &Scene{Over: element.is("over"), root: root, pixelArt: layout.pixelArt(), asks: c.asks}, c.problems
}

func newCompiler(view *View, resources Resources) *compiler {
	return &compiler{view: view, resources: resources, words: map[string]*phrase{}, using: []string{view.Scene}}
}

func (c *compiler) entity(element *Element) *entity {
	e := &entity{element: element, units: c.resources.Layout().Header(element.Layer).Units}
	lists, fielded := c.lists, c.fielded
	// Components are built in the order that they run, and before the children, so each knows what encloses it.
	order := func(e *Element) Stage {
		if e.Tag == "entity" {
			return Nesting + 1
		}
		return registry[e.Tag].Stage
	}
	for _, child := range slices.SortedStableFunc(slices.Values(element.Children), func(a, b *Element) int { return cmp.Compare(order(a), order(b)) }) {
		if c.elements++; c.elements == maxElements {
			c.complain(child, "scene %q is past the limit of %d elements, counting those that it uses", c.view.Scene, maxElements)
		}
		switch {
		case c.elements >= maxElements || len(c.problems) >= maxProblems:
			return e
		case child.Tag != "entity":
			c.component(e, child)
		case !child.is("remove"):
			e.children = append(e.children, c.entity(child))
		}
	}
	c.lists, c.fielded = lists, fielded
	return e
}

func (c *compiler) component(e *entity, element *Element) {
	kind, known := registry[element.Tag]
	if !known {
		c.complain(element, "unknown component <%s>%s", element.Tag, text.Suggest(element.Tag, append(kindNames(), "entity")))
		return
	}
	attrs := &Attrs{compiler: c, element: element, entity: e, asked: make([]string, 0, usualAttrs)}
	component := kind.Build(attrs)
	if _, needsField := component.(inField); needsField && !c.fielded {
		attrs.Fail("<%s> shows only within an entity that has a <playfield>: move it there, or give its entity before=\"notes\"", element.Tag)
	}
	if attrs.finish() {
		e.components = append(e.components, component)
	}
}

func (c *compiler) complain(at *Element, format string, args ...any) {
	c.problems = append(c.problems, at.Problem(format, args...))
}
