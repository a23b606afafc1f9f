package skin

import (
	"archive/zip"
	"bytes"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/skin/osu"
	"github.com/stavefall/stavefall/skin/sheet"
)

// Is reports whether the folder or zip at location looks like a pack, by the names at its top:
// it has a file that only packs have, or nothing but pictures, notes and a pack's folders.
func Is(location string) bool {
	var names []string
	if entries, err := os.ReadDir(location); err == nil {
		for _, entry := range entries {
			names = append(names, entry.Name())
		}
	} else if tree, err := files.OpenTree(location); err == nil {
		defer tree.Close()
		names = tree.Names()
	}
	marked, parts, others := strings.EqualFold(filepath.Ext(location), ".osk"), false, false
	for _, name := range names {
		top, _, _ := strings.Cut(files.Fold(name), "/")
		switch ending := path.Ext(top); {
		case top == mainFile || top == sheet.RecordsFile || osu.Is([]string{top}) && ending == ".ini":
			marked = true
		case ending == ".png" || ending == ".bmp" || slices.Contains([]string{"scenes", "sprites", "fonts", "messages", "sounds"}, top):
			parts = true
		case !strings.HasPrefix(top, ".") && !slices.Contains([]string{".json", ".txt", ".md", ".jpg", ".db", ".xml"}, ending) && !strings.HasPrefix(top, "licen"):
			others = true
		}
	}
	return marked || parts && !others
}

// Install copies the pack at location into the folder of installed skins, if it loads, and returns
// its name there. It never replaces a skin: one of the same name that differs gets a number.
func Install(location string, options Options) (string, error) {
	if options.Installed == "" {
		return "", problem.In(location, "there is no folder to install skins in")
	}
	tree, err := files.OpenTree(location)
	if err != nil {
		return "", err
	}
	defer tree.Close()
	if !Is(location) {
		return "", problem.In(location, "this is not a skin: it has no skin.xml, skin.ini or sprites.dat, and is not just pictures")
	}
	if err := (&Pack{Options: options}).load(tree, nil); err != nil {
		return "", err
	}
	contents, err := readFiles(tree, func(string) bool { return true })
	if err != nil {
		return "", err
	}
	whole, err := filepath.Abs(location)
	if err != nil {
		return "", err
	}
	base := filepath.Base(whole)
	if isArchive(base) {
		base = strings.TrimSuffix(base, filepath.Ext(base))
	}
	base = strings.Trim(base, ". ")
	for name, n := base, 2; ; name, n = base+"-"+strconv.Itoa(n), n+1 {
		switch other, err := lookUp(name, options.Installed); {
		case name == "":
		case err != nil:
			return name, contents.WriteFolder(filepath.Join(options.Installed, name))
		case other.Location != "" && contents.areAt(other.Location):
			return other.Name, nil
		}
	}
}

func (f Files) areAt(location string) bool {
	tree, err := files.OpenTree(location)
	if err != nil {
		return false
	}
	defer tree.Close()
	there, err := readFiles(tree, func(string) bool { return true })
	return err == nil && maps.EqualFunc(f, there, bytes.Equal)
}

// WriteFolder writes the files as a new folder, whole or not at all. It refuses one that has anything in it.
func (f Files) WriteFolder(folder string) error {
	folder = filepath.Clean(folder)
	entries, err := os.ReadDir(folder)
	switch {
	case len(entries) > 0:
		return problem.In(folder, "the folder is not empty: choose another, or remove it first")
	case err == nil: // it may be somebody's working directory, so it is not replaced
		return files.Explain(folder, f.fill(folder))
	case !errors.Is(err, fs.ErrNotExist):
		return files.Explain(folder, err)
	}
	if err := os.MkdirAll(filepath.Dir(folder), 0o755); err != nil {
		return files.Explain(folder, err)
	}
	staging, err := os.MkdirTemp(filepath.Dir(folder), ".skin-")
	if err != nil {
		return files.Explain(folder, err)
	}
	if err = errors.Join(os.Chmod(staging, 0o755), f.fill(staging)); err == nil {
		err = os.Rename(staging, folder)
	}
	return errors.Join(files.Explain(folder, err), os.RemoveAll(staging))
}

func (f Files) fill(folder string) error {
	root, err := os.OpenRoot(folder)
	if err != nil {
		return err
	}
	for name, data := range f {
		if err = root.MkdirAll(path.Dir(name), 0o755); err == nil {
			err = root.WriteFile(name, data, 0o644)
		}
		if err != nil {
			break
		}
	}
	return errors.Join(err, root.Close())
}

// WriteZip writes the files as a zip, whole or not at all. The same files give the same bytes.
func (f Files) WriteZip(file string) error {
	if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
		return files.Explain(file, err)
	}
	return files.Write(file, func(out *os.File) error {
		archive := zip.NewWriter(out)
		for _, name := range slices.Sorted(maps.Keys(f)) {
			w, err := archive.Create(name)
			if err == nil {
				_, err = w.Write(f[name])
			}
			if err != nil {
				return err
			}
		}
		return archive.Close()
	})
}
