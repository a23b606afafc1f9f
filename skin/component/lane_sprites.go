package component

import (
	"slices"
	"strconv"
	"strings"

	"github.com/stavefall/stavefall/skin/scene"
)

// maxCheckedLanes is the highest lane count that a pack's sprite names are checked for.
const maxCheckedLanes = 10

// The beat divisions that can have sprites of their own, and 0 for all other notes.
var divisions = [...]int{0, 1, 2, 3, 4, 6, 8}

// laneSprites is a sprite for each lane and beat division, chosen by endings such as in "note_4k_lane1_div2".
// They are looked up again only when the lane count changes.
type laneSprites struct {
	resources scene.Resources
	names     []string          // without endings; the first that exists is used
	divisions []int             // only 0, unless the pack has a sprite for a division
	sprites   [][]*scene.Sprite // by lane, and then in the order of divisions
}

func newLaneSprites(a *scene.Attrs, names ...string) *laneSprites {
	l := &laneSprites{resources: a.Resources(), names: names, divisions: divisions[:1]}
	isForDivision := func(name string) bool { return strings.Contains(name, "_div") }
	if slices.ContainsFunc(l.resources.SpriteNames(), isForDivision) {
		l.divisions = divisions[:]
	}
	a.DeclareSprites(names[0], l.allCandidates)
	return l
}

// forLane returns a lane's sprite, for the division of the note that was last hit there.
func (l *laneSprites) forLane(f *playfield, lane int) *scene.Sprite {
	return l.find(lane, len(f.Lanes), f.Lanes[lane].Division)
}

// forNote returns the sprite for a note's lane and division.
func (l *laneSprites) forNote(f *playfield, note scene.FieldNote) *scene.Sprite {
	return l.find(note.Lane, len(f.Lanes), note.Division)
}

func (l *laneSprites) find(lane, lanes, division int) *scene.Sprite {
	if len(l.sprites) != lanes {
		l.lookUp(lanes)
	}
	return l.sprites[lane][max(0, slices.Index(l.divisions, division))]
}

func (l *laneSprites) lookUp(lanes int) {
	l.sprites = make([][]*scene.Sprite, lanes)
	for lane := range l.sprites {
		for _, division := range l.divisions {
			sprite := l.resources.Sprite(l.candidates(lane, lanes, division)...)
			l.sprites[lane] = append(l.sprites[lane], sprite)
		}
	}
}

// candidates returns the names that a lane's sprite may have, the most specific first.
func (l *laneSprites) candidates(lane, lanes, division int) []string {
	count := "_" + strconv.Itoa(lanes) + "k"
	number := "_lane" + strconv.Itoa(lane+1)
	role := "_" + laneRole(lane, lanes)
	laneEndings := []string{count + number, number, count + role, count, role, ""}
	divisionEndings := []string{""}
	if division != 0 {
		divisionEndings = []string{"_div" + strconv.Itoa(division), ""}
	}
	var names []string
	for _, name := range l.names {
		for _, divisionEnding := range divisionEndings {
			for _, laneEnding := range laneEndings {
				names = append(names, name+laneEnding+divisionEnding)
			}
		}
	}
	return names
}

// allCandidates yields the candidates for every lane count, lane and division.
func (l *laneSprites) allCandidates(yield func([]string) bool) {
	for lanes := 1; lanes <= maxCheckedLanes; lanes++ {
		for lane := range lanes {
			for _, division := range l.divisions {
				if !yield(l.candidates(lane, lanes, division)) {
					return
				}
			}
		}
	}
}
