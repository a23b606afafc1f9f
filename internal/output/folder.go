package output

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/internal/files"
)

// FolderKind is what a folder holds. The files of one kind are never taken for an earlier output of the other.
type FolderKind int

// The kinds of folder.
const (
	// SongFolder may hold other files beside the output's.
	SongFolder FolderKind = iota
	// SkinFolder may not, because any other file would become part of the skin. Force writes beside such files.
	SkinFolder
)

// Folder is an output that is a whole folder.
type Folder struct {
	Kind  FolderKind
	Files []File
	// Obsolete names existing files that must go, because a reader would take them instead of the new ones.
	// Removing a file needs the same permission as replacing it.
	Obsolete []string
	// Memo is one line that is kept with the folder, for whoever writes to it next. An output that has a memo
	// relies on the earlier one to keep what the folder holds. If there is none, every file there is protected.
	Memo string
}

// File is one file of a Folder.
type File struct {
	Name string // within the folder, with forward slashes
	Read func() ([]byte, error)
	// Merged is set if the content takes in the existing file's, so that replacing that file loses nothing.
	Merged bool
	// Slow is set if Read is long work, which must not start before the whole folder is known to be allowed.
	Slow bool
}

// FilesOf returns files that are in memory, in the order of their names.
func FilesOf(contents map[string][]byte) []File {
	var list []File
	for _, name := range slices.Sorted(maps.Keys(contents)) {
		list = append(list, File{Name: name, Read: func() ([]byte, error) { return contents[name], nil }})
	}
	return list
}

// WriteFolder writes a folder, which need not exist, and changes nothing unless every file is allowed and whole.
// Files that an earlier call wrote there are removed if they are not wanted any more and nobody has changed them.
func (g Guard) WriteFolder(dir string, folder Folder) error {
	if err := g.CheckNotInput(dir); err != nil {
		return err
	}
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return files.Explain(dir, errors.New("it is a file, not a folder"))
	}
	w := folderWriter{guard: g, dir: dir, folder: folder, earlier: readReceipt(dir, folder.Kind)}
	if folder.Memo != "" && w.earlier.memo == "" && !g.Force {
		clear(w.earlier.sums)
	}
	if _, err := w.plan(); err != nil {
		return err
	}
	batch, err := files.NewBatch(dir)
	if err != nil {
		return err
	}
	defer batch.Discard()
	if err := w.stage(batch); err != nil {
		return err
	}
	unwanted, err := w.plan() // somebody may have saved a file meanwhile
	if err != nil {
		return err
	}
	if err := batch.Commit(); err != nil {
		return err
	}
	for _, name := range unwanted {
		path := filepath.Join(dir, name)
		if err := os.Remove(path); err != nil {
			return files.Explain(path, err)
		}
	}
	return nil
}

// folderWriter is one call of WriteFolder.
type folderWriter struct {
	guard   Guard
	dir     string
	folder  Folder
	earlier receipt
}

// plan returns the names of the files to remove, or an error if any change to the folder is not allowed.
func (w folderWriter) plan() (unwanted []string, err error) {
	if err := w.checkNoOtherFiles(); err != nil {
		return nil, err
	}
	inputs := w.guard.statInputs()
	written := map[string][]string{} // the names of the new files, by those names in one letter case
	for _, file := range w.folder.Files {
		if err := w.mayReplace(file.Name, inputs, file.Merged); err != nil && !w.alreadyThere(file) {
			return nil, err
		}
		folded := files.Fold(file.Name)
		written[folded] = append(written[folded], file.Name)
	}
	unwanted = slices.Clone(w.folder.Obsolete)
	for _, name := range slices.Sorted(maps.Keys(w.earlier.sums)) {
		// Where the file system ignores case, an earlier name may be one of the new files.
		isWritten := slices.ContainsFunc(written[files.Fold(name)], func(other string) bool { return w.sameFile(name, other) })
		if !isWritten && w.earlier.unchanged(w.dir, name) && !slices.Contains(w.folder.Obsolete, name) {
			unwanted = append(unwanted, name)
		}
	}
	for _, name := range unwanted {
		if err := w.mayReplace(name, inputs, false); err != nil {
			return nil, err
		}
	}
	return unwanted, nil
}

func (w folderWriter) path(name string) string { return filepath.Join(w.dir, name) }

func (w folderWriter) sameFile(a, b string) bool {
	return a == b || strings.EqualFold(a, b) && files.Same(w.path(a), w.path(b))
}

func (w folderWriter) mayReplace(name string, inputs inputSet, merged bool) error {
	return w.guard.mayReplace(w.path(name), inputs, func(string) bool {
		return merged || w.earlier.unchanged(w.dir, name)
	})
}

// alreadyThere reports whether the folder holds exactly this file, so that nothing has to be replaced.
func (w folderWriter) alreadyThere(file File) bool {
	if file.Slow {
		return false
	}
	data, err := file.Read()
	return err == nil && files.Digest(data) == sumOfFile(w.path(file.Name))
}

// checkNoOtherFiles refuses a skin folder that holds a file which the game did not put there.
func (w folderWriter) checkNoOtherFiles() error {
	if _, err := os.Stat(w.dir); err != nil || w.folder.Kind != SkinFolder || w.guard.Force {
		return nil
	}
	tree, err := files.OpenTree(w.dir)
	if err != nil {
		return err
	}
	defer tree.Close()
	for _, name := range tree.Names() {
		if !w.earlier.unchanged(w.dir, name) {
			refusal := fmt.Errorf("the folder is not empty, and %w: add --force to write into it", ErrProtected)
			return files.Explain(w.path(name), refusal)
		}
	}
	return nil
}

// stage adds to batch the files that differ from those in the folder, and then the new receipt.
func (w folderWriter) stage(batch *files.Batch) error {
	written := receipt{sums: map[string]string{}, memo: w.folder.Memo}
	for _, file := range w.folder.Files {
		data, err := file.Read()
		if err != nil {
			return err
		}
		sum := files.Digest(data)
		differs := sum != sumOfFile(w.path(file.Name))
		if differs {
			if err := batch.Add(file.Name, files.Bytes(data)); err != nil {
				return err
			}
		}
		// A file that somebody else put there stays theirs, even if it is just what the game would write.
		// So does a merged file, which may hold their work.
		if !file.Merged && (differs || w.earlier.sums[file.Name] == sum) {
			written.sums[file.Name] = sum
		}
	}
	return batch.Add(receiptNames[w.folder.Kind], files.Bytes(written.encode()))
}
