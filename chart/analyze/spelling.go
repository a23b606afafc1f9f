package analyze

import (
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/analyze/internal/tonal"
)

// Accidentals returns how each note is written, by part and in the order of Part.Notes. A drum part has nil,
// and a keyswitch has no accidental.
func Accidentals(song *chart.Song) [][]chart.Accidental {
	if song.Transposition != 0 && song.Score == nil { // a score has been transposed with its song
		return transposedAccidentals(song)
	}
	if song.Score != nil {
		return printedAccidentals(song)
	}
	music := tonal.Hear(song)
	music.Spell()
	accidentals := make([][]chart.Accidental, len(song.Parts))
	for i, part := range song.Parts {
		if !part.Drums {
			accidentals[i] = music.Accidentals(part.Notes)
		}
	}
	return accidentals
}
