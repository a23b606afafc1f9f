package skin

import (
	"errors"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/limit"
)

// layer is one skin's files.
type layer struct {
	*files.Tree
	depth int // how many skins lie under it: 0 for the default skin

	// used has the folded name of each file that has been read as a key. It is nil for an embedded skin.
	used *sync.Map
}

func defaultLayer() layer { return layer{Tree: embedded()[Default]} }

// topLayer returns the layer of a pack that lies over the default skin.
func topLayer(tree *files.Tree) layer {
	l := layer{Tree: tree, depth: 1}
	if !isEmbedded(tree) {
		l.used = &sync.Map{}
	}
	return l
}

// read returns a file, if it is within the size limit for its kind.
func (l layer) read(name string) ([]byte, error) {
	if l.used != nil {
		l.used.Store(files.Fold(name), true)
	}
	if isPicture(name) {
		return l.Read(name, limit.ImageFile)
	}
	return l.Read(name, limit.Descriptor)
}

func (l layer) hasPictures() bool { return slices.ContainsFunc(l.Names(), isPicture) }

func isPicture(name string) bool {
	return slices.Contains(files.PictureExts, path.Ext(files.Fold(name)))
}

// markUnused says that a file was read, and turned out to hold nothing for the pack.
func (l layer) markUnused(name string) {
	if l.used != nil {
		l.used.Delete(files.Fold(name))
	}
}

// isUsed reports whether loading the pack took anything from a file. An embedded skin has no other files.
func (l layer) isUsed(name string) bool {
	if l.used == nil {
		return true
	}
	_, used := l.used.Load(files.Fold(name))
	return used
}

// withFullPath completes the file name in a problem from a reader, which knows only names within the pack.
func (l layer) withFullPath(err error) error {
	p, ok := errors.AsType[Problem](err)
	if !ok {
		return err
	}
	p.File = l.Path(p.File)
	return p
}

// stem returns a file's name in lower case, without its folder and extension.
func stem(name string) string {
	base := path.Base(files.Fold(name))
	return strings.TrimSuffix(base, path.Ext(base))
}

// embeddedCache holds what has been read from the embedded skins, which never change.
var embeddedCache sync.Map // from a cacheKey to a func() (T, error)

type cacheKey struct {
	layer layer
	what  string
}

// cached returns the result of load. For an embedded skin, load runs once in a process and all packs
// share the result, so it must never be changed.
func cached[T any](l layer, what string, load func() (T, error)) (T, error) {
	if !isEmbedded(l.Tree) {
		return load()
	}
	stored, _ := embeddedCache.LoadOrStore(cacheKey{l, what}, sync.OnceValues(load))
	loadOnce, _ := stored.(func() (T, error))
	return loadOnce()
}
