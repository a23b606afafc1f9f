package osufile

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/gosimple/unidecode"
	"golang.org/x/text/unicode/norm"

	"github.com/stavefall/stavefall/chart"
)

// LongestName is the most characters that osu! allows in a title or an artist.
const LongestName = 81

// What stands in for a credit that the song lacks.
const (
	UnknownArtist  = "Unknown Artist"
	UnknownCreator = "Stavefall"
)

// RomanisedTitle returns the title for the field that allows only ASCII: the author's, or else a transliteration.
func RomanisedTitle(song *chart.Song) string {
	return shortened(cmp.Or(romanised(song.Credits.RomanisedTitle), romanised(song.Title), "Untitled"))
}

// RomanisedArtist is like RomanisedTitle.
func RomanisedArtist(song *chart.Song) string {
	return shortened(cmp.Or(romanised(song.Credits.RomanisedArtist), romanised(song.Artist), UnknownArtist))
}

// romanised returns s in ASCII, letter by letter. A word of a script that has no capitals is given one.
func romanised(s string) string {
	words := strings.Fields(norm.NFKC.String(s))
	for i, word := range words {
		words[i] = unidecode.Unidecode(word)
		if unicode.Is(unicode.Lo, []rune(word)[0]) && words[i] != "" {
			words[i] = strings.ToUpper(words[i][:1]) + words[i][1:]
		}
	}
	const unknownLetter = "[?]"
	return strings.Join(strings.Fields(strings.ReplaceAll(strings.Join(words, " "), unknownLetter, "")), " ")
}

// shortened cuts a name to the length that osu! allows, and marks the cut as its rules ask.
func shortened(name string) string {
	const cut = "..."
	letters := []rune(name)
	if len(letters) <= LongestName {
		return name
	}
	return strings.TrimSpace(string(letters[:LongestName-len(cut)])) + cut
}

// tagsOf returns the words that a search should find a song by, besides its names.
func tagsOf(song *chart.Song) string {
	credits := song.Credits
	tags := []string{credits.Tags, credits.Genre, credits.Album, credits.Year}
	if len(song.Recording.Stems) == 0 && len(song.Parts) > 0 {
		tags = append(tags, "instrumental") // rendered notes have no singer, and this is osu!'s language tag for that
	}
	return withTags("", strings.Join(append(tags, "stavefall"), " "))
}

// withTags returns some tags, followed by each word of more that they lack.
func withTags(tags, more string) string {
	words := strings.Fields(tags)
	for word := range strings.FieldsSeq(more) {
		if !slices.ContainsFunc(words, func(listed string) bool { return strings.EqualFold(listed, word) }) {
			words = append(words, word)
		}
	}
	return strings.Join(words, " ")
}
