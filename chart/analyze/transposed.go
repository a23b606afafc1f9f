package analyze

import "github.com/stavefall/stavefall/chart"

// transposedAccidentals spells a transposed song's notes by moving their spelling in its own key.
func transposedAccidentals(song *chart.Song) [][]chart.Accidental {
	original := song.Untransposed()
	keys := Keys(original)
	accidentals := Accidentals(original)
	for i, ofPart := range accidentals {
		for j, accidental := range ofPart {
			if n := original.Parts[i].Notes[j]; !n.Keyswitch {
				ofPart[j] = chart.TransposeAccidental(n, accidental, keys, song.Transposition)
			}
		}
	}
	return accidentals
}

// in returns the same hands for another key of their song.
func (h Hands) in(song *chart.Song) Hands {
	h.song = song
	return h
}
