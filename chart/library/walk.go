package library

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/stavefall/stavefall/internal/files"
)

// Walk returns an entry for each song file, song folder and zip under folders. It reads none but the start
// of each .xml file. The entries have only their path, folder and stamp, or a fault. It follows links, visits each real
// folder once, and passes over what is hidden. It stops early once proceed says no.
func Walk(folders []string, proceed func() bool) []*Entry {
	w := walker{proceed: proceed, visited: map[string]bool{}}
	for _, folder := range folders {
		w.queue = append(w.queue, place{path: folder, shown: filepath.Base(folder)})
	}
	for len(w.queue) > 0 {
		at := w.queue[0]
		w.queue = w.queue[1:]
		realPath, err := filepath.EvalSymlinks(at.path)
		if err != nil {
			w.addFault(at.path, at.shown, err)
			continue
		}
		w.walk(at, realPath)
	}
	return w.found
}

type walker struct {
	proceed func() bool
	visited map[string]bool // by real path
	queue   []place         // links wait here, so that a song is listed where it really is if it can be
	found   []*Entry        // pointers, because an entry is large and this list grows
}

// place is a folder: the path that reaches it, and what Entry.Folder calls it.
type place struct{ path, shown string }

func (p place) child(name string) place {
	return place{path: filepath.Join(p.path, name), shown: p.shown + "/" + name}
}

// shownParent returns what Entry.Folder calls the folder around p. A scanned folder stands for its own.
func (p place) shownParent() string {
	if cut := strings.LastIndexByte(p.shown, '/'); cut > 0 {
		return p.shown[:cut]
	}
	return p.shown
}

// walk finds the songs in a folder, and in those under it.
func (w *walker) walk(at place, realPath string) {
	if w.visited[realPath] || !w.proceed() {
		return
	}
	w.visited[realPath] = true
	entries, err := os.ReadDir(at.path)
	if err != nil {
		w.addFault(at.path, at.shown, err)
		return
	}
	isOneSong := IsSongFolder(entries)
	var sum Stamp // of all the files of a song folder, whose own time misses edits to them
	for _, entry := range entries {
		name := entry.Name()
		if isClutter(name) {
			continue
		}
		if entry.IsDir() {
			w.walk(at.child(name), filepath.Join(realPath, name))
			continue
		}
		isSongFile := IsSong(name) && (!isOneSong || formatOf(name).score)
		if !isOneSong && !isSongFile && entry.Type() != fs.ModeSymlink {
			continue
		}
		path := filepath.Join(at.path, name)
		info, err := os.Stat(path)
		switch {
		case err != nil && isSongFile && !isOtherXMLOnDisk(path):
			w.addFault(path, at.shown, err)
		case err != nil:
		case info.IsDir():
			w.queue = append(w.queue, at.child(name))
		case isOneSong && !isSongFile:
			sum.Size += info.Size()
			sum.Modified += info.ModTime().UnixNano()
		case isSongFile && info.Mode().IsRegular() && !isOtherXMLOnDisk(path):
			stamp := Stamp{Size: info.Size(), Modified: info.ModTime().UnixNano()}
			w.found = append(w.found, &Entry{Path: path, Folder: at.shown, Stamp: stamp})
		}
	}
	if isOneSong {
		w.found = append(w.found, &Entry{Path: at.path, Folder: at.shownParent(), Stamp: sum})
	}
}

func (w *walker) addFault(path, folder string, err error) {
	e := &Entry{Path: path, Folder: folder}
	e.fail(files.Explain(path, err))
	w.found = append(w.found, e)
}
