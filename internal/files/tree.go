package files

import (
	"archive/zip"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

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

// Close releases the folder.
func (t *Tree) Close() error {
	if t.closer == nil {
		return nil
	}
	return t.closer.Close()
}

// ReadInside returns the named file of a folder, unless a link leads it outside the folder.
// The error does not name the file.
func ReadInside(folder, name string, most limit.Size) ([]byte, error) {
	f, err := os.OpenInRoot(folder, name)
	if err != nil {
		return nil, err
	}
	return readAll(f, most)
}

// ZippedFiles returns a zip's files in the order of a walk through its folders, each name once.
// It leaves out those with a part of their path that skip reports.
func ZippedFiles(archive *zip.Reader, skip func(name string) bool) []*zip.File {
	kept := slices.DeleteFunc(slices.Clone(archive.File), func(f *zip.File) bool {
		return f.Name == "" || f.Mode().IsDir() || slices.ContainsFunc(strings.Split(f.Name, "/"), skip)
	})
	slices.SortStableFunc(kept, func(a, b *zip.File) int { return comparePaths(a.Name, b.Name) })
	return slices.CompactFunc(kept, func(a, b *zip.File) bool { return a.Name == b.Name })
}

// comparePaths orders paths as a walk does, in which a folder's name ends before any longer name.
func comparePaths(a, b string) int {
	return strings.Compare(strings.ReplaceAll(a, "/", "\x00"), strings.ReplaceAll(b, "/", "\x00"))
}

// TopFolder returns the one folder that zipping a folder leaves around all the files, with its
// final slash, or "" if there is none.
func TopFolder(zipped []*zip.File) string {
	if len(zipped) == 0 {
		return ""
	}
	first := zipped[0].Name
	top := first[:strings.IndexByte(first, '/')+1]
	if slices.ContainsFunc(zipped, func(f *zip.File) bool { return !strings.HasPrefix(f.Name, top) }) {
		return ""
	}
	return top
}

// Fold returns the one spelling that all ways of writing a name share.
func Fold(name string) string {
	return path.Clean(strings.ToLower(norm.NFC.String(strings.ReplaceAll(name, `\`, "/"))))
}

// LeadsOutside reports whether a name, as a file gives it on any system, is of something outside that file's folder.
func LeadsOutside(name string) bool {
	name = Fold(name)
	hasDrive := len(name) >= 2 && name[1] == ':'
	return hasDrive || path.IsAbs(name) || name == ".." || strings.HasPrefix(name, "../")
}

// Hidden reports whether a file or folder of this name is a program's own business. A name that starts
// with a dot is, unless it reads as a title, as "...And Justice" and ".38 Special - Hold On" do.
func Hidden(name string) bool {
	if !strings.HasPrefix(name, ".") {
		return name == "__MACOSX"
	}
	if strings.HasPrefix(name, "._") || strings.HasPrefix(name, ".#") { // what macOS and Emacs put beside any file
		return true
	}
	return !strings.HasPrefix(name, "..") && !strings.Contains(name, " - ")
}

// IsFileOrLink reports whether an entry may be read as a file: it is no folder, pipe or device.
func IsFileOrLink(entry fs.DirEntry) bool { return entry.Type()&^fs.ModeSymlink == 0 }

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
