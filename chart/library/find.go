package library

import (
	"slices"

	"github.com/stavefall/stavefall/chart"
)

// Find returns the song that has an id, or had it in the first release, or nil. It tries the likely paths,
// then the embedded songs, then wherever the index at indexPath last saw it.
func Find(id chart.Hash, likely []string, indexPath, encoding string) *chart.Song {
	open := func(path string) *chart.Song {
		if song, err := Open(path, encoding); err == nil && (song.ID() == id || song.Former.ID == id && id != 0) {
			return song
		}
		return nil
	}
	for _, path := range slices.Concat(likely, Embedded()) {
		if song := open(path); song != nil {
			return song
		}
	}
	for path, e := range LoadIndex(indexPath, encoding).entries {
		if e.ID != id && e.FormerID != id {
			continue
		}
		if song := open(path); song != nil {
			return song
		}
	}
	return nil
}
