package fretsfile

import (
	"slices"
	"strings"

	"github.com/stavefall/stavefall/chart/midi"
)

// UnnamedGuitar returns the index of the first track of gems that names no part, or -1.
// Frets on Fire's songs are like that from before there were other parts.
func UnnamedGuitar(tracks []midi.Track) int {
	isFret := func(key midi.Key) bool {
		_, lane, ok := midi.LevelLane(key.Pitch)
		return ok && lane < Lanes
	}
	return slices.IndexFunc(tracks, func(t midi.Track) bool {
		return !strings.HasPrefix(strings.ToUpper(t.Name), "PART ") && slices.ContainsFunc(t.Keys, isFret)
	})
}

// EndAtFirstRelease has a note-off end every note of its pitch, as the games do. Charts have doubled
// note-ons with one note-off, after which pairing them in turn would stretch every later note.
func EndAtFirstRelease(keys []midi.Key) {
	var releases [128][]int64 // by pitch
	for _, key := range keys {
		releases[key.Pitch] = append(releases[key.Pitch], key.End)
	}
	for _, ticks := range &releases {
		slices.Sort(ticks)
	}
	for i, key := range keys {
		ticks := releases[key.Pitch]
		if next, _ := slices.BinarySearch(ticks, key.Tick+1); next < len(ticks) {
			keys[i].End = min(key.End, ticks[next])
		}
	}
}
