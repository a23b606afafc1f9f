package library

import (
	_ "embed"
	"encoding/json"
)

// embeddedRatings has the rating of each embedded song's default chart, by name. Analysing and arranging them
// all would hold up the first frame. A test keeps the file true, and writes it again when run with -update.
//
//go:embed embedded_ratings.json
var embeddedRatings []byte

// EmbeddedEntries returns the songs that come with the game, rated.
func EmbeddedEntries() []Entry {
	var ratings map[string]float64
	_ = json.Unmarshal(embeddedRatings, &ratings) // the test reads it too
	var entries []Entry
	for _, name := range Embedded() {
		e := Entry{Path: name, Rating: ratings[name], Rated: true}
		if song, err := openEmbedded(name, nil); err != nil {
			e.fail(err)
		} else {
			e.describe(summaryOf(song))
		}
		entries = append(entries, e)
	}
	return entries
}
