package library

import (
	"path/filepath"
	"strings"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
)

// Entry is what a list shows of a song without opening it.
type Entry struct {
	Path          string // what Open takes
	Folder        string // where it lies, from the name of the scanned folder down; empty if it is embedded
	Title, Artist string
	ID            chart.Hash
	FormerID      chart.Hash // the id that the first release gave the song, or zero if it is the same
	Length        time.Duration
	Rating        float64 // of its default chart
	Rated         bool    // the rating is worked out after the rest
	Fault         string  // why it cannot be read
	Stamp         Stamp
}

// Stamp changes whenever a song's files do.
type Stamp struct{ Size, Modified int64 }

// EmbeddedEntries returns the songs that come with the game, rated.
func EmbeddedEntries() []Entry {
	var entries []Entry
	for _, name := range Embedded() {
		e := Entry{Path: name}
		song, err := Open(name, "")
		if e.describe(song, err); err == nil {
			e.rate(song)
		}
		entries = append(entries, e)
	}
	return entries
}

// describe fills in what opening the entry's song gave.
func (e *Entry) describe(song *chart.Song, err error) {
	if err != nil {
		e.Title, e.Rated = filepath.Base(e.Path), true
		e.Fault = strings.TrimLeft(strings.TrimPrefix(err.Error(), e.Path), ": "+string(filepath.Separator))
		return
	}
	// A title may be a slice of the whole file's text, which the entry must not keep in memory.
	e.Title, e.Artist, e.ID, e.Length = strings.Clone(song.Title), strings.Clone(song.Artist), song.ID(), song.Length
	e.FormerID = song.Former.ID
}

func (e *Entry) rate(song *chart.Song) {
	if _, usual, err := Choose(song, Choice{}); err == nil {
		e.Rating = arrange.Rating(usual)
	}
	e.Rated = true
}

// Within reports whether path is folder, or lies anywhere in it. Both must be clean.
func Within(path, folder string) bool {
	const separator = string(filepath.Separator)
	rest, ok := strings.CutPrefix(path, folder)
	return ok && (rest == "" || strings.HasPrefix(rest, separator) || strings.HasSuffix(folder, separator))
}
