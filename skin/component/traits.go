package component

import (
	"slices"
	"strconv"

	"github.com/stavefall/stavefall/skin/scene"
)

// traits are what can give a note a look of its own, besides its lane.
type traits struct {
	starred  bool
	division int
	family   scene.Family
}

// The beat divisions that can have looks of their own, and 0 for all other notes.
var divisions = [...]int{0, 1, 2, 3, 4, 6, 8}

const starEnding = "star"

var familyEndings = [...]string{scene.Melody: "melody", scene.Harmony: "harmony", scene.Bass: "bass", scene.Drums: "drums"}

func divisionEnding(division int) string { return "div" + strconv.Itoa(division) }

func traitsOf(note scene.FieldNote) traits {
	return traits{starred: note.Starred, division: note.Division, family: note.Family}
}

// endings returns the endings that the traits give to a sprite's name, the one that wins first. The last is none at all.
func (t traits) endings() []string {
	var endings []string
	if t.starred {
		endings = append(endings, "_"+starEnding)
	}
	if t.division != 0 {
		endings = append(endings, "_"+divisionEnding(t.division))
	}
	if t.family != scene.NoFamily {
		endings = append(endings, "_"+familyEndings[t.family])
	}
	return append(endings, "")
}

// traitSet is the traits that make a difference in some pack. Looks are worked out for those alone.
type traitSet struct{ stars, divisions, families bool }

// include adds the trait that an ending stands for, if there is one. The ending has no underscore.
func (s *traitSet) include(ending string) {
	isDivision := func(division int) bool { return ending == divisionEnding(division) }
	s.stars = s.stars || ending == starEnding
	s.divisions = s.divisions || slices.ContainsFunc(divisions[1:], isDivision)
	s.families = s.families || slices.Contains(familyEndings[1:], ending)
}

// all returns every combination of the set's traits, each at its index.
func (s traitSet) all() []traits {
	all := []traits{{}}
	if s.stars {
		all = append(all, traits{starred: true})
	}
	if s.divisions {
		before := slices.Clone(all)
		for _, division := range divisions[1:] {
			for _, t := range before {
				t.division = division
				all = append(all, t)
			}
		}
	}
	if s.families {
		before := slices.Clone(all)
		for family := scene.Melody; family <= scene.Drums; family++ {
			for _, t := range before {
				t.family = family
				all = append(all, t)
			}
		}
	}
	return all
}

// index returns where in all some traits are, leaving aside those that are not in the set.
func (s traitSet) index(t traits) int {
	index := 0
	if s.families {
		index = int(t.family)
	}
	if s.divisions {
		index = index*len(divisions) + max(0, slices.Index(divisions[:], t.division))
	}
	if s.stars {
		index *= 2
		if t.starred {
			index++
		}
	}
	return index
}
