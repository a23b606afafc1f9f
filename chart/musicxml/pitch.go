package musicxml

import (
	"math"
	"strings"

	"github.com/stavefall/stavefall/chart"
)

// naturals has the semitones above C of each letter.
var naturals = [7]int{0, 2, 4, 5, 7, 9, 11}

// sounding returns the pitch and the accidental with which a written note sounds. A quarter tone is rounded.
// It reports false for a note that MIDI does not have.
func (t transposition) sounding(step string, alter float64, octave int) (uint8, chart.Accidental, bool) {
	step = strings.TrimSpace(step)
	letter := strings.Index("CDEFGAB", step)
	if len(step) != 1 || letter < 0 {
		return 0, 0, false
	}
	octaves := octave + 1 + t.Octaves // above MIDI's lowest C
	pitch := float64(12*octaves+naturals[letter]) + math.RoundToEven(alter) + math.Round(t.Semitones)
	if pitch < 0 || pitch > 127 || math.IsNaN(pitch) {
		return 0, 0, false
	}
	letter = ((letter+t.letters())%7 + 7) % 7
	accidental := (int(pitch)-naturals[letter]+18)%12 - 6
	return uint8(pitch), chart.Accidental(accidental), true
}

// letters returns how many letters the transposition moves a note by. A file may give only the semitones.
func (t transposition) letters() int {
	if t.Letters == 0 {
		return int(math.Round(t.Semitones * 7 / 12))
	}
	return t.Letters
}

// fifths returns how many sharps the transposition adds to a key signature.
func (t transposition) fifths() int { return 7*int(math.Round(t.Semitones)) - 12*t.letters() }
