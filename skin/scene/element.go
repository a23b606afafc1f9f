package scene

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/internal/limit"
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

	replaces bool // a scene of a layer below
}

// Attr is one attribute.
type Attr struct{ Name, Value string }

// Get returns an attribute's value, or "".
func (e *Element) Get(name string) string {
	value, _ := e.lookUp(name)
	return value
}

func (e *Element) lookUp(name string) (string, bool) {
	if i := slices.IndexFunc(e.Attrs, func(a Attr) bool { return a.Name == name }); i >= 0 {
		return e.Attrs[i].Value, true
	}
	return "", false
}

// is reports whether an attribute says true.
func (e *Element) is(name string) bool { return strings.EqualFold(e.Get(name), "true") }

// Problem returns a problem on the element's line.
func (e *Element) Problem(format string, args ...any) problem.Problem {
	return problem.AtLine(e.File, e.Line, format, args...)
}

// CheckAttrs reports each attribute that is neither known nor a flag, and each flag that is neither true nor false.
func (e *Element) CheckAttrs(known []string, flags ...string) (problems []problem.Problem) {
	for _, attr := range e.Attrs {
		switch {
		case slices.Contains(known, attr.Name):
		case !slices.Contains(flags, attr.Name):
			fix := text.Suggest(attr.Name, slices.Concat(known, flags))
			if fix == "" && e.Tag == "entity" {
				fix = ": it belongs on a component inside it, such as <place> or <tint>"
			} else if fix == "" && len(known) > 0 {
				fix = ": it has " + strings.Join(slices.Concat(known, flags), ", ")
			}
			problems = append(problems, e.Problem("<%s> has no attribute %q%s", e.Tag, attr.Name, fix))
		case !e.is(attr.Name) && !strings.EqualFold(attr.Value, "false"):
			problems = append(problems, e.Problem("%s=%q must be true or false", attr.Name, attr.Value))
		}
	}
	return problems
}

// entities yields the entities within e, at any depth.
func (e *Element) entities(yield func(*Element) bool) { e.walk(yield) }

func (e *Element) walk(yield func(*Element) bool) bool {
	for _, child := range e.Children {
		if child.Tag == "entity" && (!yield(child) || !child.walk(yield)) {
			return false
		}
	}
	return true
}

func (e *Element) clone() *Element {
	twin := *e
	twin.Attrs, twin.Children = slices.Clip(e.Attrs), make([]*Element, len(e.Children))
	for i, child := range e.Children {
		twin.Children[i] = child.clone()
	}
	return &twin
}

func (e *Element) count() int {
	n := 1
	for _, child := range e.Children {
		n += child.count()
	}
	return n
}

// Parse returns the root element of an XML file of the given layer.
func Parse(file string, data []byte, layer int) (*Element, error) {
	decoder := xml.NewDecoder(strings.NewReader(text.DecodeUTF8(data)))
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	open, count := []*Element{{}}, 0
	for {
		line, _ := decoder.InputPos()
		token, err := decoder.Token()
		if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
			return nil, problem.AtLine(file, syntax.Line, "%s", syntax.Msg)
		} else if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, problem.AtLine(file, line, "%v", err)
		}
		switch token := token.(type) {
		case xml.StartElement:
			if len(open) > limit.Nesting {
				return nil, problem.AtLine(file, line, "elements are nested past the limit of %d", limit.Nesting)
			}
			if count++; count > maxElements {
				return nil, problem.AtLine(file, line, "the file is past the limit of %d elements", maxElements)
			}
			element := &Element{Tag: strings.ToLower(token.Name.Local), File: file, Line: line, Layer: layer}
			if err := element.setAttrs(token.Attr); err != nil {
				return nil, err
			}
			parent := open[len(open)-1]
			parent.Children, open = append(parent.Children, element), append(open, element)
		case xml.CharData:
			if words := bytes.TrimSpace(token); len(words) > 0 {
				space, _, _ := bytes.Cut(token, words)
				line += bytes.Count(space, []byte("\n"))
				return nil, problem.AtLine(file, line, `%.20q is outside any tag: words to show go in <text value="…"/>`, words)
			}
		case xml.EndElement:
			open = open[:len(open)-1]
		}
	}
	if roots := open[0].Children; len(roots) != 1 || roots[0].Tag != "skin" {
		return nil, problem.AtLine(file, 1, "everything must be inside one <skin> element")
	}
	open[0].Children[0].identify()
	return open[0].Children[0], nil
}

func (e *Element) setAttrs(attrs []xml.Attr) error {
	for _, attr := range attrs {
		name := strings.ToLower(attr.Name.Local)
		switch _, repeated := e.lookUp(name); {
		case attr.Name.Space != "" || name == "xmlns": // an editor's own
			continue
		case repeated:
			return e.Problem("<%s> has %q twice: remove one", e.Tag, name)
		case len(e.Attrs) == maxAttrs || len(name)+len(attr.Value) > maxAttrBytes:
			return e.Problem("an element is past the limit of %d attributes of %d bytes each", maxAttrs, maxAttrBytes)
		}
		e.Attrs = append(e.Attrs, Attr{name, strings.TrimSpace(attr.Value)})
	}
	return nil
}
