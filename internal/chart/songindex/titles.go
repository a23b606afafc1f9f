package songindex

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/text"
)

// longestPlace is how many names of a path may be added to a title.
const longestPlace = 4

// tellTitlesApart adds a part of its path to the title of each MIDI file or score that shares it with a different song.
// Such a title may be only a track's or a work's name, which the movements of a suite often share. Entries must be sorted by title.
func tellTitlesApart(entries []library.Entry) {
	for len(entries) > 0 {
		count := 1
		for count < len(entries) && entries[count].Title == entries[0].Title {
			count++
		}
		namesakes := entries[:count]
		if slices.ContainsFunc(namesakes, func(e library.Entry) bool { return e.ID != namesakes[0].ID }) {
			addPlaces(namesakes)
		}
		entries = entries[count:]
	}
}

// addPlaces adds to each such song's title as much of the end of its path as tells it from the others.
func addPlaces(namesakes []library.Entry) {
	depth := 1
	for depth < longestPlace && !differWithin(namesakes, depth) {
		depth++
	}
	for i, e := range namesakes {
		place := pathEnd(e, depth)
		if place[len(place)-1] == e.Title {
			place = place[:len(place)-1]
		}
		if e.Fault == "" && library.IsMusic(e.Path) && len(place) > 0 {
			namesakes[i].Title += " (" + text.Line(text.Decode([]byte(strings.Join(place, "/")), "")) + ")"
		}
	}
}

// differWithin reports whether the last depth names of their paths tell all the entries apart.
func differWithin(entries []library.Entry, depth int) bool {
	ends := map[string]bool{}
	for _, e := range entries {
		ends[strings.Join(pathEnd(e, depth), "/")] = true
	}
	return len(ends) == len(entries)
}

// pathEnd returns the last depth names of an entry's path, without the file's extension.
func pathEnd(e library.Entry, depth int) []string {
	names := strings.Split(filepath.ToSlash(strings.TrimSuffix(e.Path, filepath.Ext(e.Path))), "/")
	return names[max(0, len(names)-depth):]
}
