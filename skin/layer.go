package skin

import (
	"cmp"
	"errors"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/text"
	"github.com/stavefall/stavefall/skin/scene"
	"github.com/stavefall/stavefall/skin/sheet"
)

// The XML files at the top of a pack.
const (
	mainFile         = "skin.xml"
	declarationsFile = "sprites.xml" // of <sprite> elements alone, as unpacking writes it
)

// layer is one skin's files, and how many skins lie under it.
type layer struct {
	*files.Tree
	depth int
	spent *atomic.Int64 // if set, the memory that what has been read takes, up to allFonts
}

// matching returns the files that fit any of the lower-case patterns, in the patterns' order.
func (l layer) matching(patterns ...string) []string {
	var names []string
	for _, pattern := range patterns {
		for _, name := range l.Names() {
			if ok, _ := path.Match(pattern, files.Fold(name)); ok {
				names = append(names, name)
			}
		}
	}
	return names
}

// read returns a file within the limit for its kind.
func (l layer) read(name string) ([]byte, error) {
	most := limit.Descriptor
	if slices.Contains(imageEndings, path.Ext(files.Fold(name))) {
		most = limit.ImageFile
	}
	data, err := l.Read(name, most)
	if err == nil && l.spent != nil {
		err = files.Explain(l.Path(name), allFonts.Check(l.spent.Add(sheet.Cost(data))))
	}
	return data, err
}

var imageEndings = []string{".png", ".jpg", ".jpeg", ".bmp"}

// allFonts limits what a pack's fonts take together.
var allFonts = limit.Size{Bytes: sheet.Memory.Bytes, Of: "all of a pack's fonts, unpacked"}

// locate gives a problem from a reader, which knows only names within the pack, its full path.
func (l layer) locate(err error) error {
	if p, ok := errors.AsType[Problem](err); ok {
		p.File = l.Path(p.File)
		return p
	}
	return err
}

// stem returns a file's name in lower case, without its folder and extension.
func stem(name string) string {
	base := path.Base(files.Fold(name))
	return base[:len(base)-len(path.Ext(base))]
}

// remembered holds what has been read from the embedded skins, which never change.
var remembered sync.Map // from a memoryKey to a func() (T, error)

type memoryKey struct {
	tree  *files.Tree
	depth int
	what  string
}

// cached returns what load does. For an embedded skin it runs once in a process, and all packs
// share its result, which must never be changed.
func cached[T any](l layer, what string, load func() (T, error)) (T, error) {
	if !isEmbedded(l.Tree) {
		return load()
	}
	stored, _ := remembered.LoadOrStore(memoryKey{l.Tree, l.depth, what}, sync.OnceValues(load))
	load, _ = stored.(func() (T, error))
	return load()
}

// loadScenes adds a layer's XML to the layout.
func (p *Pack) loadScenes(l layer) error {
	for _, name := range l.matching(declarationsFile, mainFile, "scenes/*.xml") {
		root, err := cached(l, name, func() (*scene.Element, error) {
			data, err := l.read(name)
			if err != nil {
				return nil, err
			}
			return scene.Parse(l.Path(name), data, l.depth)
		})
		if err == nil {
			err = p.addScenes(root)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (p *Pack) addScenes(root *scene.Element) error {
	problems, err := p.layout.Add(root)
	p.Problems = append(p.Problems, problems...)
	return err
}

// allSounds limits what a pack's sounds take together.
var allSounds = limit.Size{Bytes: 64 << 20, Of: "all of a pack's sounds"}

func (p *Pack) loadSounds(l layer) error {
	var total int64
	known := slices.Collect(maps.Keys(p.sounds))
	for _, name := range l.matching("sounds/*") {
		if l.depth > 0 && p.sounds[stem(name)] == nil {
			slices.Sort(known)
			fix := cmp.Or(text.Suggest(stem(name), known), ": the sounds are "+strings.Join(known, ", "))
			p.Problems = append(p.Problems, problem.In(l.Path(name), "no sound is called %q%s", stem(name), fix).Repaired("it never plays"))
			continue
		}
		data, err := cached(l, name, func() ([]byte, error) { return l.read(name) })
		if total += int64(len(data)); err == nil {
			err = files.Explain(l.Path(name), allSounds.Check(total))
		}
		if p.sounds[stem(name)] = data; err != nil {
			return err
		}
	}
	return nil
}

// Sounds returns the files of sounds/, each by its name without the extension. They must not be changed.
func (p *Pack) Sounds() map[string][]byte { return p.sounds }
