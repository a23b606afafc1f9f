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

// HasScene reports whether a file is well formed and has a scene of the given name.
func HasScene(data []byte, name string) bool {
	doc, err := parse("", data)
	return err == nil && doc.lastScene(name) != nil
}

// Override returns a file that moves an entity from a skin below. The file gains only the entity's <place>,
// so all the rest goes on following that skin. Scale is as for Shift.
func Override(name string, data []byte, m inspect.Move, scale float64) ([]byte, error) {
	if m.ID.Name == "" || m.ID.Nth > 0 {
		return nil, problem.AtLine(m.File, m.Line, "only an entity with a unique name can be copied into a pack")
	}
	doc, err := parse(name, data)
	if err != nil {
		return nil, err
	}
	entity := namedElement("entity", m.ID.Name)
	entity.Attrs = append(entity.Attrs, markup.Attr{Name: "merge", Value: "true"})
	lines := []string{startTag(entity, "/>")}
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
	m.Element = &markup.Element{ID: id, Children: m.Children}
	return Shift(name, doc.withLastChildren(parent, lines), m, scale)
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

// scaledPlace returns a copy of a <place> in other units. Shares of the parent stay as they are.
func scaledPlace(place *markup.Element, scale float64) *markup.Element {
	scaled := &markup.Element{Tag: place.Tag, Attrs: slices.Clone(place.Attrs)}
	for i, attr := range scaled.Attrs {
		length := strings.ReplaceAll(attr.Value, " ", "")
		share := length[:strings.Index(length, "%")+1]
		if units, err := strconv.ParseFloat(length[len(share):], 64); err == nil {
			scaled.Attrs[i].Value, _ = addUnits(share, float32(units*scale)) // a share alone is always a length
		}
	}
	return scaled
}
