package markup

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"strings"

	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/text"
)

// Parse returns the <skin> element of an XML file of the given layer.
func Parse(file string, data []byte, layer int) (*Element, error) {
	decoder := xml.NewDecoder(strings.NewReader(text.DecodeUTF8(data)))
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	document := &Element{}
	open := []*Element{document} // the elements whose end tags are still to come
	count := 0
	for {
		line, _ := decoder.InputPos()
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			break
		}
		if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
			return nil, problem.AtLine(file, syntax.Line, "%s", syntax.Msg)
		}
		if err != nil {
			return nil, problem.AtLine(file, line, "%v", err)
		}
		switch token := token.(type) {
		case xml.StartElement:
			if len(open) > limit.Nesting {
				return nil, problem.AtLine(file, line, "elements are nested past the limit of %d", limit.Nesting)
			}
			count++
			if count > MaxElements {
				return nil, problem.AtLine(file, line, "the file is past the limit of %d elements", MaxElements)
			}
			element := &Element{Tag: strings.ToLower(token.Name.Local), File: file, Line: line, Layer: layer}
			if err := element.setAttrs(token.Attr); err != nil {
				return nil, err
			}
			parent := open[len(open)-1]
			parent.Children = append(parent.Children, element)
			open = append(open, element)
		case xml.CharData:
			if words := bytes.TrimSpace(token); len(words) > 0 {
				spaceBefore, _, _ := bytes.Cut(token, words)
				line += bytes.Count(spaceBefore, []byte("\n"))
				return nil, problem.AtLine(file, line, `%.20q is outside any tag: words to show go in <text value="…"/>`, words)
			}
		case xml.EndElement:
			open = open[:len(open)-1]
		}
	}
	if len(document.Children) != 1 || document.Children[0].Tag != "skin" {
		return nil, problem.AtLine(file, 1, "everything must be inside one <skin> element")
	}
	skin := document.Children[0]
	assignIDs(skin)
	return skin, nil
}

func (e *Element) setAttrs(attrs []xml.Attr) error {
	for _, attr := range attrs {
		name := strings.ToLower(attr.Name.Local)
		if attr.Name.Space != "" || name == "xmlns" { // an XML editor added it
			continue
		}
		if _, repeated := e.LookUp(name); repeated {
			return e.Problem("<%s> has %q twice: remove one", e.Tag, name)
		}
		if len(e.Attrs) == maxAttrs || len(name)+len(attr.Value) > maxAttrBytes {
			return e.Problem("an element is past the limit of %d attributes of %d bytes each", maxAttrs, maxAttrBytes)
		}
		e.Attrs = append(e.Attrs, Attr{Name: name, Value: strings.TrimSpace(attr.Value)})
	}
	return nil
}

// assignIDs gives an ID to each entity within a <skin> element.
func assignIDs(skin *Element) {
	counts := map[ID]int{}
	for _, scene := range skin.Children {
		for entity := range scene.entities {
			id := ID{File: skin.File, Scene: scene.Get("name"), Name: entity.Get("name")}
			entity.ID = id
			entity.ID.Nth = counts[id]
			counts[id]++
		}
	}
}
