package scene

import (
	"maps"
	"slices"

	"github.com/stavefall/stavefall/internal/text"
)

// <use> is the one kind of component that is part of the compiler, because it compiles another scene.
func init() {
	Register(Kind{
		Tag: "use", Stage: Painting, Build: buildUse,
		Doc: "Draws another scene's entities in the box, so that screens can share them.",
	})
}

func buildUse(a *Attrs) Component {
	c := a.compiler
	layout := c.resources.Layout()
	name := a.String("scene", "", "the scene to draw")
	c.uses++
	switch {
	case layout.Scenes[name] == nil:
		a.Fail("there is no scene %q%s", name, text.Suggest(name, slices.Collect(maps.Keys(layout.Scenes))))
	case slices.Contains(c.scenes, name):
		a.Fail("scene %q uses itself", name)
	case c.uses > maxUses:
		a.Fail("a scene is past the limit of %d <use> components", maxUses)
	}
	if a.failed {
		return nil
	}
	users := c.scenes
	c.scenes = append(c.scenes, name)
	used := c.entity(layout.AsUsedBy(users, layout.Scenes[name]))
	c.scenes = users
	return Func(used.draw)
}
