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
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/skin"
	"github.com/stavefall/stavefall/skin/scene"
)

var updateReference = flag.Bool("update", false, "rewrite docs/skin-reference.md")

func TestTheSkinReferenceIsInStep(t *testing.T) {
	const page = "../../docs/skin-reference.md"
	if testing.Short() {
		t.Skip("the reference is checked by the full run")
	}
	pack := must.Get(skin.Open(skin.Default, skin.Options{}))(t)
	var r reference
	r.line("# Skin reference\n\nEvery component, sprite name and view value. [Skins](skins.md) explains how they fit together.")
	r.line("This page is generated: `go test ./play/screens -run SkinReference -update`.")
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
	r.line("\n## Components")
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
		for choice := range scene.Asks(pack.Scene(view)) {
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
	r.line("\n## Sprites\n\nSizes are the default skin's, in units. A name without one is optional, or is met by a more specific name.")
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
	r.line("\n## Screens")
	for _, view := range views {
		r.line("\n### `%s`\n\nEntities: %s.", view.Scene, asCode(entityNames(pack.Layout().Scenes[view.Scene])...))
		values(view, false)
	}
}

func entityNames(e *scene.Element) (names []string) {
	for _, child := range e.Children {
		if child.Tag == "entity" {
			names = append(append(names, child.Get("name")), entityNames(child)...)
		}
	}
	return names
}
