package library

import (
	"path/filepath"
	"strings"
	"time"

	"github.com/stavefall/stavefall/chart"
)

// A song past either of these is Huge.
const (
	mostRatedNotes = 500_000
	mostRatedBytes = 8 << 20
)

// Entry is what a list shows of a song without opening it.
type Entry struct {
	Path          string // what Open takes
	Folder        string // where it lies, from the name of the scanned folder down; empty if it is embedded
	Pack          string // the path of the zip of several songs that it is in, if any
	Title, Artist string
	Romanised     string // see chart.Song
	ID            chart.Hash
	FormerID      chart.Hash // the id that the first release gave the song, or zero if it is the same
	Length        time.Duration
	Source        string // the name of its format, such as "MIDI"; empty if it cannot be read
	Lanes         LaneSet
	Ratings       []Ratings // for each lane count that Rate has been given; it is replaced, never changed in place
	Unratable     bool      // it is huge, has no notes or cannot be read
	Huge          bool      // it takes much memory and time to open, so it is not rated, and is opened only on request
	Fault         string    // why it cannot be read
	Stamp         Stamp
}

// Stamp changes whenever a song's files do.
type Stamp struct{ Size, Modified int64 }

func (e *Entry) describe(s summary) {
	// A title may be a slice of the whole file's text, which the entry must not keep in memory.
	e.Title = strings.Clone(s.title)
	e.Artist = strings.Clone(s.artist)
	e.Romanised = strings.Clone(s.romanised)
	e.ID = s.id
	e.FormerID = s.formerID
	e.Length = s.length
	e.Source = s.source
	e.Lanes = s.lanes
}

// fail makes this the entry of a song that cannot be read.
func (e *Entry) fail(err error) {
	e.Title = filepath.Base(e.Path)
	e.Fault = strings.TrimLeft(strings.TrimPrefix(err.Error(), e.Path), ": "+string(filepath.Separator))
	e.Unratable = true
}
