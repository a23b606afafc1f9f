package library

import (
	"bufio"
	"encoding/gob"
	"maps"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"

	"github.com/stavefall/stavefall/internal/files"
)

const indexVersion = 2

// Index remembers what was read from each song, so that only new and changed ones are opened.
// It is disposable: a file that is damaged, or was made another way, counts as empty.
type Index struct {
	path    string
	made    making
	entries map[string]Entry // by path
	// How many changes there have been, and how many of those the file has.
	edits, saved int
}

// making is all that an entry depends on besides its song.
type making struct {
	Version  int
	Release  string // another may read or rate songs differently
	Encoding string
}

// LoadIndex reads the index at path; with an empty path it lives in memory only.
// Encoding names the character set of legacy titles.
func LoadIndex(path, encoding string) *Index {
	x := &Index{path: path, made: making{Version: indexVersion, Encoding: encoding}}
	if info, ok := debug.ReadBuildInfo(); ok {
		x.made.Release = info.Main.Version
	}
	stored := x.read()
	x.entries = make(map[string]Entry, len(stored))
	for _, e := range stored {
		x.entries[e.Path] = e
	}
	return x
}

func (x *Index) read() (entries []Entry) {
	f, err := os.Open(x.path)
	if err != nil {
		return nil
	}
	defer f.Close()
	var made making
	if decoder := gob.NewDecoder(f); decoder.Decode(&made) != nil || made != x.made || decoder.Decode(&entries) != nil {
		return nil
	}
	return entries
}

// Save writes the index, if it has changed.
func (x *Index) Save() error {
	if x.saved == x.edits || x.path == "" {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(x.path), 0o700); err != nil {
		return files.Explain(x.path, err)
	}
	x.saved = x.edits
	return files.Write(x.path, func(f *os.File) error {
		out := bufio.NewWriter(f)
		encoder := gob.NewEncoder(out)
		if err := encoder.Encode(x.made); err != nil {
			return err
		}
		if err := encoder.Encode(slices.Collect(maps.Values(x.entries))); err != nil {
			return err
		}
		return out.Flush()
	})
}

// Entries returns what is known to lie in folders, in no order.
func (x *Index) Entries(folders []string) []Entry {
	folders = absolute(folders)
	entries := make([]Entry, 0, len(x.entries))
	for path, e := range x.entries {
		if withinAny(path, folders) {
			entries = append(entries, e)
		}
	}
	return entries
}

func (x *Index) put(e Entry) {
	if x.entries[e.Path] != e {
		x.entries[e.Path], x.edits = e, x.edits+1
	}
}

// absolute returns folders as full paths, each before any that lies in it.
func absolute(folders []string) []string {
	full := make([]string, len(folders))
	for i, folder := range folders {
		full[i] = FullPath(folder)
	}
	slices.Sort(full)
	return full
}

// FullPath returns a folder as the library spells it: absolute and clean, with ~ for the home folder filled in.
func FullPath(folder string) string {
	if home, err := os.UserHomeDir(); err == nil && Within(filepath.FromSlash(folder), "~") {
		folder = home + folder[1:]
	}
	if full, err := filepath.Abs(folder); err == nil {
		return full
	}
	return folder
}

// WithFolder returns a new list with one more folder, unless that already lies in one of them.
func WithFolder(folders []string, folder string) []string {
	if folder = FullPath(folder); withinAny(folder, absolute(folders)) {
		return folders
	}
	return append(slices.Clip(folders), folder)
}

func withinAny(path string, folders []string) bool {
	return slices.ContainsFunc(folders, func(folder string) bool { return Within(path, folder) })
}
