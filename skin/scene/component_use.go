package scene

import (
	"maps"
	"slices"

	"github.com/stavefall/stavefall/internal/text"
)

func init() {
	Register(Kind{Tag: "use", Stage: Painting, Doc: "Draws another scene's entities in the box, so that screens can share them.", Build: buildUse})
}

func buildUse(a *Attrs) Component {
	name, scenes := a.String("scene", "", "the scene to draw"), a.resources.Layout().Scenes
	switch a.uses++; {
	case scenes[name] == nil:
		a.Fail("there is no scene %q%s", name, text.Suggest(name, slices.Collect(maps.Keys(scenes))))
	case slices.Contains(a.using, name):
		a.Fail("scene %q uses itself", name)
	case a.uses > maxUses:
		a.Fail("a scene is past the limit of %d <use> components", maxUses)
	default:
		a.using = append(a.using, name)
		used := a.compiler.entity(a.resources.Layout().asUsedBy(a.using, scenes[name]))
		a.using = a.using[:len(a.using)-1]
		return Func(used.draw)
	}
	return nil
}
