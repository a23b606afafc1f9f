package library

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// Catalog is entries made ready for searching. Nobody changes one once it is built.
type Catalog struct {
	Entries []Entry  // by title, with those that cannot be read last
	texts   []string // folded, and side by side in memory
	pairs   []pairSet
}

// NewCatalog sorts a copy of entries and prepares their text.
func NewCatalog(entries []Entry) *Catalog {
	keys, order := make([]string, len(entries)), make([]int, len(entries))
	for i, e := range entries {
		keys[i], order[i] = SortKey(e.Title), i
		if e.Fault != "" {
			keys[i] = "\xff" + keys[i]
		}
	}
	slices.SortFunc(order, func(a, b int) int {
		if by := cmp.Compare(keys[a], keys[b]); by != 0 {
			return by
		}
		return cmp.Compare(entries[a].Path, entries[b].Path)
	})
	c := &Catalog{make([]Entry, len(entries)), make([]string, len(entries)), make([]pairSet, len(entries))}
	var all strings.Builder
	ends := make([]int, len(entries))
	for i, from := range order {
		e := entries[from]
		text := fold(e.Title + "\n" + e.Artist + "\n" + e.Romanised + "\n" + e.Folder + "/" + filepath.Base(e.Path))
		all.WriteString(text)
		c.Entries[i], c.pairs[i], ends[i] = e, pairsOf(text), all.Len()
	}
	start := 0
	for i, end := range ends {
		c.texts[i], start = all.String()[start:end], end
	}
	return c
}

// Search reports, for each entry, whether every word of the query is in its title, artist or path.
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
			bit := (uint32(text[i-1])<<8 | uint32(text[i])) * 0x9e3779b1 >> 23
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

// plain respells what people type without its mark, and Unicode does not take apart.
var plain = strings.NewReplacer("ø", "o", "ł", "l", "đ", "d", "ı", "i", "æ", "ae", "œ", "oe", "'", "", "’", "", `\`, "/")

// fold returns the one spelling that all ways of typing a text share. Hangul comes apart into
// its letters, so that a half-typed syllable matches.
func fold(text string) string {
	if strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf || r == '\'' || r == '\\' }) {
		return plain.Replace(strings.Map(func(r rune) rune {
			if unicode.Is(unicode.Mn, r) {
				return -1
			}
			return r
		}, cases.Fold().String(norm.NFKD.String(text))))
	}
	return strings.ToLower(text)
}

// SortKey returns what puts names in the order that people expect: Étude 2 before etude 10.
func SortKey(name string) string {
	name = fold(name)
	key := make([]byte, 0, len(name)+4)
	for len(name) > 0 {
		rest := strings.TrimLeft(name, "0123456789")
		if len(rest) == len(name) {
			key, name = append(key, name[0]), name[1:]
			continue
		}
		number := strings.TrimLeft(name[:len(name)-len(rest)], "0")
		key, name = append(append(key, '0', byte(min(len(number), 255))), number...), rest
	}
	return string(key)
}
