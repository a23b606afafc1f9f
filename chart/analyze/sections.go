package analyze

import (
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/analyze/internal/form"
)

// Form returns the sections that a song's repeats show, whatever its file names. Those that are alike have one name.
func Form(song *chart.Song) []chart.Section {
	if len(song.Sections) > 0 && song.Sections[0].Found {
		return song.Sections
	}
	return form.Sections(song)
}

// findSections returns the sections that the file names or, if it names none, those that repeat on the song's bars.
// Sections that were found before are found afresh, because the bars may have been corrected since.
func findSections(song *chart.Song) []chart.Section {
	if len(song.Sections) > 0 && !song.Sections[0].Found {
		return song.Sections
	}
	return form.Sections(song)
}
