package skin

import (
	"errors"
	"runtime"
	"slices"
	"sync"

	"github.com/stavefall/stavefall/bitmapfont"
	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/sheet"
	"github.com/stavefall/stavefall/internal/skin/markup"
	"github.com/stavefall/stavefall/skin/internal/osu"
	"github.com/stavefall/stavefall/skin/scene"
)

// loadPack loads the default skin and then the files of top over it. It reuses the images in earlier.
func loadPack(top *files.Tree, options Options, earlier sheet.Decoded) (*Pack, error) {
	p := &Pack{
		Options: options,
		layout:  markup.NewLayout(scene.Registered),
		fonts:   map[string][]bitmapfont.Source{},
		faces:   map[string]*bitmapfont.Face{},
		sounds:  map[string][]byte{},
	}
	layers := []layer{defaultLayer()}
	if top != layers[0].Tree {
		layers = append(layers, topLayer(top))
	}
	cores := runtime.NumCPU()
	if options.SpareCore && !slices.ContainsFunc(layers[1:], layer.hasPictures) {
		cores = max(1, cores-1)
	}
	for _, l := range layers {
		if err := p.loadLayer(l, earlier, cores); err != nil {
			return nil, err
		}
	}
	if err := p.loadMessages(layers); err != nil {
		return nil, err
	}
	p.check(layers[len(layers)-1])
	return p, nil
}

// loadWithoutErrors is loadPack for a pack that is about to be copied. If it has errors, the error lists them all.
func loadWithoutErrors(top *files.Tree, options Options) (*Pack, error) {
	p, err := loadPack(top, options, nil)
	if err != nil {
		return nil, err
	}
	var faults []error
	for _, fault := range p.Errors() {
		faults = append(faults, fault)
	}
	return p, errors.Join(faults...)
}

func (p *Pack) loadLayer(l layer, earlier sheet.Decoded, cores int) error {
	fonts := sync.OnceValue(func() []fontFile { return readFonts(l, cores) })
	if cores > 1 { // fonts take about as long as pictures, so they are read meanwhile
		go fonts()
		defer fonts() // waits for them even after an error, because the caller closes the files
	}

	knownSounds := p.soundNames() // before this layer can silence any
	p.sprites = append(p.sprites, spriteSet{})
	source := &sheet.Source{Read: l.read, Earlier: earlier, Cores: cores}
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

	p.addFonts(l, fonts())
	return p.loadSounds(l, knownSounds)
}

// loadOsu lays an osu!mania skin over the layers below, and under any XML of its own layer.
func (p *Pack) loadOsu(l layer, source *sheet.Source) error {
	converted, err := osu.Convert(l.Tree, source, l.depth)
	if err != nil {
		return l.withFullPath(err)
	}
	p.Problems = append(p.Problems, converted.Problems...)
	for name, sprite := range converted.Sprites {
		p.sprites[l.depth][name] = packSprite{Sprite: sprite}
	}
	for name, file := range converted.Sounds {
		if err := p.loadSound(l, name, file); err != nil {
			return err
		}
	}
	header := p.layout.Header(l.depth)
	header.Name = converted.Name
	header.Author = converted.Author
	return p.addToLayout(converted.Layout)
}

// loadScenes adds a layer's XML to the layout.
func (p *Pack) loadScenes(l layer) error {
	for _, name := range l.Matching(markup.DeclarationsFile, markup.MainFile, markup.SceneFiles) {
		root, err := l.parseXML(name)
		if err != nil {
			return err
		}
		if err := p.addToLayout(root); err != nil {
			return err
		}
	}
	return nil
}

// parseXML returns the <skin> element of one of a layer's files. It must not be changed.
func (l layer) parseXML(name string) (*markup.Element, error) {
	return cached(l, name, func() (*markup.Element, error) {
		data, err := l.read(name)
		if err != nil {
			return nil, err
		}
		return markup.Parse(l.Path(name), data, l.depth)
	})
}

func (p *Pack) addToLayout(root *markup.Element) error {
	problems, err := p.layout.Add(root)
	p.Problems = append(p.Problems, problems...)
	return err
}
