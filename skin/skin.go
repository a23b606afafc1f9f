// Package skin loads a pack: the sprites, fonts, messages, sounds and scenes that make up all that
// a player sees. Everything in a pack is optional, and what it lacks comes from the default skin,
// piece by piece. The package knows nothing of songs, sound devices or rules.
package skin

import (
	"io/fs"
	"slices"
	"sync"

	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/skin/osu"
	"github.com/stavefall/stavefall/skin/scene"
	"github.com/stavefall/stavefall/skin/sheet"
)

// Default is the name of the embedded skin that lies under every pack.
const Default = "default"

// Problem is a fault in a pack's file. One with a Repair is only a warning.
type Problem = problem.Problem

// Options says how to load a pack.
type Options struct {
	Language  string        // a code such as "en"; what it lacks is in English
	Views     []*scene.View // the values of each screen, which the pack's scenes are checked against
	Installed string        // the folder of installed skins, if there is one
}

// Pack is a skin, loaded over the default one. It belongs to one goroutine at a time, but its
// exported fields never change, and any goroutine may call Reopen.
type Pack struct {
	Name     string // as it was asked for
	Location string // its folder or zip; empty if it has none
	Options  Options
	Problems []Problem // faults that did not stop it from loading

	// The sprites that its screens take from the default skin: always, or only for some lanes.
	FellBack, PartlyFellBack []string

	sprites     []spriteSet // by layer, the default skin first
	spriteNames []string
	pictures    *pictures // of the top layer
	decoded     sheet.Decoded
	sounds      map[string][]byte
	layout      *scene.Layout
	lettering
}

// Open loads the folder or zip at a path or, if nothing is there, the embedded or installed skin of
// that name. An empty name is the default skin.
func Open(name string, options Options) (*Pack, error) { return new(Pack).Reopen(name, options) }

// Reopen is Open, but spares decoding the images that are the same as p's.
func (p *Pack) Reopen(name string, options Options) (_ *Pack, err error) {
	defer problem.Recover(name, &err)
	tree, location, err := openTree(name, options.Installed)
	if err != nil {
		return nil, err
	}
	defer tree.Close()
	fresh := &Pack{Name: name, Location: location, Options: options}
	if err := fresh.load(tree, p.decoded); err != nil {
		return nil, err
	}
	return fresh, nil
}

// Load loads the pack in fsys, which messages call name.
func Load(name string, fsys fs.FS, options Options) (_ *Pack, err error) {
	defer problem.Recover(name, &err)
	tree, err := files.NewTree(name, fsys)
	if err != nil {
		return nil, err
	}
	p := &Pack{Name: name, Options: options}
	if err := p.load(tree, nil); err != nil {
		return nil, err
	}
	return p, nil
}

func (p *Pack) load(top *files.Tree, earlier sheet.Decoded) error {
	p.sounds, p.layout = map[string][]byte{}, scene.NewLayout()
	trees := slices.Compact([]*files.Tree{embedded()[Default], top})
	for depth, tree := range trees {
		if err := p.loadLayer(layer{Tree: tree, depth: depth}, earlier); err != nil {
			return err
		}
	}
	if err := p.loadMessages(trees, p.Options.Language); err != nil {
		return err
	}
	p.audit(layer{Tree: top, depth: len(trees) - 1})
	return nil
}

func (p *Pack) loadLayer(l layer, earlier sheet.Decoded) error {
	p.sprites = append(p.sprites, spriteSet{})
	source := &sheet.Source{Read: l.read, Earlier: earlier}
	var fonts []fontFile
	var reading sync.WaitGroup
	reading.Go(func() { fonts = readFonts(l) })
	defer reading.Wait() // the files must stay open for it
	if osu.Is(l.Names()) {
		if err := p.loadOsu(l, source); err != nil {
			return err
		}
	}
	if err := p.loadScenes(l); err != nil {
		return err
	}
	if err := p.loadSprites(l, source); err != nil {
		return err
	}
	p.decoded = source.Decoded
	reading.Wait()
	p.addFonts(l, fonts)
	return p.loadSounds(l)
}

// loadOsu lays an osu!mania skin over the layers below, and under any XML of its own layer.
func (p *Pack) loadOsu(l layer, source *sheet.Source) error {
	converted, err := osu.Convert(l.Tree, source, l.depth)
	if err != nil {
		return l.locate(err)
	}
	p.Problems = append(p.Problems, converted.Problems...)
	for name, sprite := range converted.Sprites {
		p.sprites[l.depth][name] = origin{Sprite: sprite}
	}
	p.layout.Header(l.depth).Name, p.layout.Header(l.depth).Author = converted.Name, converted.Author
	return p.addScenes(converted.Layout)
}

// Header returns what the pack says about itself.
func (p *Pack) Header() scene.Header { return *p.layout.Header(len(p.sprites) - 1) }

// Errors returns the problems that left something out, as opposed to warnings.
func (p *Pack) Errors() []Problem {
	return slices.DeleteFunc(slices.Clone(p.Problems), func(found Problem) bool { return found.Repair != "" })
}

// Scene returns the scene that view names, tied to its values.
func (p *Pack) Scene(view *scene.View) *scene.Scene {
	compiled, _ := scene.Compile(view, p) // its problems were listed when the pack loaded
	return compiled
}

// Layout implements scene.Resources.
func (p *Pack) Layout() *scene.Layout { return p.layout }
