package library

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/problem"
)

// shelf is the folder or zip that holds a song. It is opened anew for each read, so that nothing stays open.
type shelf struct {
	path string
	zip  bool
}

// with calls use with the shelf open.
func (s shelf) with(use func(*files.Tree) error) error {
	if s.zip {
		tree, err := files.OpenTree(s.path)
		if err != nil {
			return err
		}
		defer tree.Close()
		return use(tree)
	}
	root, err := os.OpenRoot(s.path)
	if err != nil {
		return files.Explain(s.path, err)
	}
	defer root.Close() //nolint:errcheck // it was only read
	tree, err := files.NewTree(s.path, shallow{root.FS()})
	if err != nil {
		return err
	}
	return use(tree)
}

// list returns the song's files. Of a zip with several songs, they are the first one's.
func (s shelf) list() (folder chart.Folder, problems []chart.Problem, err error) {
	err = s.with(func(tree *files.Tree) error {
		var prefix string
		if songs := songFolders(tree.Names()); s.zip && len(songs) > 0 {
			if prefix = songs[0]; len(songs) > 1 {
				problems = append(problems, problem.In(s.path, "it holds %d songs", len(songs)).Repaired("opened the first: unpack it to play the others"))
			}
		}
		for _, stored := range tree.Names() {
			if name, within := strings.CutPrefix(stored, prefix); within {
				path := filepath.Join(s.path, filepath.FromSlash(stored))
				folder = append(folder, chart.File{Name: name, Path: path, Read: func() ([]byte, error) { return s.read(stored) }})
			}
		}
		return nil
	})
	return folder, problems, err
}

func (s shelf) read(name string) (data []byte, err error) {
	err = s.with(func(tree *files.Tree) error {
		most := limit.SongFile
		if strings.EqualFold(filepath.Ext(name), ".ini") {
			most = limit.Descriptor
		}
		if data, err = tree.Read(name, most); err != nil {
			return problem.From(tree.Path(name), err) // so that no caller names a file again
		}
		return nil
	})
	return data, err
}

// shallow lists no subfolders but those of one song's own folder, since a chart may lie
// loose in a folder with the rest of a disk below it.
type shallow struct{ fs.FS }

// ownDepth is how many levels of subfolders a song may have.
const ownDepth = 2

func (s shallow) ReadDir(name string) ([]fs.DirEntry, error) {
	entries, err := fs.ReadDir(s.FS, name)
	top := name == "."
	if !top && (err != nil || IsSongFolder(entries)) {
		return nil, nil // it cannot be read, or is another song
	}
	if top && !IsSongFolder(entries) || strings.Count(name, "/")+1 >= ownDepth {
		entries = slices.DeleteFunc(entries, fs.DirEntry.IsDir)
	}
	return entries, err
}
