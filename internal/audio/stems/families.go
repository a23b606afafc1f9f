package stems

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/chart"
)

// familiesOf returns the family of each of a recording's stems, or nil if it is one mix.
// The guitar has the melody, unless there are vocals.
func familiesOf(stems []chart.Stem) []audio.Family {
	if len(stems) < 2 {
		return nil
	}
	isVocals := func(s chart.Stem) bool { return strings.HasPrefix(strings.ToLower(filepath.Base(s.File)), "vocals") }
	sung := slices.ContainsFunc(stems, isVocals)
	families := make([]audio.Family, len(stems))
	for i, stem := range stems {
		switch {
		case slices.Contains(stem.Parts, "drums"):
			families[i] = audio.Drums
		case slices.Contains(stem.Parts, "bass"):
			families[i] = audio.Bass
		case isVocals(stem) || !sung && slices.Contains(stem.Parts, "guitar"):
			families[i] = audio.Melody
		default:
			families[i] = audio.Harmony
		}
	}
	return families
}

// TakeEnergies implements audio.Separated.
func (s *Source) TakeEnergies(energies *[audio.Families]float64) {
	for _, family := range s.families {
		energies[family] = 0
	}
	for stem, family := range s.families {
		energies[family] += s.playhead.mixer.energies[stem]
	}
	clear(s.playhead.mixer.energies)
}
