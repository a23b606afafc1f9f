package library

import (
	_ "embed"
	"encoding/json"
	"hash/crc32"
)

// embeddedRatings has the Ratings of each embedded song for every lane count, by name. Analysing and arranging them
// all would hold up the first frame. A test keeps the file true, and writes it again when run with -update.
//
//go:embed embedded_ratings.json
var embeddedRatings []byte

// RatingsVersion changes when songs are analysed, arranged or rated differently, as far as the embedded songs show it.
func RatingsVersion() uint32 { return crc32.ChecksumIEEE(embeddedRatings) }

// EmbeddedEntries returns the songs that come with the game, rated.
func EmbeddedEntries() []Entry {
	var ratings map[string][]Ratings
	_ = json.Unmarshal(embeddedRatings, &ratings) // the test reads it too
	var entries []Entry
	for _, name := range Embedded() {
		e := Entry{Path: name, Ratings: ratings[name]}
		if song, err := openEmbedded(name, nil); err != nil {
			e.fail(err)
		} else {
			e.describe(summaryOf(song, formatOf(".mid")))
		}
		entries = append(entries, e)
	}
	return entries
}
