package files

import (
	"archive/zip"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/stavefall/stavefall/internal/limit"
)

// Tree is a folder or a zip, read-only. Names in it ignore letter case, may use either kind of
// slash, and cannot reach outside it, even through a link.
type Tree struct {
	name   string
	names  []string
	folded map[string]string // from Fold(name) to the name as it is stored
	read   func(stored string, most limit.Size) ([]byte, error)
	closer io.Closer // nil if nothing stays open
}

// OpenTree opens the folder or zip at location. The caller closes it.
func OpenTree(location string) (*Tree, error) {
	info, err := os.Stat(location)
	if err != nil {
		return nil, Explain(location, err)
	}
	if !info.IsDir() {
		return openZipTree(location)
	}
	root, err := os.OpenRoot(location)
	if err != nil {
		return nil, Explain(location, err)
	}
	t, err := NewTree(location, root.FS())
	if err != nil {
		return nil, errors.Join(err, root.Close())
	}
	t.closer = root
	return t, nil
}

// NewTree lists fsys. Messages call it name.
func NewTree(name string, fsys fs.FS) (*Tree, error) {
	t := &Tree{name: name, folded: map[string]string{}}
	t.read = func(stored string, most limit.Size) ([]byte, error) {
		f, err := fsys.Open(stored)
		if err != nil {
			return nil, err
		}
		return readAll(f, most)
	}
	err := fs.WalkDir(fsys, ".", func(file string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || file == ".":
			return err
		case Hidden(entry.Name()) && entry.IsDir():
			return fs.SkipDir
		case !Hidden(entry.Name()) && IsFileOrLink(entry):
			t.add(file)
		}
		return nil
	})
	return t, Explain(name, err)
}

func openZipTree(location string) (*Tree, error) {
	archive, err := OpenZip(location, "")
	if err != nil {
		return nil, err
	}
	if err := CheckUnpacked(archive.File); err != nil {
		return nil, Explain(location, err)
	}
	zipped := ZippedFiles(archive, Hidden)
	top := TopFolder(zipped)
	byName := map[string]*zip.File{}
	t := &Tree{name: location, folded: map[string]string{}}
	t.read = func(stored string, most limit.Size) ([]byte, error) { return ReadZipped(byName[stored], most) }
	for _, f := range zipped {
		name := strings.TrimPrefix(f.Name, top)
		byName[name] = f
		t.add(name)
	}
	return t, nil
}

func (t *Tree) add(name string) {
	t.names = append(t.names, name)
	t.folded[Fold(name)] = name
}

// Names lists the files in lexical order, with forward slashes, hidden ones left out.
func (t *Tree) Names() []string { return t.names }

// Find returns the stored spelling of name.
func (t *Tree) Find(name string) (string, bool) {
	stored, ok := t.folded[Fold(name)]
	return stored, ok
}

// Read returns the named file. One that the tree lacks gives fs.ErrNotExist.
func (t *Tree) Read(name string, most limit.Size) ([]byte, error) {
	stored, ok := t.Find(name)
	if !ok {
		return nil, Explain(t.Path(name), fs.ErrNotExist)
	}
	data, err := t.read(stored, most)
	return data, Explain(t.Path(name), err)
}

// Path returns what messages should call the named file.
func (t *Tree) Path(name string) string {
	if stored, ok := t.Find(name); ok {
		name = stored
	}
	return filepath.Join(t.name, filepath.FromSlash(name))
}

// Matching returns the files that fit any of the lower-case patterns, in the patterns' order.
func (t *Tree) Matching(patterns ...string) []string {
	var names []string
	for _, pattern := range patterns {
		for _, name := range t.Names() {
			if ok, _ := path.Match(pattern, Fold(name)); ok {
				names = append(names, name)
			}
		}
	}
	return names
}

// Close releases the folder.
func (t *Tree) Close() error {
	if t.closer == nil {
		return nil
	}
	return t.closer.Close()
}
