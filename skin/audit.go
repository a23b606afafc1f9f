package skin

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/text"
	"github.com/stavefall/stavefall/skin/scene"
	"github.com/stavefall/stavefall/skin/sheet"
)

// mostSuggestions is how many unused sprites get a search for their likely name.
const mostSuggestions = 100

// usage is what the game's screens ask of a pack. Scenes are compiled through it, so that it sees which
// fonts and messages they name.
type usage struct {
	*Pack
	shown       map[*picture]bool
	winner      map[string]string // for each sprite name asked for, the one that answered
	own, below  map[string]bool   // the general sprite names that the top layer and the default skin answered
	fonts, keys map[string]bool
}

// audit compiles every screen, and finds what in the top layer will never show.
func (p *Pack) audit(top layer) {
	u := usage{p, map[*picture]bool{}, map[string]string{}, map[string]bool{}, map[string]bool{}, map[string]bool{}, map[string]bool{}}
	var screens []string
	var scenes []*scene.Scene
	for _, view := range p.Options.Views {
		compiled, problems := scene.Compile(view, u)
		p.Problems, screens, scenes = append(p.Problems, problems...), append(screens, view.Scene), append(scenes, compiled)
	}
	if len(screens) > 0 && top.depth > 0 {
		for names := range scene.Asks(scenes...) {
			u.add(names)
		}
		for _, name := range slices.Sorted(maps.Keys(u.below)) {
			if u.own[name] {
				p.PartlyFellBack = append(p.PartlyFellBack, name)
			} else {
				p.FellBack = append(p.FellBack, name)
			}
		}
		p.Problems = slices.Concat(p.Problems, p.layout.UnusedScenes(screens), u.unusedSprites(), u.unusedFonts(top), u.checkMessages(top), p.strayFiles(top))
	}
	seen := map[Problem]bool{}
	p.Problems = slices.DeleteFunc(p.Problems, func(found Problem) bool { // a shared scene is compiled into several
		repeated := seen[found]
		seen[found] = true
		return repeated
	})
}

// add notes which sprite answers a choice of names.
func (u usage) add(names []string) {
	winner, found := u.findSprite(names)
	for _, name := range names {
		u.winner[strings.ToLower(name)] = winner
	}
	general := winner
	if len(names) > 1 {
		general, _, _ = strings.Cut(winner, "_")
	}
	switch {
	case found.Sprite == nil:
	case found.Layer == 0:
		u.below[general] = true
	default:
		u.own[general] = true
	}
	if len(found.pictures) > 0 && !u.shown[found.pictures[len(found.pictures)-1]] {
		for _, picture := range found.pictures {
			u.shown[picture] = true
		}
	}
}

var frameNumber = regexp.MustCompile(`-\d+$`)

// unusedSprites reports the pictures that no screen shows, an animation's frames as one.
func (u usage) unusedSprites() (problems []Problem) {
	p, wanted, told := u.Pack, slices.Collect(maps.Keys(u.winner)), map[string]bool{}
	for i := range p.pictures.all {
		picture := &p.pictures.all[i]
		name := strings.TrimSuffix(files.Fold(picture.Name), sheet.Double)
		base := frameNumber.ReplaceAllString(name, "")
		_, asked := u.winner[name]
		_, stock := p.sprites[0][name] // the default skin offers some that it does not show itself
		if u.shown[picture] || picture.Spare || told[base] || stock && !asked {
			continue
		}
		if told[base] = true; len(told) > mostSuggestions {
			wanted = nil
		}
		problems = append(problems, problem.In(p.pictures.Path(picture.file), "%s", u.explain(name, base, wanted)).Repaired("it never shows"))
	}
	return problems
}

// explain says why a picture does not show, given its name with and without any frame number.
func (u usage) explain(name, base string, wanted []string) string {
	winner, asked := u.winner[name]
	_, found := u.findSprite([]string{winner})
	switch _, animated := u.winner[base]; {
	case asked && len(found.pictures) > 0:
		return fmt.Sprintf("sprite %q gives way to %q, in %s: change or remove that", name, found.pictures[0].Name, found.pictures[0].file)
	case asked:
		return fmt.Sprintf("sprite %q gives way to %q", name, winner)
	case animated:
		return fmt.Sprintf("frame %q is not in %q: frames count from %[2]s-0 with no gap, and a more specific name or an @2x beats them", name, base)
	}
	fix := text.Suggest(base, wanted)
	if _, misplaced := u.winner[path.Base(base)]; misplaced {
		fix = ": move it to the top of the pack"
	}
	return fmt.Sprintf("nothing asks for a sprite %q%s", base, cmp.Or(fix, fmt.Sprintf(": show it with <sprite name=%q/>", base)))
}
