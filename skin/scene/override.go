package scene

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/text"
)

// override lays one of a pack's elements over a scene. Where the entity that it names is in a
// scene that this one uses, it changes that for this scene alone.
func (l *Layout) override(scene, e *Element) []problem.Problem {
	if e.Tag != "entity" {
		scene.Children = append(scene.Children, e)
		return nil
	}
	if apply(scene, e) {
		return nil
	}
	name, before, own := e.Get("name"), e.Get("before"), scene.Get("name")
	if l.searches++; l.searches > maxStrays {
		return []problem.Problem{e.Problem("past the limit of %d entities that replace none in their scene: group them, or say inherit=\"false\"", maxStrays)}
	}
	reached := l.reach(scene)
	holds := func(used *Element) bool {
		parent, _ := find(used, cmp.Or(before, name))
		return parent != nil
	}
	if slices.ContainsFunc(reached[1:], holds) {
		l.borrowed[own] = append(l.borrowed[own], e)
		return nil
	}
	if e.is("remove") {
		return []problem.Problem{e.Problem("scene %q has no entity %q to remove%s", own, name, l.whereIs(name, reached, e))}
	}
	if parent, i := find(scene, name); parent != nil {
		parent.Children[i] = merged(parent.Children[i], e)
	} else {
		scene.Children, l.Added = append(scene.Children, e), append(l.Added, e)
	}
	if before != "" {
		return []problem.Problem{e.Problem("scene %q has no entity %q to come before%s", own, before, l.whereIs(before, reached, e))}
	}
	if fix := l.whereIs(name, reached, e); fix != "" && !e.is("new") {
		return []problem.Problem{e.Problem("scene %q has no entity %q to replace%s", own, name, fix).Repaired(`added it as new, which new="true" confirms`)}
	}
	return nil
}

// apply replaces, moves, removes or inserts e within a scene, and reports whether what e names is there.
func apply(scene, e *Element) bool {
	parent, i := find(scene, e.Get("name"))
	before := e.Get("before")
	switch {
	case parent != nil && e.is("remove"):
		parent.Children = slices.Delete(parent.Children, i, i+1)
		return true
	case parent != nil && (before == "" || before == e.Get("name")):
		parent.Children[i] = merged(parent.Children[i], e)
		return true
	}
	if next, _ := find(scene, before); next == nil || e.is("remove") {
		return false
	}
	if parent != nil {
		if inner, _ := find(parent.Children[i], before); inner != nil {
			return false
		}
		e, parent.Children = merged(parent.Children[i], e), slices.Delete(parent.Children, i, i+1)
	}
	parent, i = find(scene, before)
	parent.Children = slices.Insert(parent.Children, i, e)
	return true
}

// merged returns what replaces old: e itself or, if it keeps the children, its components with
// old's children under its own.
func merged(old, e *Element) *Element {
	if !e.is("keep-children") {
		return e
	}
	both := *e
	both.Children = slices.DeleteFunc(slices.Clone(old.Children), func(child *Element) bool { return child.Tag != "entity" })
	for _, child := range e.Children {
		if child.Tag != "entity" || !apply(&both, child) {
			both.Children = append(both.Children, child)
		}
	}
	return &both
}

// asUsedBy returns a shared scene with the changes that the scenes using it ask for. The last of users is itself.
func (l *Layout) asUsedBy(users []string, shared *Element) *Element {
	changed := shared
	for _, user := range slices.Backward(users[:len(users)-1]) {
		for _, e := range l.borrowed[user] {
			if changed == shared {
				changed = shared.clone()
			}
			apply(changed, e.clone())
		}
	}
	return changed
}

// whereIs returns a hint about an entity that the scenes searched lack: one of theirs that is
// spelt nearly so, or another scene that has it. Only the layers under asking's count.
func (l *Layout) whereIs(name string, searched []*Element, asking *Element) string {
	if name == "" {
		return ""
	}
	for _, other := range slices.Sorted(maps.Keys(l.Scenes)) {
		if parent, i := find(l.Scenes[other], name); parent != nil && parent.Children[i].Layer < asking.Layer {
			return fmt.Sprintf(" (there is one in scene %q)", other)
		}
	}
	var names []string
	for _, scene := range searched {
		for e := range scene.entities {
			if e.Layer < asking.Layer {
				names = append(names, e.Get("name"))
			}
		}
	}
	return text.Suggest(name, names)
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
