package markup

import (
	"maps"
	"slices"

	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/text"
	"github.com/stavefall/stavefall/skin/draw"
)

// Layout is the scenes and named colours of a stack of skins.
type Layout struct {
	Scenes  map[string]*Element
	Palette map[string]draw.Color
	// Variants are the <variant> elements, in the order that they are written. The playfield reads them.
	Variants []*Element
	Added    []*Element // the entities that replaced none in the scene that they were laid over

	isComponent func(tag string) bool
	headers     []*Header // by layer
	// sharedOverrides holds, by scene, the entities that override one in a shared scene that it uses.
	sharedOverrides map[string][]*Element
	unmatched       int // counts the entities that replaced none in their own scene, up to maxUnmatched
}

// NewLayout returns a layout with nothing in it. It asks isComponent about a misplaced tag, to give better advice.
func NewLayout(isComponent func(tag string) bool) *Layout {
	return &Layout{
		isComponent:     isComponent,
		Scenes:          map[string]*Element{},
		Palette:         map[string]draw.Color{},
		sharedOverrides: map[string][]*Element{},
	}
}

// topLevelTags are the elements that <skin> may hold.
var topLevelTags = []string{"scene", "color", "sprite", "variant"}

// Add lays a copy of a <skin> element over what is there. An entity replaces the one of its name,
// whole and in place. A new one follows the others, unless it says which it comes before.
func (l *Layout) Add(skin *Element) ([]problem.Problem, error) {
	problems, err := l.readHeader(skin)
	if err != nil {
		return nil, err
	}
	for _, e := range skin.clone().Children {
		switch {
		case !slices.Contains(topLevelTags, e.Tag):
			fix := text.Suggest(e.Tag, topLevelTags)
			if l.isComponent(e.Tag) || e.Tag == "entity" {
				fix = ` here: put it inside a <scene name="…">`
			}
			problems = append(problems, e.Problem("unknown element <%s>%s", e.Tag, fix))
		case e.Tag == "variant":
			problems = append(problems, l.addVariant(e)...)
		case e.Get("name") == "":
			problems = append(problems, e.Problem(`<%s> needs name="…"`, e.Tag))
		case e.Tag == "color":
			problems = append(problems, l.addColor(e)...)
		case e.Tag == "sprite":
			header := l.Header(e.Layer)
			header.Sprites = append(header.Sprites, e)
		default:
			problems = append(problems, l.addScene(e)...)
		}
	}
	return problems, nil
}

func (l *Layout) addVariant(e *Element) []problem.Problem {
	if len(l.Variants) == maxVariants {
		return []problem.Problem{e.Problem("past the limit of %d variants", maxVariants)}
	}
	l.Variants = append(l.Variants, e)
	return nil
}

func (l *Layout) addColor(e *Element) []problem.Problem {
	problems := e.CheckAttrs([]string{"name", "value"})
	color, ok := l.Color(e.Get("value"))
	if !ok {
		return append(problems, e.Problem("%q is not a colour such as #ff8800", e.Get("value")))
	}
	l.Palette[e.Get("name")] = color
	return problems
}

func (l *Layout) addScene(e *Element) []problem.Problem {
	problems := e.CheckAttrs([]string{"name"}, "inherit", "over")
	for entity := range e.entities {
		problems = append(problems, entity.CheckAttrs([]string{"name", "before"}, "remove", "merge", "keep-children", "new")...)
	}
	name := e.Get("name")
	base := l.Scenes[name]
	_, saysInherit := e.LookUp("inherit")
	switch {
	case base == nil:
		l.Scenes[name] = e
	case saysInherit && !e.IsTrue("inherit"):
		e.Attrs = append(e.Attrs, base.Attrs...) // so over="true" stays, unless e says otherwise
		e.replacesScene = true
		l.Scenes[name] = e
		delete(l.sharedOverrides, name)
	default:
		base.Attrs = slices.Concat(e.Attrs, base.Attrs)
		for _, child := range e.Children {
			if l.unmatched <= maxUnmatched {
				problems = append(problems, l.override(base, child)...)
			}
		}
	}
	return problems
}

// Find returns the entity that has an ID, or nil if no scene shows it any more.
func (l *Layout) Find(id ID) *Element {
	roots := slices.AppendSeq(slices.Clone(l.sharedOverrides[id.Scene]), maps.Values(l.Scenes))
	for _, root := range roots {
		if root.ID == id {
			return root
		}
		for e := range root.entities {
			if e.ID == id {
				return e
			}
		}
	}
	return nil
}

// Named returns the entity that has an ID's scene and name, whichever file it is from, or nil.
func (l *Layout) Named(id ID) *Element {
	scene := l.Scenes[id.Scene]
	if scene == nil {
		return nil
	}
	if parent, i := scene.findEntity(id.Name); parent != nil {
		return parent.Children[i]
	}
	return nil
}

// UnusedScenes returns a problem for each of a pack's own scenes that is not a screen, and that no screen uses.
func (l *Layout) UnusedScenes(screens []string) []problem.Problem {
	shown := map[string]bool{}
	for _, screen := range screens {
		for _, scene := range l.withUsedScenes(l.Scenes[screen]) {
			shown[scene.Get("name")] = true
		}
	}
	shownNames := slices.Sorted(maps.Keys(shown))
	var problems []problem.Problem
	for _, name := range slices.Sorted(maps.Keys(l.Scenes)) {
		scene := l.Scenes[name]
		if scene.Layer == 0 || scene.replacesScene || shown[name] || len(problems) >= MaxProblems {
			continue
		}
		unused := scene.Problem("no screen is called %q, and none has <use scene=%[1]q/>%s", name, text.Suggest(name, shownNames))
		problems = append(problems, unused.Repaired("it never shows"))
	}
	return problems
}

// withUsedScenes returns a scene, followed by every scene that it uses, directly or through another.
func (l *Layout) withUsedScenes(scene *Element) []*Element {
	if scene == nil {
		return nil
	}
	found := []*Element{scene}
	seen := map[*Element]bool{scene: true}
	var search func(*Element)
	search = func(e *Element) {
		if used := l.Scenes[e.Get("scene")]; e.Tag == "use" && used != nil && !seen[used] {
			seen[used] = true
			found = append(found, used)
		}
		for _, child := range e.Children {
			search(child)
		}
	}
	for i := 0; i < len(found); i++ { //nolint:intrange // searching adds to the list
		search(found[i])
		for _, e := range l.sharedOverrides[found[i].Get("name")] {
			search(e)
		}
	}
	return found
}
