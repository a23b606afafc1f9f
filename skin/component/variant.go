package component

import (
	"slices"
	"strconv"
	"strings"

	"github.com/stavefall/stavefall/internal/text"
	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

// variant is a <variant> element. It turns, flips or tints a playfield's sprites for some lanes or notes,
// and says which by the same endings that a picture's name would have.
type variant struct {
	sprites []string   // those that it changes; if there are none, all of its own skin's
	cases   [][]string // it applies if the lane and the note have all the endings of any one of these
	layer   int

	angle    float32 // radians clockwise
	hasAngle bool
	flip     string // empty to leave it as it is
	tint     draw.Color
	hasTint  bool
	laneTint bool // the tint is the lane's colour
}

// laneColorName stands for each lane's own colour, as the playfield gives it.
const laneColorName = "lane"

// laneSpriteNames are the sprites that can have endings.
var laneSpriteNames = []string{
	"note", "hold-head", "hold-body", "hold-tail", "note-glow", "key", "key-down", "beam", "burst", "hit-flash", "spark", "hold-light",
	"roll-head", "roll-body", "roll-tail", "note-lift", "note-mine", "note-fake", "note-open", "open-body", "note-star", "mine-burst",
}

// knownEndings returns every ending, without its underscore.
func knownEndings() []string {
	known := []string{outerRole, innerRole, middleRole, scratchEnding, leftHandEnding, rightHandEnding, starEnding}
	for n := 1; n <= maxCheckedLanes; n++ {
		known = append(known, strconv.Itoa(n)+"k", "lane"+strconv.Itoa(n))
	}
	for _, division := range divisions[1:] {
		known = append(known, divisionEnding(division))
	}
	return append(known, familyEndings[1:]...)
}

func readVariants(a *scene.Attrs) (variants []variant) {
	a.Variants(func(a *scene.Attrs) {
		if v := readVariant(a); !a.Failed() {
			variants = append(variants, v)
		}
	})
	return variants
}

func readVariant(a *scene.Attrs) variant {
	v := variant{sprites: strings.Fields(strings.ToLower(a.String("of", "", ""))), layer: a.Layer()}
	for _, name := range v.sprites {
		if !slices.Contains(laneSpriteNames, name) {
			a.Fail("of=%q must name a playfield's sprites, such as note or key%s", name, text.Suggest(name, laneSpriteNames))
		}
	}
	known := knownEndings()
	for written := range strings.FieldsSeq(strings.ToLower(a.String("for", "", ""))) {
		endings := strings.Split(strings.TrimPrefix(written, "_"), "_")
		for _, ending := range endings {
			if !slices.Contains(known, ending) {
				a.Fail("%q is not an ending such as lane1, 4k_lane1, div2 or bass%s", ending, text.Suggest(ending, known))
			}
		}
		v.cases = append(v.cases, endings)
	}
	degrees, hasAngle := a.Optional("rotate", "")
	v.angle = radians(degrees)
	v.hasAngle = hasAngle
	if a.String("flip", "", "") != "" {
		v.flip = a.Option("flip", "", "none", "horizontal", "vertical")
	}
	color := a.String("color", "", "")
	v.hasTint = color != ""
	v.laneTint = strings.EqualFold(color, laneColorName)
	if v.hasTint && !v.laneTint {
		v.tint = a.Color("color", "", "")
	}
	if !v.hasAngle && v.flip == "" && !v.hasTint {
		a.Fail(`<variant> needs rotate="…", flip="…" or color="…"`)
	}
	return v
}

// applies reports whether v changes a sprite that has one of the names, on a lane and a note with the endings.
func (v variant) applies(sprite *scene.Sprite, names, endings []string) bool {
	named := func(name string) bool { return slices.Contains(names, name) }
	lacking := func(ending string) bool { return !slices.Contains(endings, "_"+ending) }
	met := func(wanted []string) bool { return !slices.ContainsFunc(wanted, lacking) }
	changesIt := slices.ContainsFunc(v.sprites, named) || (len(v.sprites) == 0 && sprite.Layer == v.layer)
	return changesIt && (len(v.cases) == 0 || slices.ContainsFunc(v.cases, met))
}

// change sets what v says of a look, and leaves the rest.
func (v variant) change(l *look, laneColor draw.Color) {
	if v.hasAngle {
		l.angle = v.angle
	}
	if v.flip != "" {
		l.flipX = v.flip == "horizontal"
		l.flipY = v.flip == "vertical"
	}
	if v.laneTint {
		l.tint = laneColor
	} else if v.hasTint {
		l.tint = v.tint
	}
}
