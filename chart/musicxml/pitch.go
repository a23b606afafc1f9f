package musicxml

import (
	"math"
	"strings"

	"github.com/stavefall/stavefall/chart"
)

const letters = 7 // in an octave

// naturals has the semitones above C of each letter.
var naturals = [letters]int{0, 2, 4, 5, 7, 9, 11}

// stepOf returns the place of a letter and an octave, counted as chart.Head.Step is.
func stepOf(letter, octave value) (step int, ok bool) {
	index := strings.Index("CDEFGAB", strings.ToUpper(string(letter)))
	number, isNumber := octave.decimal()
	if len(letter) != 1 || index < 0 || !isNumber || number < 0 || number > 9 {
		return 0, false
	}
	return letters*(int(number)+1) + index, true
}

// naturalPitch returns the pitch of a step that has no accidental.
func naturalPitch(step int) int { return 12*(step/letters) + naturals[step%letters] }

// transposition is the interval from a written note to the one that sounds.
type transposition struct{ steps, semitones int }

func readTransposition(e element) transposition {
	const widest = 128 // semitones, past which no note is left
	semitones := min(max(e.get("chromatic").integer(), -widest), widest)
	steps := min(max(e.get("diatonic").integer(), -widest), widest)
	if !e.has("diatonic") {
		steps = int(math.Round(float64(semitones) * letters / 12))
	}
	octaves := min(max(e.get("octave-change").integer(), -widest), widest)
	return transposition{steps: steps + letters*octaves, semitones: semitones + 12*octaves}
}

// sounding returns the pitch and the accidental with which a written note sounds.
// It reports false for a note that MIDI does not have.
func (t transposition) sounding(step, alteration int) (uint8, chart.Accidental, bool) {
	pitch := naturalPitch(step) + alteration + t.semitones
	if pitch < 0 || pitch > 127 {
		return 0, 0, false
	}
	letter := ((step+t.steps)%letters + letters) % letters
	accidental := (pitch-naturals[letter]+18)%12 - 6
	return uint8(pitch), chart.Accidental(accidental), true
}

// fifths returns how many sharps the transposition adds to a key signature.
func (t transposition) fifths() int { return letters*t.semitones - 12*t.steps }
