package songindex

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
)

// Catalog is entries made ready for searching and filtering. Nobody changes one once it is built.
type Catalog struct {
	Entries []library.Entry // by title, with those that cannot be read last
	Sources []string        // of the entries, in alphabetical order
	texts   []string        // for each entry, all that a search looks in, folded
	pairs   []pairSet       // of each text
	traits  []traits        // of each entry
	levels  []ratedLevel    // of all the entries, in their order
}

// NewCatalog sorts a copy of entries, gives distinct titles to MIDI songs that share one, and prepares their text.
func NewCatalog(entries []library.Entry) *Catalog {
	c := &Catalog{
		Entries: make([]library.Entry, len(entries)),
		texts:   make([]string, len(entries)),
		pairs:   make([]pairSet, len(entries)),
	}
	// The texts are cut from one string, so that a search reads memory in order.
	var all strings.Builder
	ends := make([]int, len(entries))
	for i, from := range orderByTitle(entries) {
		e := entries[from]
		text := fold(e.Title + "\n" + e.Artist + "\n" + e.Romanised + "\n" + e.Folder + "/" + filepath.Base(e.Path) + levelNames(e))
		all.WriteString(text)
		ends[i] = all.Len()
		c.Entries[i] = e
		c.pairs[i] = pairsOf(text)
	}
	tellTitlesApart(c.Entries)
	c.gatherTraits()
	start := 0
	for i, end := range ends {
		c.texts[i] = all.String()[start:end]
		start = end
	}
	return c
}

// levelNames returns a line for each level that an entry's author has named, once it has been rated.
// In a pack of osu!mania maps, those are the titles of the songs.
func levelNames(e library.Entry) string {
	var names strings.Builder
	for _, ratings := range e.Ratings {
		for _, level := range ratings.Levels {
			if !slices.Contains(chart.Levels[:], level.Level) {
				names.WriteString("\n" + string(level.Level))
			}
		}
	}
	return names.String()
}

// orderByTitle returns the indexes of entries in the order of a catalog.
func orderByTitle(entries []library.Entry) []int {
	const afterAllText = "\xff"
	keys := make([]string, len(entries))
	order := make([]int, len(entries))
	for i, e := range entries {
		order[i] = i
		keys[i] = SortKey(e.Title)
		if e.Fault != "" {
			keys[i] = afterAllText + keys[i]
		}
	}
	slices.SortFunc(order, func(a, b int) int {
		if byTitle := cmp.Compare(keys[a], keys[b]); byTitle != 0 {
			return byTitle
		}
		return cmp.Or(cmp.Compare(entries[a].Title, entries[b].Title), cmp.Compare(entries[a].Path, entries[b].Path))
	})
	return order
}

// Search reports, for each entry, whether every word of the query is in its title, artist, path or levelNames.
// A title or artist is found by its romanised form too.
// Case, accents and Unicode form make no difference. The path counts from the scanned folder's name.
func (c *Catalog) Search(query string) []bool {
	words := strings.Fields(fold(query))
	slices.SortFunc(words, func(a, b string) int { return len(b) - len(a) }) // the longest rules out most
	needed := pairsOf(words...)
	found := make([]bool, len(c.Entries))
	for i := range found {
		found[i] = c.pairs[i].covers(&needed) && containsAll(c.texts[i], words)
	}
	return found
}

// IndexOf returns where the entry of a path is, or -1.
func (c *Catalog) IndexOf(path string) int {
	for i := range c.Entries {
		if c.Entries[i].Path == path {
			return i
		}
	}
	return -1
}

func containsAll(text string, words []string) bool {
	for _, word := range words {
		if !strings.Contains(text, word) {
			return false
		}
	}
	return true
}

// pairSet has a bit for each pair of neighbouring bytes in a text. A word with a pair that the
// text lacks cannot be in it, which rules most entries out without reading them.
type pairSet [8]uint64

func pairsOf(texts ...string) (set pairSet) {
	for _, text := range texts {
		for i := 1; i < len(text); i++ {
			pair := uint32(text[i-1])<<8 | uint32(text[i])
			bit := pair * 0x9e3779b1 >> 23 // a multiplicative hash, cut to nine bits
			set[bit/64] |= 1 << (bit % 64)
		}
	}
	return set
}

func (s *pairSet) covers(needed *pairSet) bool {
	var missing uint64
	for i, bits := range needed {
		missing |= bits &^ s[i]
	}
	return missing == 0
}
