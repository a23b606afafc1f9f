package skin

import (
	"archive/zip"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"

	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/problem"
)

// Files is the contents of a pack by their names, which have forward slashes.
type Files map[string][]byte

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
