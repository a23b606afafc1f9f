package scene

import (
	"maps"
	"slices"
)

// Find returns the entity that has an ID, or nil if no scene shows it any more.
func (l *Layout) Find(id ID) (found *Element) {
	for _, holder := range slices.AppendSeq(slices.Clone(l.borrowed[id.Scene]), maps.Values(l.Scenes)) {
		if holder.ID == id {
			return holder
		}
		for e := range holder.entities {
			if e.ID == id {
				return e
			}
		}
	}
	return nil
}

// Named returns the entity that has an ID's scene and name, whichever file it is from, or nil.
func (l *Layout) Named(id ID) *Element {
	if scene := l.Scenes[id.Scene]; scene != nil {
		if parent, i := find(scene, id.Name); parent != nil {
			return parent.Children[i]
		}
	}
	return nil
}
