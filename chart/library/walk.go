package library

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/stavefall/stavefall/internal/files"
)

// walker finds the songs in folders, without reading them. It follows links, visits each real
// folder once, and passes over what is hidden.
type walker struct {
	known   map[string]Entry
	proceed func() bool
	visited map[string]bool // real paths
	links   []place         // walked last, so that a song is listed where it really is if it can be
	found   []Entry         // with their paths and stamps, or faults
}

// place is a file or folder: where it is reached, and what its entries call that.
type place struct{ path, shown string }

func (p place) child(name string) place {
	return place{filepath.Join(p.path, name), p.shown + "/" + name}
}

func (w *walker) walk(folders []string) {
	for _, folder := range folders {
		w.links = append(w.links, place{folder, filepath.Base(folder)})
	}
	for ; len(w.links) > 0; w.links = w.links[1:] {
		at := w.links[0]
		resolved, err := filepath.EvalSymlinks(at.path)
		if err != nil {
			w.add(at.path, at.shown, Stamp{}, err)
			continue
		}
		w.folder(at, resolved)
	}
}

func (w *walker) folder(at place, resolved string) {
	if w.visited[resolved] || !w.proceed() {
		return
	}
	w.visited[resolved] = true
	entries, err := os.ReadDir(at.path)
	if err != nil {
		w.add(at.path, at.shown, Stamp{}, err)
		return
	}
	oneSong, whole := IsSongFolder(entries), Stamp{}
	for _, entry := range entries {
		name := entry.Name()
		if strings.HasPrefix(name, ".") || name == "__MACOSX" {
			continue
		}
		if entry.IsDir() {
			w.folder(at.child(name), filepath.Join(resolved, name))
			continue
		}
		path := filepath.Join(at.path, name)
		_, isSong := w.known[path]
		if isSong = !oneSong && (isSong || entry.Type()&^fs.ModeSymlink == 0 && IsSong(path)); !isSong && !oneSong && entry.Type() != fs.ModeSymlink {
			continue
		}
		switch info, err := os.Stat(path); {
		case err != nil && isSong:
			w.add(path, at.shown, Stamp{}, err)
		case err != nil:
		case info.IsDir():
			w.links = append(w.links, at.child(name))
		case oneSong: // a folder's own time misses edits to its files
			whole = Stamp{whole.Size + info.Size(), whole.Modified + info.ModTime().UnixNano()}
		case isSong && info.Mode().IsRegular():
			w.add(path, at.shown, Stamp{info.Size(), info.ModTime().UnixNano()}, nil)
		}
	}
	if oneSong {
		parent := at.shown
		if cut := strings.LastIndexByte(parent, '/'); cut > 0 {
			parent = parent[:cut]
		}
		w.add(at.path, parent, whole, nil)
	}
}

func (w *walker) add(path, folder string, stamp Stamp, err error) {
	e := Entry{Path: path, Folder: folder, Stamp: stamp}
	if err != nil {
		e.describe(nil, files.Explain(path, err))
	}
	w.found = append(w.found, e)
}
