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

	"golang.org/x/text/unicode/norm"

	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/text"
)

// Tree is a folder or a zip, read-only. Names in it ignore letter case, may use either kind of
// slash, and cannot reach outside it, even through a link.
type Tree struct {
	name   string
	fsys   fs.FS
	closer io.Closer
	names  []string
	folded map[string]string // from Fold(name) to the name as it is stored
}

// OpenTree opens the folder or zip at location. The caller closes it.
func OpenTree(location string) (*Tree, error) {
	fsys, closer, err := openFS(location)
	if err != nil {
		return nil, Explain(location, err)
	}
	t, err := NewTree(location, fsys)
	if err != nil {
		return nil, errors.Join(err, closer.Close())
	}
	t.closer = closer
	return t, nil
}

// NewTree lists fsys. Messages call it name.
func NewTree(name string, fsys fs.FS) (*Tree, error) {
	t := &Tree{name: name, fsys: fsys, folded: map[string]string{}}
	err := fs.WalkDir(fsys, ".", func(file string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || file == ".":
			return err
		case isClutter(entry) && entry.IsDir():
			return fs.SkipDir
		case !isClutter(entry) && (entry.Type().IsRegular() || entry.Type() == fs.ModeSymlink):
			t.names = append(t.names, file)
			t.folded[Fold(file)] = file
		}
		return nil
	})
	return t, Explain(name, err)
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
	f, err := t.fsys.Open(stored)
	if err != nil {
		return nil, Explain(t.Path(name), err)
	}
	data, err := readAll(f, most)
	return data, Explain(t.Path(name), err)
}

// Path returns what messages should call the named file.
func (t *Tree) Path(name string) string {
	if stored, ok := t.Find(name); ok {
		name = stored
	}
	return filepath.Join(t.name, filepath.FromSlash(name))
}

// Close releases the folder or zip.
func (t *Tree) Close() error {
	if t.closer == nil {
		return nil
	}
	return t.closer.Close()
}

// Fold returns the one spelling that all ways of writing a name share.
func Fold(name string) string {
	return path.Clean(strings.ToLower(norm.NFC.String(strings.ReplaceAll(name, `\`, "/"))))
}

func openFS(location string) (fs.FS, io.Closer, error) {
	info, err := os.Stat(location)
	if err != nil {
		return nil, nil, err
	}
	if info.IsDir() {
		root, err := os.OpenRoot(location)
		if err != nil {
			return nil, nil, err
		}
		return root.FS(), root, nil
	}
	archive, err := zip.OpenReader(location)
	if err != nil {
		return nil, nil, err
	}
	var total uint64
	for _, f := range archive.File { // archive/zip fails a read that runs past the declared size
		f.Name = strings.ReplaceAll(text.Decode([]byte(f.Name), ""), `\`, "/") // as Windows programs write names
		total += min(f.UncompressedSize64, uint64(limit.Unpacked.Bytes)+1)
	}
	if err := limit.Unpacked.Check(int64(total)); err != nil {
		return nil, nil, errors.Join(err, archive.Close())
	}
	return unwrap(archive), archive, nil
}

// unwrap steps into the one folder that zipping a folder leaves at the top.
func unwrap(archive fs.FS) fs.FS {
	entries, _ := fs.ReadDir(archive, ".") // NewTree reports what cannot be listed
	var kept []fs.DirEntry
	for _, entry := range entries {
		if !isClutter(entry) {
			kept = append(kept, entry)
		}
	}
	if len(kept) == 1 && kept[0].IsDir() {
		if inner, err := fs.Sub(archive, kept[0].Name()); err == nil {
			return inner
		}
	}
	return archive
}

func isClutter(entry fs.DirEntry) bool {
	return strings.HasPrefix(entry.Name(), ".") || entry.Name() == "__MACOSX"
}
