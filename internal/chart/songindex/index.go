// Package songindex remembers the songs in folders on disk, keeps that up to date in the background, and searches it.
// It knows no song format, sound or screen.
package songindex

import (
	"bufio"
	"encoding/gob"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"runtime/debug"
	"slices"

	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/files"
)

// indexVersion is raised whenever Entry changes, or songs are read or rated differently.
const indexVersion = 7

// Index remembers what was read from each song, so that only new and changed ones are opened.
// It is disposable: a file that is damaged, or was made with other settings, counts as empty.
type Index struct {
	path       string
	settings   indexSettings
	entries    map[string]library.Entry // by path
	outdated   map[string]library.Entry // by path, those that another release read; only their ratings are used
	edits      int                      // how many changes there have been
	savedEdits int                      // how many of those the file has
}

// indexSettings is all that an entry depends on besides its song.
type indexSettings struct {
	Version  int
	Ratings  uint32 // see library.RatingsVersion
	Release  string // another release may read songs differently
	Encoding string
}

// LoadIndex reads the index at path; with an empty path it lives in memory only.
// Encoding is as for library.Open.
func LoadIndex(path, encoding string) *Index {
	x := &Index{path: path, settings: indexSettings{Version: indexVersion, Ratings: library.RatingsVersion(), Encoding: encoding}}
	if info, ok := debug.ReadBuildInfo(); ok {
		x.settings.Release = info.Main.Version
	}
	stored, release := x.read()
	x.entries = make(map[string]library.Entry, len(stored))
	for _, e := range stored {
		x.entries[e.Path] = e
	}
	if release != x.settings.Release {
		x.outdated = x.entries
		x.entries = map[string]library.Entry{}
	}
	return x
}

// read returns the entries in the index's file and the release that wrote it, or nothing if the file cannot be used.
func (x *Index) read() (entries []library.Entry, release string) {
	f, err := os.Open(x.path)
	if err != nil {
		return nil, ""
	}
	defer f.Close()
	decoder := gob.NewDecoder(f)
	var settings indexSettings
	if err := decoder.Decode(&settings); err != nil {
		return nil, ""
	}
	release = settings.Release
	settings.Release = x.settings.Release
	if settings != x.settings || decoder.Decode(&entries) != nil {
		return nil, ""
	}
	return entries, release
}

// Save writes the index, if it has changed.
func (x *Index) Save() error {
	if x.savedEdits == x.edits || x.path == "" {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(x.path), 0o700); err != nil {
		return files.Explain(x.path, err)
	}
	x.savedEdits = x.edits
	return files.Write(x.path, func(f *os.File) error {
		out := bufio.NewWriter(f)
		encoder := gob.NewEncoder(out)
		if err := encoder.Encode(x.settings); err != nil {
			return err
		}
		if err := encoder.Encode(slices.Collect(maps.Values(x.entries))); err != nil {
			return err
		}
		return out.Flush()
	})
}

// Entries returns what is known to lie in folders, in no order.
func (x *Index) Entries(folders []string) []library.Entry {
	folders = fullPaths(folders)
	entries := make([]library.Entry, 0, len(x.entries))
	for path, e := range x.entries {
		if withinAny(path, folders) {
			entries = append(entries, e)
		}
	}
	return entries
}

func (x *Index) put(e library.Entry) {
	if old, ok := x.outdated[e.Path]; ok {
		delete(x.outdated, e.Path)
		if old.Stamp == e.Stamp && old.ID == e.ID {
			e.Ratings = old.Ratings
		}
	}
	if !reflect.DeepEqual(x.entries[e.Path], e) {
		x.entries[e.Path] = e
		x.edits++
	}
}

func (x *Index) remove(path string) {
	if _, known := x.entries[path]; known {
		delete(x.entries, path)
		x.edits++
	}
}
