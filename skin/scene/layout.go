package scene

import (
	"maps"
	"slices"
	"strconv"

	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/text"
	"github.com/stavefall/stavefall/skin/draw"
)

// Layout is the scenes and named colours of a stack of skins.
type Layout struct {
	Scenes  map[string]*Element
	Palette map[string]draw.Color
	Added   []*Element // the entities that replaced none in the scene that they were laid over

	headers []*Header
	// borrowed holds, by scene, the entities that override one in a scene that it uses.
	borrowed map[string][]*Element
	searches int // for entities that their own scene lacks
}

// NewLayout returns a layout with nothing in it.
func NewLayout() *Layout {
	return &Layout{Scenes: map[string]*Element{}, Palette: map[string]draw.Color{}, borrowed: map[string][]*Element{}}
}

// Add lays a copy of a <skin> element over what is there. An entity replaces the one of its name,
// whole and in place; a new one follows the others, unless it says which it comes before.
func (l *Layout) Add(skin *Element) ([]problem.Problem, error) {
	problems, err := l.readHeader(skin)
	if err != nil {
		return nil, err
	}
	for _, e := range skin.clone().Children {
		switch {
		case !slices.Contains(topLevel, e.Tag):
			fix := text.Suggest(e.Tag, topLevel)
			if _, component := registry[e.Tag]; component || e.Tag == "entity" {
				fix = ` here: put it inside a <scene name="…">`
			}
			problems = append(problems, e.Problem("unknown element <%s>%s", e.Tag, fix))
		case e.Get("name") == "":
			problems = append(problems, e.Problem(`<%s> needs name="…"`, e.Tag))
		case e.Tag == "color":
			problems = append(problems, l.addColor(e)...)
		case e.Tag == "sprite":
			l.Header(e.Layer).Sprites = append(l.Header(e.Layer).Sprites, e)
		default:
			problems = append(problems, l.addScene(e)...)
		}
	}
	return problems, nil
}

var topLevel = []string{"scene", "color", "sprite"}

func (l *Layout) addColor(e *Element) []problem.Problem {
	problems := e.CheckAttrs([]string{"name", "value"})
	color, ok := l.color(e.Get("value"))
	if !ok {
		return append(problems, e.Problem("%q is not a colour such as #ff8800", e.Get("value")))
	}
	l.Palette[e.Get("name")] = color
	return problems
}

func (l *Layout) addScene(e *Element) []problem.Problem {
	problems := e.CheckAttrs([]string{"name"}, "inherit", "over")
	for entity := range e.entities {
		problems = append(problems, entity.CheckAttrs([]string{"name", "before"}, "remove", "keep-children", "new")...)
	}
	name := e.Get("name")
	base := l.Scenes[name]
	if _, said := e.lookUp("inherit"); base == nil || said && !e.is("inherit") {
		if base != nil { // an overlay stays one unless it says otherwise
			e.Attrs, e.replaces = append(e.Attrs, base.Attrs...), true
		}
		l.Scenes[name] = e
		delete(l.borrowed, name)
		return problems
	}
	base.Attrs = slices.Concat(e.Attrs, base.Attrs)
	for _, child := range e.Children {
		if l.searches <= maxStrays {
			problems = append(problems, l.override(base, child)...)
		}
	}
	return problems
}

// Unused returns a problem for each scene above the lowest layer that is no screen and that nothing uses.
func (l *Layout) Unused(screens []string) (problems []problem.Problem) {
	shown := map[string]bool{}
	for _, screen := range screens {
		for _, scene := range l.reach(l.Scenes[screen]) {
			shown[scene.Get("name")] = true
		}
	}
	names := slices.Sorted(maps.Keys(shown))
	for _, name := range slices.Sorted(maps.Keys(l.Scenes)) {
		if e := l.Scenes[name]; e.Layer > 0 && !e.replaces && !shown[name] && len(problems) < maxProblems {
			problems = append(problems, e.Problem("no screen is called %q, and none has <use scene=%[1]q/>%s", name, text.Suggest(name, names)).
				Repaired("it never shows"))
		}
	}
	return problems
}

// reach returns a scene, and every scene that it uses or that those do.
func (l *Layout) reach(scene *Element) []*Element {
	if scene == nil {
		return nil
	}
	reached, seen := []*Element{scene}, map[*Element]bool{scene: true, nil: true}
	var search func(*Element)
	search = func(e *Element) {
		if used := l.Scenes[e.Get("scene")]; e.Tag == "use" && !seen[used] {
			reached, seen[used] = append(reached, used), true
		}
		for _, child := range e.Children {
			search(child)
		}
	}
	for done := 0; done < len(reached); done++ { //nolint:intrange // searching adds to the list
		search(reached[done])
		for _, e := range l.borrowed[reached[done].Get("name")] {
			search(e)
		}
	}
	return reached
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
