package markup

import (
	"slices"
	"strings"

	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/text"
)

// Element is one element of a skin's XML. Tags and attribute names are in lower case.
type Element struct {
	Tag      string
	Attrs    []Attr
	Children []*Element
	File     string
	Line     int
	Layer    int // 0 for the default skin, and higher for each pack above it
	ID       ID  // of an entity

	replacesScene bool // it is a scene that takes the place of one in a layer below
}

// Attr is one attribute.
type Attr struct{ Name, Value string }

// ID identifies an entity as it is written. It stays the same while the lines around the entity change.
type ID struct {
	File, Scene, Name string
	Nth               int // among the entities of that name, or of none, in that scene of that file
}

// Get returns an attribute's value, or "".
func (e *Element) Get(name string) string {
	value, _ := e.LookUp(name)
	return value
}

// LookUp returns an attribute's value, and whether it is given at all.
func (e *Element) LookUp(name string) (value string, given bool) {
	for _, attr := range e.Attrs {
		if attr.Name == name {
			return attr.Value, true
		}
	}
	return "", false
}

// IsTrue reports whether an attribute is "true", in any letter case.
func (e *Element) IsTrue(name string) bool { return strings.EqualFold(e.Get(name), "true") }

// Problem returns a problem on the element's line.
func (e *Element) Problem(format string, args ...any) problem.Problem {
	return problem.AtLine(e.File, e.Line, format, args...)
}

// CheckAttrs reports each attribute that is neither known nor a flag, and each flag that is neither true nor false.
func (e *Element) CheckAttrs(known []string, flags ...string) []problem.Problem {
	var problems []problem.Problem
	for _, attr := range e.Attrs {
		switch {
		case slices.Contains(known, attr.Name):
		case !slices.Contains(flags, attr.Name):
			fix := e.suggestAttr(attr.Name, slices.Concat(known, flags))
			problems = append(problems, e.Problem("<%s> has no attribute %q%s", e.Tag, attr.Name, fix))
		case !e.IsTrue(attr.Name) && !strings.EqualFold(attr.Value, "false"):
			problems = append(problems, e.Problem("%s=%q must be true or false", attr.Name, attr.Value))
		}
	}
	return problems
}

// suggestAttr returns advice to append to the report of an unknown attribute.
func (e *Element) suggestAttr(unknown string, allowed []string) string {
	if fix := text.Suggest(unknown, allowed); fix != "" {
		return fix
	}
	if e.Tag == "entity" {
		return ": it belongs on a component inside it, such as <place> or <tint>"
	}
	if len(allowed) > 0 {
		return ": it has " + strings.Join(allowed, ", ")
	}
	return ""
}

// components returns the children of e that are not entities.
func (e *Element) components() []*Element {
	return slices.DeleteFunc(slices.Clone(e.Children), func(child *Element) bool { return child.Tag == "entity" })
}

// entities yields the entities within e, at any depth.
func (e *Element) entities(yield func(*Element) bool) { e.walkEntities(yield) }

// walkEntities reports whether yield asked for more each time.
func (e *Element) walkEntities(yield func(*Element) bool) bool {
	for _, child := range e.Children {
		if child.Tag != "entity" {
			continue
		}
		if !yield(child) || !child.walkEntities(yield) {
			return false
		}
	}
	return true
}

// findEntity returns the parent of the named entity, at any depth within e, and its index there.
// The parent is nil if there is no such entity.
func (e *Element) findEntity(name string) (parent *Element, index int) {
	if name == "" {
		return nil, 0
	}
	for i, child := range e.Children {
		if child.Tag != "entity" {
			continue
		}
		if child.Get("name") == name {
			return e, i
		}
		if parent, index := child.findEntity(name); parent != nil {
			return parent, index
		}
	}
	return nil, 0
}

func (e *Element) hasEntity(name string) bool {
	parent, _ := e.findEntity(name)
	return parent != nil
}

// clone returns a deep copy. It shares the attributes, which are only ever appended to.
func (e *Element) clone() *Element {
	copied := *e
	copied.Attrs = slices.Clip(e.Attrs)
	copied.Children = make([]*Element, len(e.Children))
	for i, child := range e.Children {
		copied.Children[i] = child.clone()
	}
	return &copied
}

// count returns how many elements e is made of, itself included.
func (e *Element) count() int {
	n := 1
	for _, child := range e.Children {
		n += child.count()
	}
	return n
}
