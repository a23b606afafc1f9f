package songindex

import (
	"slices"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
)

// Find returns the song that has an id, or had it in the first release, or nil. It tries the likely paths,
// then the embedded songs, then wherever the index at indexPath last saw it. The song is not yet analysed.
func Find(id chart.Hash, likely []string, indexPath, encoding string) *chart.Song {
	if song := findAmong(slices.Concat(likely, library.Embedded()), id, encoding); song != nil {
		return song
	}
	var indexed []string
	for path, e := range LoadIndex(indexPath, encoding).entries {
		if isOrWas(id, e.ID, e.FormerID) {
			indexed = append(indexed, path)
		}
	}
	return findAmong(indexed, id, encoding)
}

func findAmong(paths []string, id chart.Hash, encoding string) *chart.Song {
	for _, path := range paths {
		song, err := library.Read(path, encoding)
		if err == nil && isOrWas(id, song.ID(), song.Former.ID) {
			return song
		}
	}
	return nil
}

// isOrWas reports whether id is a song's current one, or its former one if it has any.
func isOrWas(id, current, former chart.Hash) bool {
	return id == current || former != 0 && id == former
}
