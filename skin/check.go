package skin

import (
	"slices"

	"github.com/stavefall/stavefall/skin/scene"
)

// maxWarnings is how many warnings of one kind a check reports, or looks for a likely fix for.
const maxWarnings = 100

// checker finds what in a pack's top layer never shows. It is the scene.Resources that the screens are
// compiled with, so that it sees which fonts and messages they ask for.
type checker struct {
	*Pack
	top layer

	askedFonts    map[string]bool
	askedMessages map[string]bool
	askedSprites  map[string]string // from each name that was asked for to the name that was found
	shown         map[*picture]bool

	// The sprite names, without their lane endings, that were found in each layer.
	foundInPack    map[string]bool
	foundInDefault map[string]bool
}

// check compiles every screen and adds its problems to the pack's. It also warns of what never shows.
func (p *Pack) check(top layer) {
	c := &checker{
		Pack:           p,
		top:            top,
		askedFonts:     map[string]bool{},
		askedMessages:  map[string]bool{},
		askedSprites:   map[string]string{},
		shown:          map[*picture]bool{},
		foundInPack:    map[string]bool{},
		foundInDefault: map[string]bool{},
	}
	var screens []string
	var scenes []*scene.Scene
	for _, view := range p.Options.Views {
		compiled, problems := scene.Compile(view, c)
		p.Problems = append(p.Problems, problems...)
		screens = append(screens, view.Scene)
		scenes = append(scenes, compiled)
	}
	if len(screens) > 0 && top.depth > 0 {
		for names := range scene.SpriteLookups(scenes...) {
			c.noteSpriteLookup(names)
		}
		p.FellBack, p.PartlyFellBack = c.fallbacks()
		p.Problems = slices.Concat(
			p.Problems, p.layout.UnusedScenes(screens), c.unusedSprites(), c.unusedFonts(), c.messageProblems(), c.unreadFiles())
	}
	p.Problems = withoutRepeats(p.Problems) // a shared scene is compiled into several screens
}

func withoutRepeats(problems []Problem) []Problem {
	seen := map[Problem]bool{}
	return slices.DeleteFunc(problems, func(p Problem) bool {
		repeated := seen[p]
		seen[p] = true
		return repeated
	})
}
