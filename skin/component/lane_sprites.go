package component

import (
	"slices"
	"strings"

	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

// maxCheckedLanes is the highest lane count that a pack's sprite names are checked for.
const maxCheckedLanes = 10

// laneSprites is a look for each lane and each kind of note. The picture is chosen by endings such as in
// "note_4k_lane1_div2", and then changed by the variants for the same endings.
// The looks are worked out again only when the lanes change.
type laneSprites struct {
	resources scene.Resources
	names     []string     // without endings; the first that exists is used
	pictured  traitSet     // those that the pack has pictures for
	beats     *beatPalette // if set, it colours the sprites for a player who wants colours by beat

	of     lanesKey
	traits traitSet // those that change a look
	looks  [][]look // by lane, and then by the index of the traits
}

// lanesKey is all that a playfield's looks depend on.
type lanesKey struct {
	order  laneOrder
	lanes  int
	byBeat bool
}

func newLaneSprites(a *scene.Attrs, names ...string) *laneSprites {
	l := &laneSprites{resources: a.Resources(), names: names}
	for _, name := range l.resources.SpriteNames() {
		general, endings, _ := strings.Cut(name, "_")
		if slices.Contains(names, general) {
			l.pictured.include(endings[strings.LastIndex(endings, "_")+1:])
		}
	}
	a.DeclareSprites(names[0], l.allCandidates)
	return l
}

// forLane returns a lane's look, for the division of the note that was last hit there.
func (l *laneSprites) forLane(f *playfield, lane int) *look {
	l.prepare(f)
	return &l.looks[lane][l.traits.index(traits{division: f.Lanes[lane].Division})]
}

// forNote returns the look for a note's lane and traits.
func (l *laneSprites) forNote(f *playfield, note scene.FieldNote) *look {
	l.prepare(f)
	return &l.looks[note.Lane][l.traits.index(traitsOf(note))]
}

// prepare works the looks out, unless they are already those of these lanes. It allocates, so a component
// calls it from its first frame on for a sprite that it may not need until later.
func (l *laneSprites) prepare(f *playfield) {
	key := lanesKey{order: f.order, lanes: len(f.Lanes), byBeat: f.Options.ByBeat && l.beats != nil}
	if key == l.of {
		return
	}
	l.of = key
	l.traits = l.pictured
	l.traits.divisions = l.traits.divisions || key.byBeat
	for _, v := range f.variants {
		for _, ending := range slices.Concat(v.cases...) {
			l.traits.include(ending)
		}
	}
	l.looks = make([][]look, key.lanes)
	for lane := range l.looks {
		laneEndings := f.order.endings(lane)
		for _, t := range l.traits.all() {
			l.looks[lane] = append(l.looks[lane], l.lookUp(f.variants, laneEndings, f.color(lane), t))
		}
	}
}

func (l *laneSprites) lookUp(variants []variant, laneEndings []string, laneColor draw.Color, t traits) look {
	found := look{sprite: l.resources.Sprite(l.candidates(laneEndings, t)...), tint: draw.White}
	if found.sprite == nil {
		return found
	}
	endings := slices.Concat(laneEndings, t.endings())
	for _, v := range variants {
		if v.applies(found.sprite, l.names, endings) {
			v.change(&found, laneColor)
		}
	}
	if l.of.byBeat {
		found.sprite = l.beats.recolor(found.sprite, t.division)
		found.tint = draw.White
	}
	return found
}

// candidates returns the names that a sprite may have, the most specific first.
func (l *laneSprites) candidates(laneEndings []string, t traits) []string {
	var names []string
	for _, name := range l.names {
		for _, traitEnding := range t.endings() {
			for _, laneEnding := range laneEndings {
				names = append(names, name+laneEnding+traitEnding)
			}
		}
	}
	return names
}

// allCandidates yields the candidates for every lane count and lane, and for the traits that have pictures.
func (l *laneSprites) allCandidates(yield func([]string) bool) {
	everyLane := [][]string{laneOrder{count: maxCheckedLanes, scratch: 1}.endings(0)}
	for count := 1; count <= maxCheckedLanes; count++ {
		for lane := range count {
			everyLane = append(everyLane, laneOrder{count: count}.endings(lane))
		}
	}
	for _, laneEndings := range everyLane {
		for _, t := range l.pictured.all() {
			if !yield(l.candidates(laneEndings, t)) {
				return
			}
		}
	}
}
