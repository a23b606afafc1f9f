package arrange

import (
	"slices"

	"github.com/stavefall/stavefall/chart"
)

// withoutKeyswitches returns the song with only the notes that are music. Its parts keep their places.
func withoutKeyswitches(song *chart.Song) *chart.Song {
	hasKeyswitches := func(p chart.Part) bool { return slices.ContainsFunc(p.Notes, isKeyswitch) }
	if !slices.ContainsFunc(song.Parts, hasKeyswitches) {
		return song
	}
	music := *song
	music.Parts = slices.Clone(song.Parts)
	for i := range music.Parts {
		music.Parts[i].Notes = musicalNotes(music.Parts[i].Notes)
	}
	return &music
}

// musicalNotes returns notes itself, or a copy without the keyswitches if it has any.
func musicalNotes(notes []chart.Note) []chart.Note {
	if !slices.ContainsFunc(notes, isKeyswitch) {
		return notes
	}
	return slices.DeleteFunc(slices.Clone(notes), isKeyswitch)
}

func isKeyswitch(n chart.Note) bool { return n.Keyswitch }
