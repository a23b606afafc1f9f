package frets

import (
	"slices"
	"strings"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/internal/importing"
	"github.com/stavefall/stavefall/internal/files"
)

// stemGroup is the audio files of one instrument, by their reserved names.
// The numbered ones replace the one without a number.
type stemGroup struct {
	name     string
	numbered []string
	parts    []string // the ids of the parts that they are the sound of
}

var stemGroups = []stemGroup{
	{name: "song"},
	{name: "guitar", parts: []string{"guitar", "guitarcoop"}},
	{name: "rhythm", parts: []string{"rhythm"}},
	{name: "bass", parts: []string{"bass"}},
	{name: "keys", parts: []string{"keys"}},
	{name: "drums", numbered: []string{"drums_1", "drums_2", "drums_3", "drums_4"}, parts: []string{"drums"}},
	{name: "vocals", numbered: []string{"vocals_1", "vocals_2"}},
	{name: "vocals_explicit", numbered: []string{"vocals_explicit_1", "vocals_explicit_2"}},
	{name: "crowd"},
}

// streamKeys is where a .chart names a stem whose file lacks the reserved name.
var streamKeys = map[string]string{
	"song": "musicstream", "guitar": "guitarstream", "rhythm": "rhythmstream", "bass": "bassstream", "keys": "keysstream",
	"drums": "drumstream", "drums_2": "drum2stream", "drums_3": "drum3stream", "drums_4": "drum4stream",
	"vocals": "vocalstream", "crowd": "crowdstream",
}

// findStems returns the song's audio files, each with the parts that it is the sound of.
func (r *reader) findStems() []chart.Stem {
	var found chart.Recording
	for _, group := range stemGroups {
		for _, file := range r.stemFiles(group) {
			if !found.Has(file) {
				found.Stems = append(found.Stems, file.Stem(group.parts...))
			}
		}
	}
	stems := found.Stems
	stemOf := func(part string) int {
		return slices.IndexFunc(stems, func(s chart.Stem) bool { return slices.Contains(s.Parts, part) })
	}
	if rhythm := stemOf("rhythm"); rhythm >= 0 && stemOf("bass") < 0 {
		stems[rhythm].Parts = []string{"rhythm", "bass"} // the older games have one stem for the second player
	}
	if len(stems) == 1 {
		stems[0].Parts = nil // a lone stem is the whole mix, which no miss may silence
	}
	return stems
}

// stemFiles returns a group's numbered files, or else its plain one, or else those that the .chart names.
func (r *reader) stemFiles(group stemGroup) chart.Folder {
	folder := r.Origin.Files
	var found chart.Folder
	for _, name := range group.numbered {
		if file, ok := folder.Find(name, files.AudioExts...); ok {
			found = append(found, file)
		}
	}
	if len(found) > 0 {
		return found
	}
	if file, ok := folder.Find(group.name, files.AudioExts...); ok {
		return chart.Folder{file}
	}
	for _, name := range append([]string{group.name}, group.numbered...) {
		written := r.header[streamKeys[name]].Value
		written = written[strings.LastIndexAny(written, `/\`)+1:] // editors leave the path on the author's computer
		if file, ok := importing.FindLike(folder, written, files.AudioExts); ok {
			found = append(found, file)
		}
	}
	return found
}
