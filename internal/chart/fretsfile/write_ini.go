package fretsfile

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/ini"
	"github.com/stavefall/stavefall/internal/text"
)

const lengthKey = "song_length"

// timingKeys are the keys of song.ini without whose values the notes are misread.
var timingKeys = []string{"delay", CutoffKey, "five_lane_drums"}

// Merge brings a song.ini that an author may have edited up to date with a fresh export.
type Merge struct {
	Existing string            // the folder's song.ini, or ""
	Fresh    string            // what the export would write to a new folder
	Given    *chart.Song       // the title and credits that the author gave to this export, and no others
	Derived  map[string]string // what Do returned for the earlier export, if there was one
}

// Do returns the merged song.ini, and the values that the export derived from the song.
//
// A key follows the song for as long as it holds the value that the last export derived. Any other value is
// the author's, and stays, as do comments and unknown keys. Only a credit that is given anew replaces it,
// or a timing key that has changed with the notes.
func (m Merge) Do() (merged string, derived map[string]string) {
	existing := songValues(m.Existing)
	given := creditKeys(m.Given)
	derived = songValues(m.Fresh)
	if m.Given.Credits.Preview != 0 {
		given[PreviewKey] = derived[PreviewKey]
	}
	maps.DeleteFunc(derived, func(key, _ string) bool { return given[key] != "" })
	if m.Existing == "" {
		return m.Fresh, derived
	}

	set := maps.Clone(given)
	for key, value := range derived {
		authors := existing[key] != "" && existing[key] != m.Derived[key]
		retimed := slices.Contains(timingKeys, key) && value != m.Derived[key]
		if !authors || retimed || isLanesKey(key) {
			set[key] = value
		}
	}
	var remove []string
	for key, value := range existing {
		_, stillWritten := set[key]
		if earlier, wasDerived := m.Derived[key]; !stillWritten && (wasDerived && value == earlier || isLanesKey(key)) {
			remove = append(remove, key)
		}
	}
	maps.DeleteFunc(set, func(key, value string) bool { return existing[key] == value })
	return editINI(m.Existing, set, remove), derived
}

func isLanesKey(key string) bool { return strings.HasPrefix(key, LanesKey("")) }

// songValues returns the values of a song.ini as they are written, by lower-case key.
func songValues(content string) map[string]string {
	values := map[string]string{}
	for line := range ini.Lines(content) {
		if key, value, ok := line.Pair("="); ok && inSong(line) {
			values[key] = value
		}
	}
	return values
}

// creditKeys returns the keys of song.ini that say what the song is. Empty ones are left out.
func creditKeys(song *chart.Song) map[string]string {
	keys := map[string]string{
		"name":    song.Title,
		"artist":  song.Artist,
		"album":   song.Credits.Album,
		"genre":   song.Credits.Genre,
		"year":    song.Credits.Year,
		"charter": song.Credits.Charter,
	}
	maps.DeleteFunc(keys, func(_, value string) bool { return value == "" })
	return keys
}

var songHeading = regexp.MustCompile(`(?i)^\s*\[\s*song\s*\]`)

// editINI returns a song.ini with some keys set and some removed, and every other line as it was.
// New keys follow the last key of its [song] section.
func editINI(content string, set map[string]string, remove []string) string {
	lines := strings.Split(text.Newlines(content), "\n")
	heading := slices.IndexFunc(lines, songHeading.MatchString) + 1 // line numbers count from 1, so 0 is none
	addAfter := heading
	added := maps.Clone(set)
	removed := map[int]bool{}
	for line := range ini.Lines(content) {
		key, _, ok := line.Pair("=")
		if !ok || !inSong(line) {
			continue
		}
		addAfter = max(addAfter, line.Number)
		removed[line.Number] = slices.Contains(remove, key)
		if value, ok := set[key]; ok {
			lines[line.Number-1] = key + " = " + value
			delete(added, key)
		}
	}

	var edited []string
	if heading == 0 {
		edited = append(edited, "[song]")
	}
	for number := 0; number <= len(lines); number++ {
		if number > 0 && !removed[number] {
			edited = append(edited, lines[number-1])
		}
		if number == addAfter {
			for _, key := range slices.Sorted(maps.Keys(added)) {
				edited = append(edited, key+" = "+added[key])
			}
		}
	}
	if strings.Contains(content, "\r\n") {
		return strings.Join(edited, "\r\n")
	}
	return strings.Join(edited, "\n")
}
