// Package edit moves entities in a skin's XML, and leaves every other byte as the designer wrote it:
// comments, order, spacing, quotes, line endings and encoding. It knows no screen.
package edit

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/skin/inspect"
	"github.com/stavefall/stavefall/internal/skin/markup"
)

// Shift returns the file in which an entity is written, with the entity moved. An entity that has kept
// its <place> from a skin below is given a copy of that, and scale is the file's units to each of that skin's.
func Shift(name string, data []byte, m inspect.Move, scale float64) ([]byte, error) {
	doc, err := parse(name, data)
	if err != nil {
		return nil, err
	}
	id := m.ID
	id.File = name
	i := slices.IndexFunc(doc.nodes, func(n *node) bool { return n.Tag == "entity" && n.ID == id })
	if i < 0 {
		return nil, problem.In(name, "scene %q no longer has the entity %q", id.Scene, id.Name)
	}
	entity := doc.nodes[i]
	place := lastPlace(entity.Element)
	if kept := lastPlace(m.Element); place == nil && kept != nil && entity.IsTrue("merge") {
		return Shift(name, doc.withFirstChild(entity, startTag(scaledPlace(kept, scale), "/>")), m, scale)
	}
	if place == nil {
		return doc.withFirstChild(entity, startTag(newPlace(m), "/>")), nil
	}
	for _, axis := range changedAxes(m) {
		length, err := addUnits(place.Get(axis.name), axis.by)
		if err != nil {
			return nil, place.Problem("%s=%q is not a length", axis.name, place.Get(axis.name))
		}
		// Only attributes change, so the place keeps its position among the nodes.
		k := slices.IndexFunc(doc.nodes, func(n *node) bool { return n.Element == place })
		doc, err = parse(name, doc.withAttr(doc.nodes[k], axis.name, length))
		if err != nil {
			return nil, err
		}
		place = doc.nodes[k].Element
	}
	return doc.data, nil
}

func lastPlace(entity *markup.Element) *markup.Element {
	for _, child := range slices.Backward(entity.Children) {
		if child.Tag == "place" {
			return child
		}
	}
	return nil
}

type axis struct {
	name string
	by   float32
}

// changedAxes returns the attributes that a move changes.
func changedAxes(m inspect.Move) []axis {
	return slices.DeleteFunc([]axis{{"x", m.By.X}, {"y", m.By.Y}}, func(a axis) bool { return a.by == 0 })
}

// newPlace returns a <place> for an entity that has none. It spells out what the entity took from its
// parent, which any <place> would otherwise reset.
func newPlace(m inspect.Move) *markup.Element {
	place := &markup.Element{Tag: "place"}
	add := func(name, value string) { place.Attrs = append(place.Attrs, markup.Attr{Name: name, Value: value}) }
	if m.Anchor != "" && m.Anchor != "center" {
		add("anchor", m.Anchor)
	}
	for _, axis := range changedAxes(m) {
		add(axis.name, formatNumber(float64(axis.by)))
	}
	for i, side := range []string{"width", "height"} {
		if m.Sized[i] {
			add(side, "100%")
		}
	}
	return place
}

// A length is a share of the parent, units, or both: "50%", "-12" or "50% - 12".
var lengthParts = regexp.MustCompile(`^(.*%)?(\s*)([-+]?)(\s*)(.*)$`)

// addUnits adds units to a length, keeping its share and its spacing.
func addUnits(length string, by float32) (string, error) {
	parts := lengthParts.FindStringSubmatch(length)
	if parts == nil {
		return "", strconv.ErrSyntax
	}
	share, spaceBefore, sign, spaceAfter, digits := parts[1], parts[2], parts[3], parts[4], parts[5]
	units := float64(by)
	if digits != "" {
		was, err := strconv.ParseFloat(sign+digits, 64)
		if err != nil {
			return "", err
		}
		units += was
	}
	switch {
	case share == "":
		return formatNumber(units), nil
	case formatNumber(units) == "0":
		return share, nil
	case units < 0:
		return share + spaceBefore + "-" + spaceAfter + formatNumber(-units), nil
	}
	return share + spaceBefore + "+" + spaceAfter + formatNumber(units), nil
}

// formatNumber writes n without the noise of binary fractions.
func formatNumber(n float64) string {
	const places = 1e6
	return strconv.FormatFloat(math.Round(n*places)/places+0, 'f', -1, 64) // adding 0 turns -0 into 0
}

var escaper = strings.NewReplacer("&", "&amp;", "<", "&lt;", `"`, "&quot;", "\n", "&#10;")

// startTag writes an element's start tag, up to and including end.
func startTag(e *markup.Element, end string) string {
	var b strings.Builder
	b.WriteString("<" + e.Tag)
	for _, attr := range e.Attrs {
		fmt.Fprintf(&b, ` %s="%s"`, attr.Name, escaper.Replace(attr.Value))
	}
	return b.String() + end
}
