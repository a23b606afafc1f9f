// Package skin loads a pack: the sprites, fonts, messages, sounds and scenes that make up all that
// a player sees. Everything in a pack is optional, and what it lacks comes from the default skin,
// piece by piece. The package knows nothing of songs, sound devices or rules.
package skin

import (
	"errors"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/assets"
	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/skin/scene"
)

// Default is the name of the embedded skin that lies under every pack.
const Default = "default"

// Problem is a fault in a pack's file.
type Problem = problem.Problem

// Options says how to load a pack.
type Options struct {
	Language string        // a code such as "en"; what it lacks is in English
	Views    []*scene.View // the values of each screen, which the pack's scenes are checked against
}

// Pack is a skin, loaded over the default one. It belongs to one goroutine at a time.
type Pack struct {
	Problems []Problem // faults that did not stop it from loading

	sprites []map[string]*scene.Sprite // by layer, the default skin first
	sounds  map[string][]byte
	layout  *scene.Layout
	lettering
}

// Open loads the folder or zip at a path or, if nothing is there, the embedded skin of that name.
// An empty name is the default skin.
func Open(name string, options Options) (*Pack, error) {
	if _, err := os.Stat(name); errors.Is(err, fs.ErrNotExist) {
		if name == "" || strings.EqualFold(name, Default) {
			return load(options)
		}
		tree, err := embedded(strings.ToLower(name))
		if err != nil {
			return nil, problem.In(name, "no such folder, zip or embedded skin")
		}
		return load(options, tree)
	}
	tree, err := files.OpenTree(name)
	if err != nil {
		return nil, err
	}
	defer tree.Close()
	return load(options, tree)
}

// Load loads the pack in fsys, which messages call name.
func Load(name string, fsys fs.FS, options Options) (*Pack, error) {
	tree, err := files.NewTree(name, fsys)
	if err != nil {
		return nil, err
	}
	return load(options, tree)
}

func embedded(name string) (*files.Tree, error) {
	folder, err := fs.Sub(assets.Skins, name)
	if err != nil {
		return nil, err
	}
	return files.NewTree(name, folder)
}

func load(options Options, above ...*files.Tree) (*Pack, error) {
	base, err := embedded(Default)
	if err != nil {
		return nil, err
	}
	p := &Pack{
		sounds: map[string][]byte{}, layout: scene.NewLayout(),
	}
	trees := append([]*files.Tree{base}, above...)
	for depth, tree := range trees {
		l := layer{tree, depth}
		if err := errors.Join(p.loadSprites(l), p.loadFonts(l), p.loadScenes(l), p.loadSounds(l)); err != nil {
			return nil, err
		}
	}
	if err := p.loadMessages(trees, options.Language); err != nil {
		return nil, err
	}
	for _, view := range options.Views {
		_, problems := scene.Compile(view, p)
		for _, found := range problems {
			if !slices.Contains(p.Problems, found) { // a shared scene is compiled into several
				p.Problems = append(p.Problems, found)
			}
		}
	}
	return p, nil
}

// Scene returns the scene that view names, tied to its values.
func (p *Pack) Scene(view *scene.View) *scene.Scene {
	compiled, _ := scene.Compile(view, p) // its problems were listed when the pack loaded
	return compiled
}

// Layout implements scene.Resources.
func (p *Pack) Layout() *scene.Layout { return p.layout }
