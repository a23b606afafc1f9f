package markup

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/text"
)

// override lays one of a pack's elements over a scene. If the entity that it names is in a shared
// scene that this one uses, it changes that entity for this scene alone.
func (l *Layout) override(scene, e *Element) []problem.Problem {
	if e.Tag != "entity" {
		scene.Children = append(scene.Children, e)
		return nil
	}
	if applyOverride(scene, e) {
		return nil
	}
	l.unmatched++
	if l.unmatched > maxUnmatched {
		const format = `past the limit of %d new entities in inherited scenes: group them, or say inherit="false"`
		return []problem.Problem{e.Problem(format, maxUnmatched)}
	}

	sceneName := scene.Get("name")
	name := e.Get("name")
	before := e.Get("before")
	searched := l.withUsedScenes(scene)
	hasTarget := func(shared *Element) bool { return shared.hasEntity(cmp.Or(before, name)) }
	if slices.ContainsFunc(searched[1:], hasTarget) {
		l.sharedOverrides[sceneName] = append(l.sharedOverrides[sceneName], e)
		return nil
	}
	if e.IsTrue("remove") {
		fix := l.suggestEntity(name, searched, e.Layer)
		return []problem.Problem{e.Problem("scene %q has no entity %q to remove%s", sceneName, name, fix)}
	}

	if parent, i := scene.findEntity(name); parent != nil {
		parent.Children[i] = replacement(parent.Children[i], e)
	} else {
		scene.Children = append(scene.Children, e)
		l.Added = append(l.Added, e)
	}
	if before != "" {
		fix := l.suggestEntity(before, searched, e.Layer)
		return []problem.Problem{e.Problem("scene %q has no entity %q to come before%s", sceneName, before, fix)}
	}
	if fix := l.suggestEntity(name, searched, e.Layer); fix != "" && !e.IsTrue("new") {
		likelySlip := e.Problem("scene %q has no entity %q to replace%s", sceneName, name, fix)
		return []problem.Problem{likelySlip.Repaired(`it is added as a new entity: say new="true" if you meant that`)}
	}
	return nil
}

// applyOverride removes, replaces, moves or inserts an entity within a scene, as e says.
// If the scene lacks the entity that e refers to, it changes nothing and returns false.
func applyOverride(scene, e *Element) bool {
	name := e.Get("name")
	before := e.Get("before")
	parent, i := scene.findEntity(name)
	exists := parent != nil
	switch {
	case exists && parent.Children[i].Layer > e.Layer: // a pack's change to a shared scene beats the default skin's for one screen
		return true
	case exists && e.IsTrue("remove"):
		parent.Children = slices.Delete(parent.Children, i, i+1)
		return true
	case exists && (before == "" || before == name):
		parent.Children[i] = replacement(parent.Children[i], e)
		return true
	case e.IsTrue("remove") || !scene.hasEntity(before):
		return false
	}
	if exists {
		old := parent.Children[i]
		if old.hasEntity(before) { // it cannot move to within itself
			return false
		}
		e = replacement(old, e)
		parent.Children = slices.Delete(parent.Children, i, i+1)
	}
	parent, i = scene.findEntity(before)
	parent.Children = slices.Insert(parent.Children, i, e)
	return true
}

// replacement returns what takes the place of old. That is e itself, unless e has keep-children or merge.
// Then old's child entities stay, with e's laid over them. With merge, so do its components of the kinds that e lacks.
func replacement(old, e *Element) *Element {
	if !e.IsTrue("keep-children") && !e.IsTrue("merge") {
		return e
	}
	merged := *e
	merged.Children = e.components()
	if e.IsTrue("merge") {
		merged.Children = mergeComponents(old.components(), e.components())
	}
	for _, child := range old.Children {
		if child.Tag == "entity" {
			merged.Children = append(merged.Children, child)
		}
	}
	for _, child := range e.Children {
		if child.Tag == "entity" && !applyOverride(&merged, child) {
			merged.Children = append(merged.Children, child)
		}
	}
	return &merged
}

// mergeComponents puts each kind of new component in the place of the old ones of its kind, or else last.
func mergeComponents(old, changed []*Element) []*Element {
	var merged []*Element
	replaced := map[string]bool{}
	for _, component := range old {
		if replaced[component.Tag] {
			continue
		}
		for _, c := range changed {
			if c.Tag == component.Tag {
				merged = append(merged, c)
				replaced[c.Tag] = true
			}
		}
		if !replaced[component.Tag] {
			merged = append(merged, component)
		}
	}
	for _, c := range changed {
		if !replaced[c.Tag] {
			merged = append(merged, c)
		}
	}
	return merged
}

// AsUsedBy returns a shared scene with the overrides of the scenes that use it. Users go from the
// outside in, and the outermost has the last word.
func (l *Layout) AsUsedBy(users []string, shared *Element) *Element {
	changed := shared
	for _, user := range slices.Backward(users) {
		for _, e := range l.sharedOverrides[user] {
			if changed == shared {
				changed = shared.clone()
			}
			applyOverride(changed, e.clone())
		}
	}
	return changed
}

// suggestEntity returns advice about a name that the searched scenes lack: another scene that has
// it, or a name of theirs that is nearly the same. Only entities below the given layer count.
func (l *Layout) suggestEntity(name string, searched []*Element, layer int) string {
	if name == "" {
		return ""
	}
	for _, other := range slices.Sorted(maps.Keys(l.Scenes)) {
		if parent, i := l.Scenes[other].findEntity(name); parent != nil && parent.Children[i].Layer < layer {
			return fmt.Sprintf(" (there is one in scene %q)", other)
		}
	}
	var names []string
	for _, scene := range searched {
		for e := range scene.entities {
			if e.Layer < layer {
				names = append(names, e.Get("name"))
			}
		}
	}
	return text.Suggest(name, names)
}
