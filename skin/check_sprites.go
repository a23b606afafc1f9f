package skin

import (
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/sheet"
	"github.com/stavefall/stavefall/internal/text"
)

// noteSpriteLookup records which sprite is found for a set of names.
func (c *checker) noteSpriteLookup(names []string) {
	foundName, found := c.findSprite(names)
	for _, name := range names {
		c.askedSprites[strings.ToLower(name)] = foundName
	}
	if found.Sprite == nil {
		return
	}
	general := foundName
	if len(names) > 1 { // it is a lane's sprite, such as note_4k
		general, _, _ = strings.Cut(foundName, "_")
	}
	if found.Layer == 0 {
		c.foundInDefault[general] = true
	} else {
		c.foundInPack[general] = true
	}
	// A long animation may be found thousands of times, so its frames are marked only once.
	if n := len(found.pictures); n > 0 && !c.shown[found.pictures[n-1]] {
		for _, picture := range found.pictures {
			c.shown[picture] = true
		}
	}
}

// fallbacks returns the sprites that come from the default skin: always, and only for some lanes.
func (c *checker) fallbacks() (always, partly []string) {
	for _, name := range slices.Sorted(maps.Keys(c.foundInDefault)) {
		if c.foundInPack[name] {
			partly = append(partly, name)
		} else {
			always = append(always, name)
		}
	}
	return always, partly
}

var frameNumber = regexp.MustCompile(`-\d+$`)

// unusedSprites reports the pictures that no screen shows. An animation's frames get one report together.
func (c *checker) unusedSprites() []Problem {
	var problems []Problem
	suggestions := slices.Collect(maps.Keys(c.askedSprites))
	reported := map[string]bool{}
	for i := range c.pictures.all {
		picture := &c.pictures.all[i]
		name := strings.TrimSuffix(files.Fold(picture.Name), sheet.Double)
		base := frameNumber.ReplaceAllString(name, "")
		_, asked := c.askedSprites[name]
		_, inDefault := c.sprites[0][name]
		optional := inDefault && !asked // the default skin has some sprites that it does not show itself
		if c.shown[picture] || picture.Spare || reported[base] || optional {
			continue
		}
		reported[base] = true
		if len(reported) > maxWarnings {
			suggestions = nil // searching them is slow
		}
		unused := problem.In(c.pictures.Path(picture.file), "%s", c.whyUnused(name, base, suggestions))
		problems = append(problems, unused.Repaired("it never shows"))
	}
	return problems
}

// whyUnused says why a picture does not show. Base is its name without any frame number.
func (c *checker) whyUnused(name, base string, suggestions []string) string {
	if winner, asked := c.askedSprites[name]; asked {
		_, found := c.findSprite([]string{winner})
		if len(found.pictures) == 0 {
			return fmt.Sprintf("sprite %q is overridden by %q", name, winner)
		}
		first := found.pictures[0]
		return fmt.Sprintf("sprite %q is overridden by %q, in %s: change or remove that", name, first.Name, first.file)
	}
	if _, asked := c.askedSprites[base]; asked {
		const format = "frame %q is not in %q: frames count from %[2]s-0 with no gap, and a more specific name or an @2x beats them"
		return fmt.Sprintf(format, name, base)
	}
	fix := text.Suggest(base, suggestions)
	if _, inWrongFolder := c.askedSprites[path.Base(base)]; inWrongFolder {
		fix = ": move it to the top of the pack"
	}
	if fix == "" {
		fix = fmt.Sprintf(": show it with <sprite name=%q/>", base)
	}
	return fmt.Sprintf("nothing asks for a sprite %q%s", base, fix)
}
