package screens

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/skin/markup"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/skin"
	"github.com/stavefall/stavefall/skin/scene"
)

var updateReference = flag.Bool("update", false, "rewrite docs/skin-reference.md")

// referenceIntroduction starts the page. A tilde stands for a backquote, which a raw string cannot hold.
const referenceIntroduction = `# Skin reference

To add something to a screen, put an entity in that screen's scene, give it components, and let them show the screen's
values. This ~skin.xml~ adds a panel to the play screen, with the accuracy and a bar for the song's progress:

~~~xml
<skin format="1">
  <scene name="play">
    <entity name="badge" new="true">
      <place anchor="left" x="40" width="240" height="110"/>
      <sprite name="panel"/>
      <entity><place anchor="top" y="16"/><text size="32" value="{accuracy:percent2}"/></entity>
      <entity>
        <place anchor="bottom" y="-22" width="100%-48" height="14"/>
        <rect color="faint"/>
        <gauge value="progress" color="accent"/>
      </entity>
    </entity>
  </scene>
</skin>
~~~

![The panel, beside the lanes](skin-entity.png)

This page lists all that you can use there: the [components](#components), the [sprites](#sprites), the
[values of every screen](#values-of-every-screen), and each [screen](#screens) with its own entities and values.
[Skins](skins.md) explains how to make a skin, and [Playfields](playfields.md#a-look-for-each-lane-and-note) lists the endings of a sprite's name
and the attributes of ~<variant>~.

The page is generated. To update it, run ~go test ./play/screens -run SkinReference -update~.
`

func TestTheSkinReferenceIsInStep(t *testing.T) {
	const page = "../../docs/skin-reference.md"
	if testing.Short() {
		t.Skip("the reference is checked by the full run")
	}
	pack := must.Get(skin.Open(skin.Default, skin.Options{}))(t)
	var r reference
	r.WriteString(strings.ReplaceAll(referenceIntroduction, "~", "`"))
	r.components(pack)
	r.sprites(pack)
	r.scenes(pack)
	if *updateReference {
		must.Do(t, files.WriteBytes(page, []byte(r.String())))
	}
	if string(must.Get(os.ReadFile(page))(t)) != r.String() {
		t.Error("docs/skin-reference.md is out of date: run go test ./play/screens -run SkinReference -update")
	}
}

type reference struct{ strings.Builder }

func (r *reference) line(format string, args ...any) { fmt.Fprintf(r, format+"\n", args...) }

func (r *reference) row(cells ...string) {
	for _, cell := range cells {
		r.WriteString("| " + strings.NewReplacer("|", `\|`, "<", `\<`).Replace(cell) + " ")
	}
	r.line("|")
}

func (r *reference) table(headings ...string) {
	r.line("")
	r.row(headings...)
	r.line("%s|", strings.Repeat("|---", len(headings)))
}

func asCode(words ...string) string {
	words = slices.DeleteFunc(slices.Clone(words), func(word string) bool { return word == "" })
	if len(words) == 0 {
		return ""
	}
	return "`" + strings.Join(words, "`, `") + "`"
}

func (r *reference) components(pack *skin.Pack) {
	r.line("\n## Components\n")
	r.line("Distances are in units, and the screen is 720 units high. Separate the items of a list with spaces.")
	r.line("Where a name may contain a {choice}, as in `hit-{judgement}`, that part is replaced by the choice's current option.")
	r.line("An entity is first placed, then shown, moved, tinted or clipped, and then drawn, whatever the order of its components.")
	r.line("Those that draw do so in the order that you write them, and the entity's children come last.")
	for _, kind := range scene.Kinds(pack) {
		r.line("\n### `<%s>`\n\n%s", kind.Tag, kind.Doc)
		if len(kind.Attrs) > 0 {
			r.table("Attribute", "Default", "Meaning")
		}
		for _, attr := range kind.Attrs {
			r.row(asCode(attr.Name), asCode(attr.Default), attr.Doc)
		}
	}
}

func (r *reference) sprites(pack *skin.Pack) {
	screens := map[string][]string{} // that ask for each sprite
	names := pack.SpriteNames()
	for _, view := range Views() {
		for choice := range scene.SpriteLookups(pack.Scene(view)) {
			for _, name := range choice {
				if !strings.Contains(name, "_") || slices.Contains(names, name) {
					screens[name] = slices.Compact(append(screens[name], view.Scene))
				}
			}
		}
	}
	for name := range screens {
		names = append(slices.Clip(names), name)
	}
	r.line("\n## Sprites\n")
	r.line("Save a picture as `NAME.png` to replace a sprite. The sizes are those of the default skin's pictures, in units.")
	r.line("Where there is no size, the sprite is optional, or the default skin has it under more specific names.")
	r.table("Name", "Size", "Screens")
	for _, name := range slices.Compact(slices.Sorted(slices.Values(names))) {
		size := ""
		where := strings.Join(screens[name], ", ")
		if sprite := pack.Sprite(name); sprite != nil {
			size = fmt.Sprintf("%v x %v", sprite.Size().X, sprite.Size().Y)
			if sprite.Border != [4]float32{} {
				size += fmt.Sprintf(", border %v", sprite.Border[0])
			}
		}
		if len(screens[name]) == len(Names()) {
			where = "all"
		}
		r.row(asCode(name), size, cmp.Or(where, "none"))
	}
}

func (r *reference) scenes(pack *skin.Pack) {
	views := Views()
	count := map[string]int{} // of the screens that have each value
	for _, view := range views {
		for _, value := range view.Values {
			count[value.Name+value.Doc]++
		}
	}
	values := func(view *scene.View, common bool) {
		r.table("Value", "Type", "Meaning")
		for _, v := range view.Values {
			if doc := v.Doc; common == (count[v.Name+doc] == len(views)) {
				if len(v.Options) > 0 {
					doc += ": " + asCode(v.Options...)
				}
				r.row(asCode(v.Name), string(v.Type), doc)
			}
		}
	}
	r.line("\n## Values of every screen")
	values(views[0], true)
	r.line("\n## Screens\n")
	r.line("Each screen has a scene of the same name. Give an entity one of the names listed here to replace the default skin's.")
	for _, view := range views {
		r.line("\n### `%s`\n\nEntities: %s.", view.Scene, asCode(entityNames(pack.Layout().Scenes[view.Scene])...))
		values(view, false)
	}
}

func entityNames(e *markup.Element) (names []string) {
	for _, child := range e.Children {
		if child.Tag == "entity" {
			names = append(append(names, child.Get("name")), entityNames(child)...)
		}
	}
	return names
}
