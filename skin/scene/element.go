package scene

import (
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

// Parse returns the root element of an XML file of the given layer.
func Parse(file string, data []byte, layer int) (*Element, error) {
	decoder := xml.NewDecoder(strings.NewReader(text.DecodeUTF8(data)))
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	open := []*Element{{}}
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
			element := &Element{Tag: strings.ToLower(token.Name.Local), File: file, Line: line, Layer: layer}
			if err := element.setAttrs(token.Attr); err != nil {
				return nil, err
			}
			parent := open[len(open)-1]
			parent.Children, open = append(parent.Children, element), append(open, element)
		case xml.EndElement:
			open = open[:len(open)-1]
		}
	}
	if roots := open[0].Children; len(roots) != 1 || roots[0].Tag != "skin" {
		return nil, problem.AtLine(file, 1, "everything must be inside one <skin> element")
	}
	return open[0].Children[0], nil
}

func (e *Element) setAttrs(attrs []xml.Attr) error {
	seen := map[string]bool{}
	for _, attr := range attrs {
		name := strings.ToLower(attr.Name.Local)
		if seen[name] {
			return problem.AtLine(e.File, e.Line, "<%s> has %q twice: remove one", e.Tag, name)
		}
		seen[name], e.Attrs = true, append(e.Attrs, Attr{name, strings.TrimSpace(attr.Value)})
	}
	return nil
}
