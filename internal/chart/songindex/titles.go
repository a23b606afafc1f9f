package songindex

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/text"
)

// tellTitlesApart adds a part of its path to the title of each MIDI file that shares it with a different song.
// Such a title is only a track's name, which the movements of a suite often share. Entries must be sorted by title.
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

// addPlaces adds its file's name to each MIDI song's title, and its folder's where the names are the same too.
func addPlaces(namesakes []library.Entry) {
	uses := map[string]int{}
	for _, e := range namesakes {
		uses[fileName(e)]++
	}
	for i, e := range namesakes {
		if e.Fault != "" || !library.IsMIDI(e.Path) {
			continue
		}
		var place []string
		name := fileName(e)
		if uses[name] > 1 {
			place = append(place, filepath.Base(filepath.Dir(e.Path)))
		}
		if name != e.Title {
			place = append(place, name)
		}
		if len(place) > 0 {
			namesakes[i].Title += " (" + text.Line(text.Decode([]byte(strings.Join(place, "/")), "")) + ")"
		}
	}
}

// fileName returns the name of an entry's file, without its extension.
func fileName(e library.Entry) string {
	return strings.TrimSuffix(filepath.Base(e.Path), filepath.Ext(e.Path))
}
