package scene

import (
	"iter"
	"slices"
	"strconv"
	"strings"
)

// mostLanes is the highest lane count that a pack's sprite names are checked for.
const mostLanes = 10

// divisions is what FieldNote.Division may be, besides 0.
var divisions = [...]int{1, 2, 3, 4, 6, 8}

// laneSprites is a sprite for each lane and beat division, looked up again only when the lane count changes.
type laneSprites struct {
	resources Resources
	names     []string // the first that exists is used
	divided   bool     // whether any sprite is for one division
	sprites   [][9]*Sprite
}

func (a *Attrs) laneSprites(names ...string) *laneSprites {
	l := &laneSprites{resources: a.resources, names: names}
	l.divided = slices.ContainsFunc(a.resources.SpriteNames(), func(name string) bool { return strings.Contains(name, "_div") })
	a.asks.lanes = append(a.asks.lanes, l)
	return l
}

// of returns a lane's sprite, for the division of the note last hit there.
func (l *laneSprites) of(f *playfield, lane int) *Sprite {
	return l.on(f, lane, f.Lanes[lane].Division)
}

// on returns a lane's sprite for a beat division.
func (l *laneSprites) on(f *playfield, lane, division int) *Sprite {
	if lanes := len(f.Lanes); len(l.sprites) != lanes {
		l.sprites = make([][9]*Sprite, lanes)
		for i := range l.sprites {
			for division, candidates := range l.candidates(i, lanes) {
				l.sprites[i][division] = l.resources.Sprite(candidates...)
			}
		}
	}
	if !l.divided || !slices.Contains(divisions[:], division) {
		division = 0
	}
	return l.sprites[lane][division]
}

// candidates yields, for each division, the names that a lane's sprite may have, the most specific first.
func (l *laneSprites) candidates(lane, lanes int) iter.Seq2[int, []string] {
	count, number, kind := "_"+strconv.Itoa(lanes)+"k", "_lane"+strconv.Itoa(lane+1), "_"+role(lane, lanes)
	places := []string{count + number, number, count + kind, count, kind, ""}
	named := func(endings ...string) (names []string) {
		for _, name := range l.names {
			for _, ending := range endings {
				for _, place := range places {
					names = append(names, name+place+ending)
				}
			}
		}
		return names
	}
	return func(yield func(int, []string) bool) {
		if !yield(0, named("")) || !l.divided {
			return
		}
		for _, division := range divisions {
			if !yield(division, named("_div"+strconv.Itoa(division), "")) {
				return
			}
		}
	}
}

// asks is the sprites that a scene's components have asked for.
type asks struct {
	names []string
	lanes []*laneSprites
}

// Asks yields each choice of sprite names that the scenes may ever make of their Resources.
// The last name of a choice is the most general.
func Asks(scenes ...*Scene) iter.Seq[[]string] {
	var all asks
	for _, s := range scenes {
		all.names = append(all.names, s.asks.names...)
		for _, l := range s.asks.lanes {
			if !slices.ContainsFunc(all.lanes, func(other *laneSprites) bool { return other.names[0] == l.names[0] }) {
				all.lanes = append(all.lanes, l)
			}
		}
	}
	return all.choices
}

func (a asks) choices(yield func([]string) bool) {
	for i := range a.names {
		if !yield(a.names[i : i+1]) {
			return
		}
	}
	for _, l := range a.lanes {
		for lanes := 1; lanes <= mostLanes; lanes++ {
			for lane := range lanes {
				for _, names := range l.candidates(lane, lanes) {
					if !yield(names) {
						return
					}
				}
			}
		}
	}
}
