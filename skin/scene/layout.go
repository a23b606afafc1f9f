package scene

import (
	"slices"
	"strconv"

	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/text"
	"github.com/stavefall/stavefall/skin/draw"
)

// Format is the version of skin.xml that this release reads.
const Format = 1

// Layout is the scenes and named colours of a stack of skins.
type Layout struct {
	Scenes  map[string]*Element
	Palette map[string]draw.Color
}

// NewLayout returns a layout with nothing in it.
func NewLayout() *Layout {
	return &Layout{Scenes: map[string]*Element{}, Palette: map[string]draw.Color{}}
}

// Add lays a <skin> element over what is there, and takes it over. An entity replaces the one of its
// name, whole and in place; a new one follows the others, unless it says which it comes before.
func (l *Layout) Add(skin *Element) (problems []problem.Problem, err error) {
	if format, _ := strconv.Atoi(skin.Get("format")); format > Format {
		return nil, problem.AtLine(skin.File, skin.Line, "format %d needs a newer release of Stavefall", format)
	}
	for _, e := range skin.Children {
		name := e.Get("name")
		switch base := l.Scenes[name]; {
		case e.Tag == "color":
			color, ok := l.color(e.Get("value"))
			if !ok {
				problems = append(problems, problem.AtLine(e.File, e.Line, "%q is not a colour such as #ff8800", e.Get("value")))
				continue
			}
			l.Palette[name] = color
		case e.Tag != "scene":
			problems = append(problems, problem.AtLine(e.File, e.Line, "unknown element <%s>%s", e.Tag, text.Suggest(e.Tag, []string{"scene", "color"})))
		case base == nil || e.Get("inherit") == "false":
			l.Scenes[name] = e
		default:
			for _, entity := range e.Children {
				problems = append(problems, override(base, entity)...)
			}
		}
	}
	return problems, nil
}

func override(scene, entity *Element) []problem.Problem {
	parent, i := find(scene, entity.Get("name"))
	before, remove := entity.Get("before"), entity.Get("remove") == "true"
	switch {
	case parent == nil && remove:
		return []problem.Problem{problem.AtLine(entity.File, entity.Line, "there is no entity %q to remove", entity.Get("name"))}
	case parent != nil && before == "" && !remove:
		parent.Children[i] = entity
		return nil
	case parent != nil:
		if parent.Children = slices.Delete(parent.Children, i, i+1); remove {
			return nil
		}
	}
	if parent, i = find(scene, before); parent != nil {
		parent.Children = slices.Insert(parent.Children, i, entity)
		return nil
	}
	if scene.Children = append(scene.Children, entity); before != "" {
		return []problem.Problem{problem.AtLine(entity.File, entity.Line, "there is no entity %q to come before", before).Repaired("put it last")}
	}
	return nil
}

// find returns the parent of the named entity, at any depth, and its place there.
func find(within *Element, name string) (*Element, int) {
	for i, child := range within.Children {
		if child.Tag != "entity" || name == "" {
			continue
		}
		if child.Get("name") == name {
			return within, i
		}
		if parent, k := find(child, name); parent != nil {
			return parent, k
		}
	}
	return nil, 0
}

// color reads a name from the palette, #rgb, #rrggbb or #rrggbbaa.
func (l *Layout) color(written string) (draw.Color, bool) {
	if color, named := l.Palette[written]; named || written == "" || written[0] != '#' {
		return color, named
	}
	digits := written[1:]
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	if len(digits) == 6 {
		digits += "ff"
	}
	bits, err := strconv.ParseUint(digits, 16, 32)
	part := func(shift int) float32 { return float32(bits>>shift&255) / 255 }
	return draw.Color{R: part(24), G: part(16), B: part(8), A: 1}.Faded(part(0)), err == nil && len(digits) == 8
}
