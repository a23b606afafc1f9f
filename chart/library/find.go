package library

import (
	"slices"

	"github.com/stavefall/stavefall/chart"
)

// Find returns the song with an id, or nil. It tries the likely paths, then the embedded songs,
// then wherever the index at indexPath last saw it.
func Find(id chart.Hash, likely []string, indexPath, encoding string) *chart.Song {
	open := func(path string) *chart.Song {
		if song, err := Open(path, encoding); err == nil && song.ID() == id {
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
		if e.ID != id {
			continue
		}
		if song := open(path); song != nil {
			return song
		}
	}
	return nil
}
