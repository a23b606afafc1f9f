package scene

import (
	"cmp"
	"iter"

	"github.com/stavefall/stavefall/internal/text"
)

// Sprite reads the name of a sprite, which may contain a {choice}, and returns a function that picks
// the sprite to draw now. With no name it picks nil.
func (a *Attrs) Sprite(name, fallback, doc string) func() *Sprite {
	sprites, pick := a.Sprites(name, fallback, doc)
	return func() *Sprite { return sprites[pick()] }
}

// Sprites is Sprite for a component that must see every sprite that may be picked.
// It returns one for each option of the choice, and a function that picks an index.
func (a *Attrs) Sprites(name, fallback, doc string) (sprites []*Sprite, pick func() int) {
	names, pick := a.alternatives(a.String(name, fallback, doc))
	sprites = make([]*Sprite, len(names))
	for i, written := range names {
		if written != "" {
			sprites[i] = a.NeedSprite(written)
		}
	}
	return sprites, pick
}

// NeedSprite is FindSprite for a sprite that the component cannot do without.
func (a *Attrs) NeedSprite(name string) *Sprite {
	sprite := a.FindSprite(name)
	if sprite == nil {
		fix := cmp.Or(text.Suggest(name, a.Resources().SpriteNames()), ": add "+name+".png to the pack")
		a.Fail("there is no sprite %q%s", name, fix)
	}
	return sprite
}

// FindSprite returns the sprite of a name that is not an attribute, or nil if the pack has none.
func (a *Attrs) FindSprite(name string) *Sprite {
	use := &a.compiler.spriteUse
	use.names = append(use.names, name)
	return a.Resources().Sprite(name)
}

// DeclareSprites is for a component that looks sprites up in Resources while it draws. It lists each set
// of names that it may look up, so that the pack's check does not take those sprites for unused.
// Components that declare the same family must yield the same sets.
func (a *Attrs) DeclareSprites(family string, lookups iter.Seq[[]string]) {
	use := &a.compiler.spriteUse
	use.families = append(use.families, spriteFamily{name: family, lookups: lookups})
}

// spriteUse is the sprites that a scene's components have asked for.
type spriteUse struct {
	names    []string
	families []spriteFamily
}

type spriteFamily struct {
	name    string
	lookups iter.Seq[[]string]
}

// SpriteLookups yields each set of names that the scenes may ever pass to Resources.Sprite.
// The last name of a set is the most general.
func SpriteLookups(scenes ...*Scene) iter.Seq[[]string] {
	var all spriteUse
	declared := map[string]bool{}
	for _, s := range scenes {
		all.names = append(all.names, s.spriteUse.names...)
		for _, family := range s.spriteUse.families {
			if !declared[family.name] {
				declared[family.name] = true
				all.families = append(all.families, family)
			}
		}
	}
	return all.lookups
}

func (u spriteUse) lookups(yield func([]string) bool) {
	for i := range u.names {
		if !yield(u.names[i : i+1]) {
			return
		}
	}
	for _, family := range u.families {
		for names := range family.lookups {
			if !yield(names) {
				return
			}
		}
	}
}
