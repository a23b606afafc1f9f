package edit

import (
	"slices"
	"strconv"
	"strings"

	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/skin/inspect"
	"github.com/stavefall/stavefall/internal/skin/markup"
)

// Blank is the XML to edit for a pack that has none.
const Blank = "<skin format=\"1\">\n</skin>\n"

// Target describes the pack that an entity is copied into, so that the copy looks as the original did.
type Target struct {
	Scale     float64                  // the pack's units to each of the entity's
	Repainted func(sprite string) bool // whether the pack has its own picture, which a copied colour would tint
}

// lengthAttrs are the attributes of components that are measured in units.
var lengthAttrs = []string{"x", "y", "width", "height", "size", "row", "gap", "thickness", "outline", "shadow", "lane-width", "line"}

// HasScene reports whether a file is well formed and has a scene of the given name.
func HasScene(data []byte, name string) bool {
	doc, err := parse("", data)
	return err == nil && doc.lastScene(name) != nil
}

// Override returns a file with a moved copy of an entity from a skin below. The copy has only the
// entity's components, and keeps its children, so that they go on following that skin.
func Override(name string, data []byte, m inspect.Move, to Target) ([]byte, error) {
	if m.ID.Name == "" || m.ID.Nth > 0 {
		return nil, problem.AtLine(m.File, m.Line, "only an entity with a unique name can be copied into a pack")
	}
	doc, err := parse(name, data)
	if err != nil {
		return nil, err
	}
	entity := namedElement("entity", m.ID.Name)
	if slices.ContainsFunc(m.Children, func(e *markup.Element) bool { return e.Tag == "entity" }) {
		entity.Attrs = append(entity.Attrs, markup.Attr{Name: "keep-children", Value: "true"})
	}
	var components []string
	for _, child := range m.Children {
		if child.Tag != "entity" {
			components = append(components, startTag(to.adapt(child), "/>"))
		}
	}
	lines := enclose(entity, components, doc.indentStep())
	parent := doc.lastScene(m.ID.Scene)
	if parent == nil {
		parent = doc.nodes[0] // <skin>
		lines = enclose(namedElement("scene", m.ID.Scene), lines, doc.indentStep())
	}
	id := m.ID
	for _, n := range doc.nodes { // the copy comes after any others of its name, such as one that is removed
		if n.ID.Scene == id.Scene && n.ID.Name == id.Name {
			id.Nth++
		}
	}
	m.Element = &markup.Element{ID: id}
	return Shift(name, doc.withLastChildren(parent, lines), m)
}

func namedElement(tag, name string) *markup.Element {
	return &markup.Element{Tag: tag, Attrs: []markup.Attr{{Name: "name", Value: name}}}
}

// enclose returns the lines of an element that holds the given lines, indented.
func enclose(e *markup.Element, content []string, indent string) []string {
	lines := []string{startTag(e, ">")}
	for _, line := range content {
		lines = append(lines, indent+line)
	}
	return append(lines, "</"+e.Tag+">")
}

// adapt returns a copy of a component in the target's units, without a colour that would tint the target's own picture.
func (to Target) adapt(component *markup.Element) *markup.Element {
	adapted := &markup.Element{Tag: component.Tag}
	for _, attr := range component.Attrs {
		if attr.Name == "color" && component.Tag == "sprite" && to.Repainted(component.Get("name")) {
			continue
		}
		if to.Scale != 1 && slices.Contains(lengthAttrs, attr.Name) {
			attr.Value = to.scaled(attr.Value)
		}
		adapted.Attrs = append(adapted.Attrs, attr)
	}
	return adapted
}

// scaled converts the units in a list of lengths, and leaves shares as they are.
func (to Target) scaled(written string) string {
	fields := strings.Fields(written)
	for i, field := range fields {
		share := field[:strings.Index(field, "%")+1]
		if units, err := strconv.ParseFloat(field[len(share):], 64); err == nil {
			fields[i], _ = addUnits(share, float32(units*to.Scale)) // a share alone is always a length
		}
	}
	return strings.Join(fields, " ")
}
