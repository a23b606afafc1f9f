// Package skin loads a pack: the sprites, fonts, messages, sounds and scenes that make up all that
// a player sees. Everything in a pack is optional, and what it lacks comes from the default skin,
// piece by piece. A Watcher loads a pack again when its files are saved.
//
// Importing the package registers the built-in components. A reader that panics gives an error.
// The package knows nothing of songs, sound devices or rules.
package skin

import (
	"io/fs"
	"slices"

	"github.com/stavefall/stavefall/bitmapfont"
	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/sheet"
	"github.com/stavefall/stavefall/internal/skin/markup"
	"github.com/stavefall/stavefall/skin/scene"
)

// Default is the name of the embedded skin that lies under every pack.
const Default = "default"

// Problem is a fault in a pack's file. One with a Repair is only a warning.
type Problem = problem.Problem

// Options says how to load a pack. The zero value loads it in English, and checks no scenes.
type Options struct {
	Language  string        // a code such as "ko"; what it lacks is in English
	Views     []*scene.View // the values of each screen, which the pack's scenes are checked against
	Installed string        // the folder of installed skins, if there is one

	// SpareCore leaves one core free, so that a window can open at full speed while the skin loads.
	// It is ignored for a pack with pictures of its own, because loading those takes longer than the window.
	SpareCore bool
}

// Pack is a skin, loaded over the default one. It belongs to one goroutine at a time, but its
// exported fields never change, and any goroutine may call Reopen.
type Pack struct {
	Name     string // as it was asked for
	Location string // its folder or zip; empty if it has none
	Options  Options
	Problems []Problem // faults that did not stop it from loading

	FellBack       []string // the sprites that its screens always take from the default skin
	PartlyFellBack []string // those that they take from it only for some lanes

	layout      *markup.Layout
	sprites     []spriteSet // by layer, the default skin first
	spriteNames []string
	fonts       map[string][]bitmapfont.Source // by name, the uppermost layer's first
	faces       map[string]*bitmapfont.Face    // made from fonts on first use
	messages    map[string]scene.Message
	languages   []Language
	sounds      map[string][]byte

	// What the top layer holds, for checking, converting and reopening it.
	pictures  *pictures
	fontFiles []fontFile
	decoded   sheet.Decoded
}

// Open loads the folder or zip at a path or, if nothing is there, the embedded or installed skin of
// that name. An empty name is the default skin.
func Open(name string, options Options) (*Pack, error) { return new(Pack).Reopen(name, options) }

// Reopen is like Open, but does not decode again the images that are the same as p's.
func (p *Pack) Reopen(name string, options Options) (_ *Pack, err error) {
	defer problem.Recover(name, &err)
	tree, location, err := openTree(name, options.Installed)
	if err != nil {
		return nil, err
	}
	defer tree.Close()
	fresh, err := loadPack(tree, options, p.decoded)
	if err != nil {
		return nil, err
	}
	fresh.Name = name
	fresh.Location = location
	return fresh, nil
}

// Load loads the pack in fsys. Its problems call it name.
func Load(name string, fsys fs.FS, options Options) (_ *Pack, err error) {
	defer problem.Recover(name, &err)
	tree, err := files.NewTree(name, fsys)
	if err != nil {
		return nil, err
	}
	p, err := loadPack(tree, options, nil)
	if err != nil {
		return nil, err
	}
	p.Name = name
	return p, nil
}

// Header returns what the pack says about itself.
func (p *Pack) Header() markup.Header {
	top := len(p.sprites) - 1
	return *p.layout.Header(top)
}

// Errors returns the problems that left something out, as opposed to warnings.
func (p *Pack) Errors() []Problem {
	isWarning := func(found Problem) bool { return found.Repair != "" }
	return slices.DeleteFunc(slices.Clone(p.Problems), isWarning)
}

// Scene returns the scene that view names, tied to its values.
func (p *Pack) Scene(view *scene.View) *scene.Scene {
	compiled, _ := scene.Compile(view, p) // its problems were listed when the pack loaded
	return compiled
}

// Layout implements scene.Resources.
func (p *Pack) Layout() *markup.Layout { return p.layout }
