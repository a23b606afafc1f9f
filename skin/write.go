package skin

import (
	"os"

	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/output"
	"github.com/stavefall/stavefall/internal/problem"
)

// Files is the contents of a pack by their names, which have forward slashes.
type Files map[string][]byte

// WriteFolder writes the files as a new folder, whole or not at all. It refuses one that has anything in it.
func (f Files) WriteFolder(folder string) error {
	if entries, _ := os.ReadDir(folder); len(entries) > 0 {
		return problem.In(folder, "the folder is not empty: choose another, or remove it first")
	}
	batch, err := files.NewBatch(folder)
	if err != nil {
		return err
	}
	defer batch.Discard()
	for name, data := range f {
		if err := batch.Add(name, files.Bytes(data)); err != nil {
			return err
		}
	}
	return batch.Commit()
}

// WriteZip writes the files as a zip, whole or not at all. The same files give the same bytes.
// It replaces only a zip that the game wrote and nobody has changed.
func (f Files) WriteZip(file string) error {
	return output.Guard{}.WriteZip(file, output.FilesOf(f))
}
